import { encode } from "iconv-lite";
import { expect, test } from "vitest";
import { textOf } from "../../src/files/text.ts";
import { readingOf } from "./reading.ts";

const PROSE = "1-3,The old man of the hills tells Zoë that the winter is going to be a hard one for the people there\n";

const party = (names, encoding) => encode(`Name,Level\r\n${names.map((name) => `${name},3\r\n`).join("")}`, encoding);
const namesIn = ({ value }) => value.sheets.map(({ name }) => name);

test.each(["utf8", "windows-1252", "utf16le", "utf16be"])(
  "English prose with one accent reads the same in %s",
  async (encoding) => {
    expect(await textOf(encode(PROSE, encoding), "a CSV")).toBe(PROSE);
  },
);

test("one accent at the end of a long file is seen", async () => {
  expect(await textOf(Buffer.from(`${"snow ".repeat(60_000)}Zoë`), "a CSV")).toMatch(/Zoë$/);
});

test.each([
  [["Maël", "Èowyn", "Iñigo"], "windows-1252"],
  [["Maël"], "windows-1252"],
  [["Iñigo"], "windows-1252"],
  [["Ka’el", "Strauß"], "windows-1252"],
])("%j in %s is read as typed", async (names, encoding) => {
  expect(namesIn(await readingOf(party(names, encoding)))).toEqual(names);
});

test.each([
  ["Ольга", "windows-1251"],
  ["Jiří", "windows-1250"],
  ["Zoë", "macintosh"],
  ["さくら", "shift_jis"],
])("%s in %s is among the readings on offer, and can be picked", async (name, encoding) => {
  const file = party([name, "Bram"], encoding);
  const right = (await readingOf(file)).doubts.encoding.find(({ detail }) => detail === name);
  expect(namesIn(await readingOf(file, { encoding: right.value }))).toEqual([name, "Bram"]);
});

test("Unicode is never in doubt", async () => {
  for (const names of [["Bram"], ["Zoë"]]) expect((await readingOf(party(names, "utf8"))).doubts).toEqual({});
});
