import { expect, test } from "vitest";
import { openTable, seat } from "../support/table.ts";
import { exported, restore, stored } from "./uploads.ts";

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
