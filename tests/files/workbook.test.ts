import { writeXlsx } from "hucre/xlsx";
import { expect, test } from "vitest";
import { readCharacters, readingOf, readTable, workbook } from "./reading.ts";

const NOTES = [["Bring snacks"], ["Ask about the wolves"]];
const party = (name) => [["The party"], [], [null, "Name", "Level", "Gold", "Con\nsave"], [null, name, 3, 33.333, -1]];

test("a party is read from the sheet that fits, with its numbers as they are stored", async () => {
  const { value, doubts } = await readingOf(await workbook({ Notes: NOTES, Heroes: party("Zoë"), Empty: [] }));
  expect(value.sheets).toEqual([{ name: "Zoë", level: 3, gold: 33, conSave: -1, skills: {} }]);
  expect(doubts.sheet.map(({ label, picked }) => [label, picked])).toEqual([
    ["Notes", false],
    ["Heroes", true],
  ]);
});

test("another sheet can be picked, and a fault names its sheet and cell", async () => {
  const file = await workbook({
    Old: party("Bram"),
    New: party("Edda"),
    Bad: [
      ["Name", "Level"],
      ["Cora", "#REF!"],
    ],
  });
  expect((await readingOf(file, { sheet: "1" })).value.sheets[0].name).toBe("Edda");
  await expect(readingOf(file, { sheet: "2" })).rejects.toThrow('In "Bad": Row 2, column B: "#REF!" is no level');
});

test("a long sheet beside the party does not stand in its way", async () => {
  const Spells = Array.from({ length: 1100 }, (_, row) => ["Name", "Level"].map((heading) => (row ? row : heading)));
  expect((await readCharacters(await workbook({ Spells, Heroes: party("Edda") }))).sheets).toHaveLength(1);
  await expect(readCharacters(await workbook({ Spells }))).rejects.toThrow("more than 1000 rows");
});

test("of several tables, the one named for the table is taken", async () => {
  const table = (find) => [
    ["d4", "Find"],
    ["1-3", "Snow"],
    [4, find],
  ];
  const { rows } = await readTable(
    await workbook({ Notes: NOTES, Herbs: table("Sage"), "My research": table("A map") }),
  );
  expect(rows.at(-1)).toEqual({ range: [4, 4], result: "A map" });
});

test("a range that Excel has made a date is named", async () => {
  const file = await workbook({
    Herbs: [
      ["d6", "Herb"],
      [new Date("2027-01-03"), "Sage"],
      ["4-6", "Rue"],
    ],
  });
  await expect(readTable(file)).rejects.toThrow(/Row 2, column A: .* turned into a date/);
});

test("a workbook that is cut short is refused", async () => {
  const file = await workbook({ Heroes: party("Edda") });
  await expect(readCharacters(file.subarray(0, -40))).rejects.toThrow("damaged");
});

test("a cell far below the party is named, and the rows between cost nothing", async () => {
  const cells = new Map([["99999,0", { value: "Ask the GM" }]]);
  const rows = [
    ["Name", "Level"],
    ["Edda", 3],
  ];
  const { sheets, notes } = await readCharacters(await writeXlsx({ sheets: [{ name: "Party", rows, cells }] }));
  expect(sheets).toMatchObject([{ name: "Edda", level: 3 }]);
  expect(notes.join()).toContain("Row 100000");
});
