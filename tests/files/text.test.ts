import { encode } from "iconv-lite";
import { expect, test } from "vitest";
import { textOf } from "../../src/files/text.ts";

const PROSE = "1-3,The old man of the hills tells Zoë that the winter is going to be a hard one for the people there\n";

test.each(["utf8", "windows-1252"])("English prose with one accent reads the same in %s", async (encoding) => {
  expect(await textOf(encode(PROSE, encoding), "a CSV")).toBe(PROSE);
});
