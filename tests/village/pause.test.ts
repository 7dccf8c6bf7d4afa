import { expect, test } from "vitest";
import { drivePolls } from "../support/polls.ts";
import { titleOf } from "../support/shown.ts";
import { unaskedIn } from "../support/table.ts";
import { CALM, HOUR, withParty } from "./party.ts";

const WEEK = [12, 13, 2, 3, CALM];

test.each([
  ["an undo", ({ playWeek, undo }, board) => playWeek(board, WEEK).then(undo), WEEK],
  ["an excusal", ({ gm }) => gm.command("village excuse", { character: "Maren" }), WEEK.slice(1)],
])("%s is a move, so its week does not count towards the pause", async (_, move, dice) => {
  const { settle } = drivePolls();
  const table = await withParty();
  await table.start();
  const board = await table.playWeek(await table.gm.command("village deadline", { hours: 24 }), WEEK);
  await move(table, board);
  await settle(table);
  table.roll(...dice);
  table.skip(24 * HOUR);
  await settle(table);
  const next = unaskedIn(table.guild.channel).at(-1);
  expect(titleOf(next)).toBe("Winter Village: week 3 of 12");
  expect(next.text).not.toContain("No move");
});
