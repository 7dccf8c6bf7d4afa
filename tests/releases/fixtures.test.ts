import { describe, expect, test } from "vitest";
import { sceneNames } from "../../src/domain/engine/procedure.ts";
import { restore } from "../files/uploads.ts";
import { openTable } from "../support/table.ts";
import { oldTable } from "./old-table.ts";
import { releasesWith, reopen, storedBy } from "./stored.ts";

/** Finishes the turn, the season and the village week that `scripts/fixtures/half-played.ts` left half-played. */
async function playOn({ gm, ana, ben }, roll) {
  const turn = await ana.command("winterturn");
  expect(turn.text).toContain("Mara");
  expect((await ana.press(turn, "Pay 75 gp")).message.field("Gold")).toContain(`${200 - 12 - 75} gp`);
  expect((await ben.command("character sheet")).text).toContain("The Kettle");

  const autumn = await gm.command("season autumn");
  const gained = await ben.press(autumn, /^Unexpected bounty/);
  roll(4);
  expect((await ben.press(gained, /harvest/i)).message.field("Surplus")).toBe(`${1 + 1 + 4}`);
  expect((await gm.command("steading threat")).text).toContain("Wolves in the hills");
  expect((await ana.command("steading view")).text).not.toContain("Wolves");

  const board = await ben.press(await ben.command("village board"), "Structure");
  roll(12, 6, 5);
  const { message } = await ben.press(board, /^Resolve/);
  expect(message.field("Food")).toMatch(new RegExp(`^${(12 + 4 + 4) / 2 - 10}\\b`));
  expect(message.field("Structure")).toMatch(new RegExp(`^${-10 + 6 / 2}\\b`));

  expect((await ana.command("chronicle", { year: 1 })).text).toContain("Edda joins");
}

describe.each(releasesWith("overwinter.db.gz"))("what release %s stored", (release) => {
  const stored = (name) => storedBy(release, name);

  test("its database opens and plays on, with its preferences and its undo", async () => {
    const { table, seats } = await reopen(release, oldTable);
    const { gm, ana } = seats;
    expect((await ana.command("preferences")).message.field(/your characters/)).toContain("Affairs");
    await gm.press(await gm.command("undo"), /^Undo/);
    await ana.press(await ana.command("village board"), "Food");
    await playOn(seats, table.roll);
  });

  test("its export restores and plays on", async () => {
    const { discord, roll } = await openTable();
    const seats = oldTable(discord);
    await restore(seats.gm, stored("export.json.gz"));
    await playOn(seats, roll);
  });

  test("every scene that it could have left in a queue still exists", () => {
    expect(sceneNames()).toEqual(expect.arrayContaining(stored("scenes.txt").toString().trim().split("\n")));
  });
});
