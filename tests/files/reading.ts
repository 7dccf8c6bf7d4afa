import { writeXlsx } from "hucre/xlsx";
import { characterReader } from "../../src/files/characters/reader.ts";
import { tableReader } from "../../src/files/tables/reader.ts";
import { readUpload } from "../../src/files/upload.ts";

const MODIFIERS = [
  "Survival",
  "Profession (cook)",
  "Profession (farmer)",
  "Heal",
  "Profession (carpenter)",
  "Diplomacy",
  "Perform",
];

export const wanting = (...names) => names.map((name) => ({ name, min: -50, max: 50 }));

/** Skills as a game might ask for them. */
export const WANTED = [...wanting(...MODIFIERS), { name: "Caster level", min: 1, max: 20 }];

export const readingOf = (file, picks = {}, wanted = WANTED) =>
  readUpload(Buffer.from(file), characterReader(wanted), picks);

export const readCharacters = async (file, wanted = WANTED) => (await readingOf(file, {}, wanted)).value;

export const readTable = async (file, takesBonus = false) =>
  (await readUpload(Buffer.from(file), tableReader({ sheetName: "research", takesBonus }))).value;

/** An .xlsx file, from each sheet's rows under its name. */
export const workbook = (sheets) =>
  writeXlsx({ sheets: Object.entries(sheets).map(([name, rows]) => ({ name, rows })) });
