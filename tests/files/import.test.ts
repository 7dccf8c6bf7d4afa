import { expect, test } from "vitest";
import { openTable } from "../support/table.ts";
import { actor } from "./actors.ts";
import { file, stored } from "./uploads.ts";

const upload = (who, data, more = {}) => who.command("character import", { file: file(data), ...more });
const party = (table) => stored(table, table.guild).characters;

test("an import is previewed privately, saved once, told to the table and undone whole", async () => {
  const table = await openTable();
  const { gm, ana } = table;
  await ana.command("character add", { name: "Frédéric", level: 2, gold: 10, persuasion: 4 });
  const before = stored(table, table.guild);

  const preview = await upload(gm, 'Name,Level,Gold,Con save,Survival\nfrederic,3,"1,200 gp",,+2\n@everyone,1,5,-1,');
  expect(preview.private).toBe(true);
  expect(preview.text).toContain("This will add 1 character and update 1 character");
  expect(preview.text).toContain("Gold 10 gp → 1,200 gp");
  expect(stored(table, table.guild)).toEqual(before);

  await table.restart();
  const told = await (await gm.press(preview, "Import")).next();
  expect([told.private, told.pinged]).toEqual([false, []]);
  expect(party(table)).toMatchObject([
    { name: "Frédéric", level: 3, gold: 1200, persuasion: 4, conSave: null, playerId: before.characters[0].playerId },
    { name: "@everyone", level: 1, gold: 5, conSave: -1, playerId: null },
  ]);
  expect(stored(table, table.guild).villagers).toMatchObject([{ skills: { Survival: 2 } }]);
  expect((await gm.press(preview, "Import")).text).toContain("has been answered");

  await gm.press(await gm.command("undo"), "Undo all of this");
  expect(stored(table, table.guild)).toEqual(before);
});

test("gold follows the file's own way with commas and points, or else its cell is named", async () => {
  const table = await openTable();
  const { gm } = table;
  const mixed = await upload(gm, 'Name,Level,Gold\nA,1,"1,200 gp"\nB,1,1.200\nC,1,12.5\nD,1,"7,5"');
  expect(mixed).toMatchObject({ private: true, text: expect.stringContaining("Row 2, column C") });
  await gm.press(await upload(gm, 'Name,Level,Gold\nA,1,"1,200 gp"\nB,1,12.5'), "Import");
  await gm.press(await upload(gm, "Name;Level;Gold\nC;1;1.200\nD;1;7,5"), "Import");
  expect(party(table).map(({ gold }) => gold)).toEqual([1200, 12, 1200, 7]);
});

test("players are found by name, mention or id, and one who is not is named", async () => {
  const { gm, ana, ben, cal } = await openTable();
  for (const player of [ana, ben, cal]) await player.command("character add", { name: player.name, level: 1, gold: 0 });
  const { text } = await upload(gm, `Name,Level,Player\nA,1,@ANA\nB,1,<@${ben.id}>\nC,1,${cal.id}\nD,1,Zed`);
  expect(text.match(/played by \w+|with no player/g)).toEqual([
    "played by Ana",
    "played by Ben",
    "played by Cal",
    "with no player",
  ]);
  expect(text).toContain('I could not tell who "Zed" is');
});

test("a player imports only their own characters, and their caster level waits for the GM", async () => {
  const table = await openTable();
  const { ana, ben } = table;
  await ben.command("character add", { name: "Bram", level: 1, gold: 7 });
  const preview = await upload(ana, "Name,Player,Level,Gold,Caster\nEdda,Ana,2,1,5\nBram,Ana,9,0,\nCora,Ben,1,1,");
  expect(preview.text).toMatch(/Bram is left out.*\n.*Cora is left out/);
  await ana.press(preview, "Import");
  expect(party(table)).toMatchObject([{ name: "Bram", gold: 7 }, { name: "Edda" }]);
  expect(stored(table, table.guild).villagers).toMatchObject([{ caster: null, casterAsked: 5 }]);

  expect((await upload(ana, "Name,Gold\nBram,0")).text).toContain("only the GM can import");
  expect(await upload(ana, actor(), { player: ben })).toMatchObject({ private: true, deferred: false });
});

