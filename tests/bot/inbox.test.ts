import { expect, test } from "vitest";
import { openTable } from "../support/table.ts";

test("the inbox answers privately with no set-up, before and after a restart", async () => {
  const { ana, restart } = await openTable();
  expect(await ana.command("inbox")).toMatchObject({ private: true, calls: 1, text: "Inbox\nNothing waits on you." });
  await restart();
  expect((await ana.command("inbox")).text).toContain("Nothing waits on you.");
});
