import { expect, test } from "vitest";
import { seededDice } from "../../src/domain/engine/dice.ts";
import { openParty, refusal, sheetOf } from "./party.ts";

/** While Away the Hours leads to a complication, and then to this row of it. */
async function complicated(kind: string, ...faces: number[]) {
  const table = await openParty();
  await table.ana.command("bond add", { name: "Mara", kind });
  table.roll(1, ...faces);
  return { ...table, turn: await table.ana.press(await table.ana.command("winterturn"), /While Away/) };
}

test("a player cannot dodge a doctor's bill by editing the patient away, or by retiring", async () => {
  const { ana, turn } = await complicated("confidant", 2, 3);
  for (const dodge of [{ remove: true }, { "drop-bond": "confidant" }]) {
    expect(await ana.command("bond edit", { person: "Mara", ...dodge })).toMatchObject(refusal("in the middle"));
  }
  expect(await ana.command("character retire")).toMatchObject(refusal("in the middle"));
  await ana.command("bond edit", { person: "Mara", name: "Maren" });
  expect((await ana.press(turn, "Pay 75 gp")).message?.field("Gold")).toBe("113 gp");
});

test("an open choice goes with a character to their new player", async () => {
  const { ana, cal, turn } = await complicated("confidant", 2, 3);
  await ana.command("character give", { player: cal });
  expect(await ana.press(turn, "Pay 75 gp")).toMatchObject(refusal("for Cal"));
  expect((await cal.press(turn, "Pay 75 gp")).text).toContain("Spring arrives");
});

test("a hostage's rescue lifts the threat, as the inbox said that it would", async () => {
  const { ana, gm } = await complicated("parental", 14);
  await ana.command("bond edit", { person: "Mara", name: "Wren" });
  const inbox = await gm.command("inbox");
  expect(inbox.text).toContain("Once settled: The parental bond with Wren is repaired");
  expect((await (await gm.press(inbox, "Resolve: Edda's threat")).next()).text).toContain("Wren is repaired");
  expect((await sheetOf(ana)).field("People")).toBe("**Wren**: child");
});

test("a roll on a table that the book lacks waits on the GM", async () => {
  const { ana, gm, roll } = await openParty();
  roll(13);
  await ana.press(await ana.command("winterturn"), /While Away/);
  expect((await gm.command("inbox")).text).toContain("2 rolls on the Idyllic gathering table");
});

test("an asset's old bill, paid in the inbox, lifts its threat", async () => {
  const { ana, roll } = await openParty();
  await ana.command("asset add", { name: "Inn", tier: "modest" });
  roll(2, 2, 9);
  const bill = await ana.press(await ana.command("winterturn"), /Roll income/);
  expect(await ana.command("asset edit", { asset: "Inn", remove: true })).toMatchObject(refusal("in the middle"));
  await ana.press(bill, "Leave it unpaid");
  await ana.press(await ana.command("inbox"), /Pay 9 gp/);
  const sheet = await sheetOf(ana);
  expect([sheet.field("Gold"), sheet.field("Assets")]).toEqual(["191 gp", "**Inn**: modest"]);
});

const MEDDLING = [
  ["bond", "person", { remove: true }],
  ["bond", "person", { status: "dead" }],
  ["bond", "person", { status: "broken" }],
  ["bond", "person", { "add-bond": "true-love" }],
  ["bond", "person", { "add-bond": "marriage" }],
  ["bond", "person", { "drop-bond": "confidant" }],
  ["asset", "asset", { remove: true }],
] as const;

test("however the GM edits a sheet between presses, the turn can still be finished", { timeout: 60_000 }, async () => {
  const { gm } = await openParty({ seed: 5 });
  const dice = seededDice(6);
  const any = (among) => among[dice(among.length) - 1];
  for (let count = 0; count < 20; count++) {
    const character = `Hero ${count}`;
    await gm.command("character add", { name: character, level: 3, gold: any([20, 400, 3000]), persuasion: 2 });
    for (const kind of ["confidant", "marriage", "parental"]) {
      await gm.command("bond add", { character, name: kind, kind, dependent: dice(3) === 1 });
    }
    if (dice(2) === 1) await gm.command("asset add", { character, name: "Inn", tier: "modest" });

    let { message } = await gm.command("winterturn", { character });
    for (let presses = 0; !message.field("Copy to your sheet"); presses++) {
      expect(presses, message.text).toBeLessThan(30);
      const buttons = message.buttons.filter(({ custom_id, disabled }) => custom_id.startsWith("press") && !disabled);
      if (buttons.length > 0) await gm.press(message, any(buttons).custom_id);
      else await gm.select(message, any(message.selects[0].options).value);

      const [command, option, edit] = any(MEDDLING);
      const { choices } = await gm.autocomplete(`${command} edit`, option, "", { character });
      for (const { value } of choices.filter(() => dice(2) === 1)) {
        await gm.command(`${command} edit`, { [option]: value, ...edit });
      }
      ({ message } = await gm.command("winterturn", { character }));
      expect(message.private, message.text).toBe(false);
    }
  }
});

test("a player cannot give an asset a spellcaster in mid-turn, to turn a 20 into experience", async () => {
  const { ana, roll } = await openParty();
  await ana.command("asset add", { name: "Inn", tier: "modest" });
  const opening = await ana.command("winterturn");
  roll(2, 3);
  await ana.press(opening, /Roll income/);
  expect(await ana.command("asset edit", { asset: "Inn", perk: "spellcaster" })).toMatchObject(refusal("Only the GM"));
});
