import { expect, test } from "vitest";
import { deleteCampaign, eraseSelf, exported, restore } from "../files/uploads.ts";
import { downloaded } from "../support/shown.ts";
import { openTable } from "../support/table.ts";

const tell = async (teller, message, paragraph) =>
  teller.submit(await teller.press(message, "Add to the story"), { paragraph });

async function afterATurn() {
  const table = await openTable();
  await table.ana.command("character add", { name: "Edda", level: 1, gold: 20 });
  table.roll(14);
  return { ...table, turn: await table.ana.press(await table.ana.command("winterturn"), /^While Away/) };
}

test("a paragraph after a turn is shown to the table, filed under its character, and stays text", async () => {
  const { ana, ben, turn } = await afterATurn();
  const posted = await tell(ana, turn, "# Edda sang\n\nto @everyone of [snow](https://example.com) <b>");
  const shown = "\\# Edda sang to \\@everyone of \\[snow\\](https\\://example.com) \\<b>";
  expect(posted).toMatchObject({ private: false, text: expect.stringContaining(shown) });
  expect(posted.message.pinged).toEqual([]);
  expect((await ben.command("chronicle", { character: "Edda", game: "winter-turn" })).text).toContain(shown);
  expect(await downloaded(ben)).toContain(`> ${shown.replace("b>", "b\\>")}\n>\n> *Told by Ana*`);
});

test("a character's story is for their player or the GM to tell, and cannot be blank", async () => {
  const { gm, ana, ben, turn } = await afterATurn();
  expect((await ben.press(turn, "Add to the story")).text).toContain("Only Ana or the GM");
  expect((await tell(ana, turn, "\u200b")).text).toContain("cannot be blank");
  expect((await tell(gm, turn, "Recovery")).private).toBe(false);
  expect((await ana.command("chronicle")).text).toContain("✍️ Recovery");
});

test("its teller can undo it, and must before the turn's result can be", async () => {
  const { gm, ana, turn } = await afterATurn();
  await tell(ana, turn, "Edda skinned it.");
  const [, result] = (await gm.autocomplete("undo", "action")).choices;
  expect((await gm.command("undo", { action: result.value })).text).toContain("added to the story");
  await ana.press(await ana.command("undo"), /^Undo/);
  expect((await ana.command("chronicle")).text).not.toContain("skinned");
  expect((await gm.command("undo", { action: result.value })).message.buttons).toHaveLength(1);
});

test("it comes back with an export, and loses its teller's name with an erasure", async () => {
  const { gm, ana, turn } = await afterATurn();
  await tell(ana, turn, "Edda skinned it.");
  const backup = await exported(gm);
  await deleteCampaign(gm);
  await restore(gm, backup);
  await eraseSelf(ana);
  expect(await downloaded(gm)).toContain("> Edda skinned it.\n>\n> *Told by a former player*");
});

test("anyone adds to the story of a season or a village week", async () => {
  const { gm, ana, ben, roll } = await openTable({ seed: 1 });
  roll(1, 1);
  await tell(ben, await ana.press(await gm.command("season spring"), /hopeful/), "The mill stood idle.");
  await ana.command("character add", { name: "Edda", level: 3, gold: 0 });
  const board = await ana.press(await gm.command("village start", { bonus: 0 }), "Food");
  await tell(ben, await gm.press(board, /^Resolve/), "We ate the seed corn.");
  expect((await ana.command("chronicle", { game: "steading" })).text).toContain("✍️ The mill stood idle.");
  expect((await ana.command("chronicle", { game: "village" })).text).toContain("✍️ We ate the seed corn.");
});
