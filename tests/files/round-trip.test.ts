import { expect, test } from "vitest";
import { openTable, seat } from "../support/table.ts";
import { exported, restore, stored, unzipped } from "./uploads.ts";
import { wander } from "./wander.ts";

const untokened = (rows) => ({ ...rows, procedures: rows.procedures.map((each) => ({ ...each, token: undefined })) });

test.each([2, 3])(
  "after random play, export then restore on another server changes nothing (seed %i)",
  async (seed) => {
    const table = await openTable({ seed });
    const other = seat(table.discord.addGuild("Marshedge"));
    await wander(table, seed, 400);
    const rows = stored(table, table.guild);
    for (const kind of ["turns", "steadings", "challenges"]) expect(rows[kind]).not.toEqual([]);

    const backup = await exported(table.gm);
    await restore(other.gm, backup);
    expect(untokened(stored(table, other.guild))).toEqual(untokened(rows));

    const [before, after] = [unzipped(backup), unzipped(await exported(other.gm))];
    expect(after.journal.slice(0, -1)).toEqual(before.journal);
    expect(after.journal.at(-1).summary).toMatch(/^Restored/);
    expect(after.members).toEqual(expect.arrayContaining(before.members));
  },
);

test("a half-played turn comes back at the same choice, with the same dice, and its old buttons go stale", async () => {
  const table = await openTable({ seed: 4 });
  const { gm, ana } = table;
  await ana.command("character add", { name: "Edda", level: 3, gold: 1000 });
  const opened = await ana.command("winterturn");
  table.roll(9, 3);
  const ill = await ana.press(opened, /While Away/);
  const labels = ({ message }) => message.buttons.map(({ label }) => label);
  expect(labels(ill)).toContain("Pay 75 gp");

  const backup = await exported(gm);
  const other = seat(table.discord.addGuild("Marshedge"));
  await restore(other.gm, backup);
  const there = await other.gm.command("winterturn", { character: "Edda" });
  expect([there.message.embeds, labels(there)]).toEqual([ill.message.embeds, labels(ill)]);

  await restore(gm, backup);
  const stale = await ana.press(ill, "Pay 75 gp");
  expect(stale.text).toContain("Nothing was changed");
  await ana.press(stale, "Pay 75 gp");
  expect(stored(table, table.guild).characters[0].gold).toBe(1000 - 12 - 75);
});
