import { encode } from "iconv-lite";
import { expect, test } from "vitest";
import { openTable } from "../support/table.ts";
import { actor } from "./actors.ts";
import { workbook } from "./reading.ts";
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
  expect(text).toContain("I could not tell whom the file gives as D's player");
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

test("a preview that has aged is shown again, and never applied unseen", async () => {
  const table = await openTable();
  const { gm, ana } = table;
  await ana.command("character add", { name: "Edda", level: 5, gold: 100 });
  await gm.command("character add", { name: "Bram", level: 1, gold: 0 });
  const preview = await upload(gm, "Name,Level,Gold\nEdda,6,100");
  await ana.command("character gold", { amount: 750 });

  const again = await gm.press(preview, "Import");
  expect(again.text).toMatch(/nothing was saved.*Level 5 → 6 · Gold 850 gp → 100 gp/s);
  expect(party(table)[0]).toMatchObject({ level: 5, gold: 850 });
  await gm.command("character gold", { amount: 1 });
  await gm.press(again, "Import");
  expect(party(table)[0]).toMatchObject({ level: 6, gold: 100 });
});

test("a name typed another way, or a first name that only one has, is the same character", async () => {
  const table = await openTable();
  const { gm } = table;
  await gm.press(
    await upload(gm, "Name,Level\nKa’el,1\nStrauß,1\nEdda Stormborn,1\nBram Grey,1\nBram Red,1"),
    "Import",
  );
  const preview = await upload(gm, "Name,Level\nKa'el,2\nSTRAUSS,2\nEdda,2\nBram,2");
  expect(preview.text).toMatch(
    /add 1 character and update 3.*"Edda" is taken to be Edda Stormborn.*Bram is added beside/s,
  );
  await gm.press(preview, "Import");
  expect(party(table).map(({ level }) => level)).toEqual([2, 2, 2, 1, 1, 2]);
});

test("the preview names a doubt about the encoding, and reads the file again in the one that is picked", async () => {
  const table = await openTable();
  const { gm } = table;
  const preview = await upload(gm, encode("Name,Level\nОльга,3\nBram,2", "windows-1251"));
  expect(preview.text).toContain("does not name its encoding");
  const again = await gm.select(preview, ["Cyrillic"]);
  expect(again.text).toContain("Ольга");
  await gm.press(again, "Import");
  expect(party(table).map(({ name }) => name)).toEqual(["Ольга", "Bram"]);
});

test("another of a workbook's sheets can be picked in the preview", async () => {
  const { gm } = await openTable();
  const sheet = (name) => [
    ["Name", "Level"],
    [name, 1],
  ];
  const preview = await upload(gm, await workbook({ Heroes: sheet("Edda"), Hirelings: sheet("Bram") }));
  expect(preview.text).toMatch(/Edda.*Only "Heroes" is read, of the 2/s);
  expect((await gm.select(preview, ["Hirelings"])).text).toContain("Bram");
});

test("a link to D&D Beyond is answered with the way to get the file", async () => {
  const { ana } = await openTable();
  const answer = await ana.command("character import", { link: "https://www.dndbeyond.com/characters/4711/aBc" });
  expect(answer).toMatchObject({ private: true, text: expect.stringContaining("character/v5/character/4711") });
  expect((await ana.command("character import")).text).toContain("in the file option");
});
