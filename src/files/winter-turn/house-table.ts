import { type Convention, conventionOf } from "../../domain/coins.ts";
import { type Range, rangeLabel } from "../../domain/engine/table.ts";
import { LIMITS } from "../../domain/limits.ts";
import { Refusal } from "../../domain/refusal.ts";
import { type D20Table, HOUSE_LIMITS, type HouseRow } from "../../domain/rows/winter-turn.ts";
import { BOOK_TABLES, takesABonus } from "../../domain/winter-turn/d20-tables.ts";
import { bookRowOf, rangeOf } from "../../domain/winter-turn/house-rows.ts";
import type { BookTable } from "../../domain/winter-turn/outcomes.ts";
import { quoted } from "../../domain/words.ts";
import { badCell, type Cell, cellAt, lettered } from "../spreadsheet/cells.ts";
import { writeCsv } from "../spreadsheet/csv.ts";
import { notUsed, rowsUnder, type Sheet, type SheetRow, someOf } from "../spreadsheet/sheet.ts";
import type { Reader } from "../upload.ts";
import { amountCell, amountText, bookRowCell, isBlank, rangeCells, textCell, themesCell } from "./house-cells.ts";
import { COLUMNS, type Column, columnUnder, NO_END } from "./house-columns.ts";

export interface ReadHouseTable {
  readonly rows: readonly HouseRow[];
  /** What in the file was passed over. */
  readonly notes: readonly string[];
}

const WRITTEN = ["from", "to", "book", "title", "opening", "gain", "cost", "veil", "matter", "gist"] as const;

/** A range has two columns, since a spreadsheet would turn `2-3` into a date. */
export function writeHouseTable(table: D20Table, rows: readonly HouseRow[]): Uint8Array {
  const lines = rows.map((row) => {
    const original = bookRowOf(BOOK_TABLES[table], row);
    const cells = {
      ...row,
      to: row.to ?? NO_END,
      book: original?.title ?? "",
      gain: amountText(row.gain),
      cost: amountText(row.cost),
      veil: row.themes.join(", "),
      gist: original?.gist ?? "",
    };
    return WRITTEN.map((column) => cells[column]);
  });
  return writeCsv([WRITTEN.map((column) => COLUMNS[column][0]), ...lines]);
}

function isHeader(texts: readonly string[]): boolean {
  const columns = texts.map(columnUnder);
  return columns.includes("from") && (["book", "title", "opening"] as const).some((each) => columns.includes(each));
}

type Cells = (column: Column) => Cell;

/** Gives the function that finds a row's cells by their headings. A column that is missing is empty. */
function layoutOf(header: SheetRow): (row: SheetRow) => Cells {
  const columns = header.texts.map(columnUnder);
  const repeat = columns.findIndex((column, place) => column && columns.indexOf(column) < place);
  if (repeat >= 0)
    throw badCell(cellAt(header, repeat), "means the same as an earlier heading. Remove one of the two.");
  return (row) => {
    if (row.texts.length > columns.length) {
      const stray = cellAt(row, row.texts.length - 1);
      throw badCell(stray, "is past the last heading. If a comma has split a cell, put quotation marks round it.");
    }
    return (column) => (columns.includes(column) ? cellAt(row, columns.indexOf(column)) : { text: "", place: "" });
  };
}

function rangeOfRow(cells: Cells, book: BookTable): Range {
  const [from, to] = rangeCells(cells("from"), cells("to"));
  const most = takesABonus(book) ? HOUSE_LIMITS.total : 20;
  if (to < from) throw badCell(cells("from"), `starts a range that runs backwards, to ${to}.`);
  if (from < 1 || from > most || (Number.isFinite(to) && to > most)) {
    throw badCell(
      cells(from < 1 || from > most || isBlank(cells("to")) ? "from" : "to"),
      `is outside ${book.name}, whose rows lie between 1 and ${most}.`,
    );
  }
  return [from, takesABonus(book) ? to : Math.min(to, most)];
}

/** Gain and Cost take no sign, since a spreadsheet would run `-1d6` as a formula. A single Gold column needs one. */
function goldOfRow(cells: Cells, convention: Convention): Pick<HouseRow, "gain" | "cost"> {
  const [gain, cost, gold] = (["gain", "cost", "gold"] as const).map((column) => amountCell(cells(column), convention));
  if (gain?.sign === "-") throw badCell(cells("gain"), "is a loss. Put it under Cost, with no sign.");
  if (cost?.sign === "+") throw badCell(cells("cost"), "is a gain. Put it under Gain, with no sign.");
  if (gold && (gain || cost)) throw badCell(cells("gold"), "stands beside a Gain or a Cost. Use only one way.");
  const [gained, lost] = gold?.sign === "-" ? [gain, gold] : [gold ?? gain, cost];
  return { gain: gained?.amount ?? null, cost: lost?.amount ?? null };
}

