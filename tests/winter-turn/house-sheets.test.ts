import { describe, expect, test } from "vitest";
import { D20_TABLES } from "../../src/domain/rows/winter-turn.ts";
import { BOOK_TABLES } from "../../src/domain/winter-turn/d20-tables.ts";
import { asHouseRows } from "../../src/domain/winter-turn/house-rows.ts";
import { readUpload } from "../../src/files/upload.ts";
import { houseTableReader, writeHouseTable } from "../../src/files/winter-turn/house-table.ts";
import { exported, file, restore } from "../files/uploads.ts";
import { openTable } from "../support/table.ts";

const read = async (data, table = "while-away") => (await readUpload(Buffer.from(data), houseTableReader(table))).value;

const HEADINGS = "From,To,Book row,Title,Opening words,Gain,Cost,Veil,For the GM\n";
const onlyRow = async (line, table) => (await read(HEADINGS + line, table)).rows[0];

test.each(D20_TABLES)("the book's %s table comes back from its download unchanged", async (table) => {
  const rows = asHouseRows(BOOK_TABLES[table]);
  expect(await read(writeHouseTable(table, rows), table)).toEqual({ rows, notes: [] });
});

test("text that a spreadsheet would run is written as text, and read back as it was", async () => {
  const own = { from: 1, to: 20, book: null, title: "=1+1", opening: '@Zoë, "hi"', themes: ["affairs", "marriage"] };
  const rows = [
    {
      ...own,
      gain: { dice: "2d6", plus: [{ amount: -1, label: "" }] },
      cost: { dice: "1d6", times: 50 },
      matter: "-cmd|x",
    },
  ];
  const bytes = writeHouseTable("while-away", rows);
  expect(Buffer.from(bytes).toString()).not.toMatch(/(^|,)"?[=@+-]/m);
  expect((await read(bytes)).rows).toEqual(rows);
});

describe("a sheet", () => {
  test.each([
    ["one column for the range", "Range,Book row,Title\n11-20,,Rain\n1–10,evicted,"],
    ["a title, semicolons and a remark", "My desert\n\nd20;Book;Name\n1 to 10;8;\n11+;;Rain\nBy Gwen"],
    ["a row that is switched off", `${HEADINGS}1,10,Evicted\n,,A stray\n11,and up,-,Rain`],
  ])("is read with %s", async (_, text) => {
    expect((await read(text)).rows).toMatchObject([
      { from: 1, to: 10, book: 8, title: "Evicted", opening: expect.stringContaining("new lock") },
      { from: 11, to: 20, book: null, title: "Rain" },
    ]);
  });

  test("has whatever is passed over named", async () => {
    const { notes } = await read("My desert\nFrom,Title,Mood\n1,Rain,wet\n,Fog,grey");
    expect(notes).toEqual(["Not used: lines 1 and 4.", 'Not used: column C ("Mood").']);
  });

  test.each([
    ['"1,200 gp"', 1200],
    ["3 pp", 30],
    ["0", null],
    ["d6", { dice: "1d6" }],
    ["2D6 × 10 gp", { dice: "2d6", times: 10 }],
    ["2d6 + 5", { dice: "2d6", plus: [{ amount: 5, label: "" }] }],
  ])("gives %s as a gain", async (typed, gain) => {
    expect((await onlyRow(`1,20,,Rain,,${typed}`)).gain).toEqual(gain);
  });

  test("takes a signed Gold column, and titles a row by its first words", async () => {
    expect((await read("Roll,Text,Gold\n1,The well runs dry in the night,-1d6x50\n2,Rain,+5")).rows).toMatchObject([
      { title: "The well runs dry in", gain: null, cost: { dice: "1d6", times: 50 } },
      { gain: 5, cost: null },
    ]);
  });

  test("gives the last row no end where a bonus can be bought", async () => {
    expect(await onlyRow("25,30,True love", "personal-matters")).toMatchObject({ from: 25, to: null, book: 22 });
  });

  test.each([
    ["1,5,Evicted\n5,9,,Rain", "Row 2 takes 1-5 and row 3 takes 5-9"],
    ["9,5,Evicted", /Row 2, column A: .* runs backwards/],
    ["1,21,Evicted", /Row 2, column B: "21" is outside/],
    ["02-Mar,,Evicted", /Row 2, column A: .* date/],
    ["1,20,Kidnapped", /Row 2, column C: "Kidnapped" is no row of the book's While Away/],
    ["1,20,Evicted,,,50", /column C: .* keeps the book's mechanics/],
    ["1,20", /column A: .* no book row, title or opening words/],
    ["1,20,,Rain,,lots", /column F: "lots" is no amount/],
    ["1,20,,Rain,,2.5", /column F: "2.5" is no amount/],
    ["1,20,,Rain,,,11d6", /column G: "11d6" is no amount/],
    ["1,20,,Rain,,-5", /column F: "-5" is a loss/],
    ["1,20,,Rain,,,,spiders", /column H: "spiders" is no veil/],
    [`1,20,,${"x".repeat(81)}`, /column D.* at most 80/],
    ["1,20,,Rain,,,,,,and more", /column J: .* past the last heading/],
    ["", "no rows"],
  ])("with %j is refused, with the place and the cause", async (lines, words) => {
    await expect(read(HEADINGS + lines)).rejects.toThrow(words);
  });
});

test("a GM downloads a table, edits it, saves it after a preview, and goes back to the book in one press", async () => {
  const { gm, ana, roll } = await openTable();
  const table = "While Away the Hours";
  await ana.command("character add", { name: "Edda", level: 3, gold: 100 });
  expect((await ana.command("campaign table", { table })).text).toContain("Only the GM");

  const download = await gm.command("campaign table", { table });
  expect([download.private, download.message.buttons]).toEqual([true, []]);
  const edited = Buffer.from(download.message.files[0].bytes)
    .toString()
    .replace("A frozen carcass,A frozen carcass", "A frozen carcass,Bleached bones")
    .replace(/^16,.*\r\n/m, "")
    .replace(/^20,.*/m, "20,20,,@everyone digs,A *secret* well,2d6,,,Who dug it?");
  const preview = await gm.command("campaign table", { table, file: file(edited) });
  expect(preview.text).toMatch(/Off:\*\* Old papers; A stray\.\nNo row takes 16/);
  expect((await ana.command("rules", { table })).text).toContain("A frozen carcass");

  const saved = await gm.press(preview, "Save the table");
  expect((await saved.next()).text).toContain("While Away the Hours is now rolled on the GM's own table");
  const { text } = await ana.command("rules", { table });
  expect(text).toMatch(/14 · Bleached bones[\s\S]*A \\\*secret\\\* well Gain 2d6 gp/);
  expect(text).not.toMatch(/Old papers|Who dug it/);

  await restore(gm, await exported(gm));
  roll(20, 3, 4);
  const turn = await ana.press(await ana.command("winterturn"), /^While Away/);
  expect([turn.message.field("Gold"), turn.message.pinged]).toEqual(["95 gp", []]);
  expect((await gm.command("inbox")).text).toContain("Who dug it?");

  const own = await gm.command("campaign table", { table });
  expect(Buffer.from(own.message.files[0].bytes).toString()).toContain("Bleached bones");
  await gm.press(own, "Go back to the book");
  expect((await gm.press(saved, "Go back to the book")).text).toContain("already in use");
  expect((await ana.command("rules", { table })).text).toContain("Old papers");
  await gm.press(await gm.command("undo"), /^Undo/);
  expect((await ana.command("rules", { table })).text).toContain("Bleached bones");
});
