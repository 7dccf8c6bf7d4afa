import { expect, test } from "vitest";
import { openTable } from "../support/table.ts";
import { file, stored } from "./uploads.ts";

async function imported(...names) {
  const table = await openTable();
  const sheet = file(`Name,Level,Gold\n${names.map((name) => `${name},3,200`).join("\n")}`);
  const told = await (
    await table.gm.press(await table.gm.command("character import", { file: sheet }), "Import")
  ).next();
  const claimed = () => stored(table, table.guild).characters.map(({ playerId }) => playerId !== null);
  return { ...table, told, claimed };
}

test("a player claims an imported character with a button, once, and can undo it", async () => {
  const { ana, ben, told, claimed } = await imported("Edda", "Bram");
  expect(await ben.press(told, "I play Bram")).toMatchObject({
    private: false,
    text: expect.stringContaining("Played by Ben"),
  });
  expect((await ana.press(told, "I play Bram")).text).toContain("Ben plays Bram");
  expect((await ben.press(told, "I play Bram")).text).toContain("You already play Bram");
  expect(claimed()).toEqual([false, true]);
  await ben.press(await ben.command("undo"), "Undo all of this");
  expect(claimed()).toEqual([false, false]);
});

test("a large party is claimed from a list", async () => {
  const { ben, told, claimed } = await imported("A", "B", "C", "D", "E");
  await ben.select(told, ["E"]);
  expect(claimed()).toEqual([false, false, false, false, true]);
});

test("/winterturn offers the imported characters before it makes another", async () => {
  const { ana, ben, claimed } = await imported("Edda", "Bram");
  const offer = await ben.command("winterturn");
  expect(offer).toMatchObject({ private: true, text: expect.stringContaining("Is one of these yours?") });
  expect(await ben.press(offer, "I play Bram")).toMatchObject({
    private: false,
    text: expect.stringContaining("Winter 1: Bram"),
  });

  const make = async (Name) =>
    ana.submit(await ana.press(await ana.command("winterturn"), "Make a new character"), {
      Name,
      Level: "1",
      Gold: "5",
    });
  expect((await make("edda")).text).toContain("Is one of these yours?");
  expect((await make("Cora")).text).toContain("Winter 1: Cora");
  expect(claimed()).toEqual([false, true, true]);
});

test("adding one who is here already offers the claim, and a command can make it", async () => {
  const { ana, ben, claimed } = await imported("Edda", "Bram");
  await ben.press(await ben.command("character add", { name: "bram", level: 3, gold: 0 }), "I play Bram");
  expect((await ana.command("character give", { player: ben, character: "Edda" })).text).toContain("Only the GM");
  await ana.command("character give", { player: ana, character: "Edda" });
  expect(claimed()).toEqual([true, true]);
});