const TITLE_WORDS = 5;

function rowIn(cells: Cells, book: BookTable, convention: Convention): HouseRow {
  const [from, to] = rangeOfRow(cells, book);
  const original = bookRowCell(cells("book"), book);
  const opening = textCell(cells("opening"), LIMITS.noteLength) || (original?.opening ?? "");
  const firstWords = opening.split(" ", TITLE_WORDS).join(" ").slice(0, LIMITS.nameLength);
  const title = textCell(cells("title"), LIMITS.nameLength) || (original?.title ?? firstWords);
  if (!title)
    throw badCell(cells("from"), "starts a row with no book row, title or opening words. Give it one, or delete it.");
  const gold = goldOfRow(cells, convention);
  const matter = textCell(cells("matter"), LIMITS.noteLength);
  if (original && (gold.gain || gold.cost || matter)) {
    throw badCell(
      cells("book"),
      "keeps the book's mechanics, so it takes no gold or matter for the GM. Empty this cell to make the row your own.",
    );
  }
  const themes = themesCell(cells("veil"));
  return {
    from,
    to: Number.isFinite(to) ? to : null,
    book: original?.range[0] ?? null,
    title,
    opening,
    themes,
    ...gold,
    matter,
  };
}

/** In order, however the sheet was sorted. The last row of a table whose roll takes a bonus has no end. */
function inOrder(read: readonly { line: number; row: HouseRow }[], book: BookTable): HouseRow[] {
  const sorted = read.toSorted((a, b) => a.row.from - b.row.from);
  return sorted.map(({ line, row }, place) => {
    const next = sorted[place + 1];
    if (!next) return takesABonus(book) ? { ...row, to: null } : row;
    if (rangeOf(row)[1] < next.row.from) return row;
    const [one, other] = [row, next.row].map((each) => rangeLabel(rangeOf(each)));
    throw new Refusal(
      `Row ${line} takes ${one} and row ${next.line} takes ${other}. Each total can have only one row.`,
    );
  });
}

function unusedColumns({ texts }: SheetRow): string[] {
  const unused = texts.flatMap((text, place) =>
    columnUnder(text) ? [] : `${lettered(place)}${text && ` (${quoted(text)})`}`,
  );
  return unused.length > 0 ? [`Not used: ${unused.length > 1 ? "columns" : "column"} ${someOf(unused)}.`] : [];
}

/** A row with no range is switched off, and one with a single cell of words is a remark. */
const isTableRow = (row: SheetRow, from: Cell): boolean =>
  !isBlank(from) && (row.texts.filter(Boolean).length > 1 || /^\d+$/.test(from.text));

function houseTableIn(sheet: Sheet, book: BookTable): ReadHouseTable {
  const header = sheet.rows.find(({ texts }) => isHeader(texts));
  if (!header) {
    throw new Refusal(
      "That file has no row of headings with From, and with Book row, Title or Opening words. " +
        "Run /campaign table without a file, for a sheet to start from.",
    );
  }
  const cellsOf = layoutOf(header);
  const lines = rowsUnder(sheet, header).filter((row) => isTableRow(row, cellsOf(row)("from")));
  if (lines.length === 0)
    throw new Refusal("That table has no rows. To go back to the book, run /campaign table without a file.");

  const amounts = lines.map(cellsOf).flatMap((cells) => [cells("gain").text, cells("cost").text, cells("gold").text]);
  const convention = conventionOf(amounts, sheet.convention);
  const read = lines.map((line) => ({ line: line.number, row: rowIn(cellsOf(line), book, convention) }));
  const passedOver = sheet.rows.filter((row) => row !== header && !lines.includes(row));
  return { rows: inOrder(read, book), notes: [...notUsed(sheet, passedOver), ...unusedColumns(header)] };
}

/** Reads a GM's version of one of the four d20 tables. */
export const houseTableReader = (table: D20Table): Reader<ReadHouseTable> => ({
  wanted: "the table as .xlsx or CSV",
  sheetName: BOOK_TABLES[table].name,
  starts: isHeader,
  sheet: (sheet) => houseTableIn(sheet, BOOK_TABLES[table]),
});
