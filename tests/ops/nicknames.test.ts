import { expect, test } from "vitest";
import { openTable } from "../support/table.ts";
import { EDDA, stored } from "./host.ts";

test.each([
  ["a right-to-left override", "Ana\u202e", "Ana Bell", "Ana"],
  ["nothing visible", "\u3164\u200b", "Ana Bell", "Ana Bell"],
  ["nothing visible, over a display name with nothing either", "\u2800", "\u3164", "ana"],
])("a nickname with %s is shown as plain text", async (_, nick, displayName, shown) => {
  const { discord, ana, databasePath } = await openTable();
  discord.faults.garble(({ member }) => {
    member.nick = nick;
    member.user.global_name = displayName;
  });
  expect((await ana.command("character add", EDDA)).text).not.toMatch(/[\u202e\u3164\u200b\u2800]/);
  expect(stored(databasePath, "select name from members")).toEqual([shown]);
});