test("a name that someone else takes after the preview is not overwritten", async () => {
  const table = await openTable();
  const preview = await upload(table.ana, actor());
  await table.ben.command("character add", { name: "Edda", level: 1, gold: 7 });
  expect((await table.ana.press(preview, "Import")).text).toContain("Only the GM can import Edda");
  expect(party(table)).toMatchObject([{ gold: 7 }]);
});

test("a Foundry actor shows its working, and goes to the player that the GM names", async () => {
  const { gm, dee } = await openTable();
  const { text } = await upload(gm, actor({ system: { skills: { per: { value: 1 } } } }), { player: dee });
  expect(text).toContain("played by Dee");
  expect(text).toContain("Persuasion +6: +3 CHA, +3 proficiency");
});

test("a preview that has expired or been cancelled saves nothing", async () => {
  const table = await openTable();
  const { gm } = table;
  const [cancelled, old] = [await upload(gm, actor()), await upload(gm, actor())];
  await gm.press(cancelled, "Cancel");
  expect((await gm.press(cancelled, "Import")).text).toContain("nothing was changed");
  table.skip(31 * 60_000);
  expect((await gm.press(old, "Import")).text).toContain("expired");
  expect(party(table)).toEqual([]);
});

test("a hundred long names can all be read, over pages", async () => {
  const table = await openTable();
  const names = Array.from({ length: 100 }, (_, index) => `${index}`.padEnd(80, "x"));
  let page = await upload(table.gm, `Name,Level\n${names.map((name) => `${name},1`).join("\n")}`);
  let seen = page.text;
  while (!page.message.buttons.find(({ label }) => label === "More ▶").disabled) {
    page = await table.gm.press(page, "More ▶");
    seen += page.text;
  }
  expect(names.filter((name) => !seen.includes(name))).toEqual([]);
  await (await table.gm.press(page, "Import")).next();
  expect(party(table)).toHaveLength(100);
});

test("a file over 10 MB is refused at once, and a new character needs a level", async () => {
  const { gm } = await openTable();
  const answer = await upload(gm, Buffer.alloc(10 * 2 ** 20 + 1));
  expect(answer).toMatchObject({ private: true, deferred: false, text: "upload.csv is over the limit of 10 MB." });
  expect((await upload(gm, "Name,Gold\nEdda,5")).text).toContain("Edda is new here, and so needs a level");
});

test("the GM's table replaces the last one, and a flawed one leaves it alone", async () => {
  const table = await openTable();
  const send = (who, data) => who.command("campaign table", { table: "research", file: file(data) });
  await send(table.gm, "1-20,A blank page");
  expect((await send(table.gm, "d6,Find\n1-5,A map\n6,A curse")).text).toContain("Research: 2 rows, from 1 to 6");
  expect((await send(table.gm, "1,A\n3,B")).text).toContain("nothing covers 2");
  expect(await send(table.ana, "1,A")).toMatchObject({ private: true, deferred: false });
  expect(stored(table, table.guild).tableRows).toMatchObject([
    { table: "research", from: 1, to: 5, result: "A map" },
    { table: "research", from: 6, to: 6, result: "A curse" },
  ]);
});

test("While Away the Hours rolls on the table that the GM uploaded", async () => {
  const { gm, ana, roll } = await openTable();
  await gm.command("campaign table", { table: "research", file: file("1-5,A map\n6,A curse") });
  await ana.command("character add", { name: "Edda", level: 3, gold: 100 });
  roll(12, 6);
  expect((await ana.press(await ana.command("winterturn"), /While Away/)).text).toContain("A curse");
});
