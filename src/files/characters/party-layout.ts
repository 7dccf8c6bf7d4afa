import type { WantedSkill } from "../../domain/campaign/skills.ts";
import { badCell, type Cell, cellAt, lettered } from "../spreadsheet/cells.ts";
import { rowsUnder, type Sheet, type SheetRow } from "../spreadsheet/sheet.ts";
import { areHeadings, placesAmong } from "./party-headings.ts";

/** A party's sheet, whichever way round it is laid out. */
export interface Layout {
  readonly headings: readonly Cell[];
  /** Each may be a character, and has a cell for every heading. */
  readonly entries: readonly { readonly label: string; readonly cells: readonly Cell[] }[];
  /** What one heading stands over. */
  readonly part: "Columns" | "Rows";
  readonly unused: readonly SheetRow[];
}

const GROUPED = /^[1-9]\d{0,2},\d{3}\b/;

/** A comma that splits `1,200` in two pushes the row past its last heading, and shifts every value after it. */
function requireUnsplit(row: SheetRow, header: SheetRow): void {
  const stray = row.texts.findIndex((text, column) => text && column >= header.texts.length);
  if (stray < 0) return;
  const isRemark =
    /\p{L}{3}/u.test(row.texts[stray] ?? "") &&
    !row.texts.some((text, column) => GROUPED.test(`${text},${row.texts[column + 1]}`));
  if (!isRemark)
    throw badCell(
      cellAt(row, stray),
      'is past the last heading. Give it one, or put quotation marks round a value like "1,200".',
    );
}

const widthOf = (rows: readonly SheetRow[]): number[] => [
  ...Array(Math.max(0, ...rows.map(({ texts }) => texts.length))).keys(),
];

function inRows(sheet: Sheet, header: SheetRow): Layout {
  const rows = rowsUnder(sheet, header);
  const columns = widthOf([header, ...rows]);
  for (const row of rows) requireUnsplit(row, header);
  const cellsOf = (row: SheetRow) => columns.map((column) => cellAt(row, column));
  return {
    headings: cellsOf(header),
    entries: rows.map((row) => ({ label: `Row ${row.number}`, cells: cellsOf(row) })),
    part: "Columns",
    unused: sheet.rows.filter(({ number }) => number < header.number),
  };
}

/** The names are in a row headed Name, or else in the first, under whatever is in the corner. */
function inColumns(sheet: Sheet, wanted: readonly WantedSkill[]): Layout | undefined {
  const rows = sheet.rows.filter(({ texts }) => texts.length > texts.findIndex(Boolean) + 1 || !texts[0]);
  const edge = Math.min(...rows.map(({ texts }) => texts.findIndex(Boolean)));
  const labels = rows.map((row) => cellAt(row, edge));
  const places = placesAmong(
    labels.map(({ text }) => text),
    wanted,
  );
  const isCornerFree = !places.has("name") && ![...places.values()].flat().includes(0);
  const headings = labels.map((cell, place) => (isCornerFree && place === 0 ? { ...cell, text: "Name" } : cell));
  if (
    !areHeadings(
      headings.map(({ text }) => text),
      wanted,
    )
  )
    return undefined;
  const entries = widthOf(rows)
    .slice(edge + 1)
    .map((column) => ({ label: `Column ${lettered(column)}`, cells: rows.map((row) => cellAt(row, column)) }));
  return {
    headings,
    entries: entries.filter(({ cells }) => cells.some(({ text }) => text)),
    part: "Rows",
    unused: sheet.rows.filter((row) => !rows.includes(row)),
  };
}

export function layoutOf(sheet: Sheet, wanted: readonly WantedSkill[]): Layout | undefined {
  const header = sheet.rows.find(({ texts }) => areHeadings(texts, wanted));
  return header ? inRows(sheet, header) : inColumns(sheet, wanted);
}
