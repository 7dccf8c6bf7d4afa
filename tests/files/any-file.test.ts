import * as fc from "fast-check";
import { expect, test } from "vitest";
import { facesOf, tableDice } from "../../src/domain/engine/table-dice.ts";
import { Refusal } from "../../src/domain/refusal.ts";
import { characterRow } from "../../src/domain/rows/campaign.ts";
import { tableRowRow } from "../../src/domain/rows/winter-turn.ts";
import { isLong } from "../support/runs.ts";
import { readCharacters, readTable } from "./reading.ts";

const RUNS = { seed: 20, numRuns: isLong ? 50_000 : 600 };

const NUMBERS = [
  "0",
  "00",
  "1",
  "2",
  "3",
  "4",
  "1-2",
  "3-4",
  "2-12",
  "11-66",
  "≤2",
  "<1",
  "3+",
  "-1",
  "2.5",
  "25%",
  "1,200",
  "9999",
];
const WORDS = ["", "", "Sage", "Edda", "Total", '"', "|", "---", "3 pp", "1. Rue", "- Moss", "\u200b"];

const sheetsHeaded = (...headings) =>
  fc
    .tuple(
      fc.array(fc.constantFrom(...headings), { maxLength: 4 }),
      fc.array(fc.array(fc.constantFrom(...NUMBERS, ...WORDS), { maxLength: 4 }), { maxLength: 3 }),
      fc.constantFrom(",", ";", "\t", " | ", " "),
    )
    .map(([header, rows, between]) => [header, ...rows].map((cells) => cells.join(between)).join("\n"));

const unlessRefused = (reading) =>
  reading.catch((error) => (error instanceof Refusal ? undefined : Promise.reject(error)));

test("any table is refused, or can be stored and has a row for all that its dice show", async () => {
  const tables = sheetsHeaded("d4", "2d6", "d66", "Roll", "From", "To", "Weight", "#", "Find", "");
  const holds = async (text) => {
    const table = await unlessRefused(readTable(text));
    if (!table) return;
    tableDice.parse(table.dice);
    for (const { range, result } of table.rows)
      tableRowRow.parse({ id: "a", table: "veins", from: range[0], to: range[1], result });
    const rowsFor = (face) => table.rows.filter(({ range }) => range[0] <= face && face <= range[1]);
    expect(facesOf(table.dice).filter((face) => rowsFor(face).length !== 1)).toEqual([]);
  };
  await fc.assert(fc.asyncProperty(tables, holds), RUNS);
});

test("any party is refused, or can be stored", async () => {
  const parties = sheetsHeaded("Name", "Name", "Character", "Level", "Gold", "PP", "SP", "Fort", "Caster", "");
  const holds = async (text) => {
    for (const sheet of (await unlessRefused(readCharacters(text)))?.sheets ?? []) {
      expect(characterRow.partial().safeParse(sheet).error).toBeUndefined();
    }
  };
  await fc.assert(fc.asyncProperty(parties, holds), RUNS);
});
