import Papa from "papaparse";
import { Refusal } from "../domain/refusal.ts";
import { folded } from "../domain/words.ts";
import { quoted } from "./text.ts";

/** How far down a sheet its first row may be. */
const TITLE_LINES = 20;
const WIDEST_LINE = 10_000;

export interface Cell {
  readonly text: string;
  /** Where it is, as a spreadsheet shows it: `Row 4, column C`. */
  readonly place: string;
}

export interface SheetRow {
  readonly number: number;
  readonly texts: readonly string[];
}

export interface Spreadsheet {
  readonly delimiter: string;
  readonly first: SheetRow;
  /** The rows under the first, but for blank ones and repeats of it. */
  readonly rest: readonly SheetRow[];
}

const tidied = (cells: readonly string[]): string[] => cells.map((text) => text.replace(/[\s\u200b]+/g, " ").trim());

/** Reads from the first row that `starts` accepts, past any title. Undefined if there is no such row. */
export function readSpreadsheet(
  text: string,
  starts: (texts: readonly string[]) => boolean,
  maxRows: number,
): Spreadsheet | undefined {
  const lines = text.replace(/\r\n?/g, "\n");
  // The delimiter is taken from the first row alone, since a title or a comma in `1,200` would mislead the guess.
  const delimiter = lines
    .split("\n", TITLE_LINES)
    .map((line) => Papa.parse<string[]>(line.slice(0, WIDEST_LINE)))
    .find(({ data }) => starts(tidied(data[0] ?? [])))?.meta.delimiter;
  if (!delimiter) return undefined;

  const rows: SheetRow[] = [];
  let number = 0;
  Papa.parse<string[]>(lines, {
    delimiter,
    newline: "\n",
    step({ data, errors }) {
      const texts = tidied(data);
      number++;
      if (errors.length > 0)
        throw new Refusal(`Row ${number} has a quotation mark that is never closed. Fix or remove it.`);
      const [first] = rows;
      if (first ? texts.some(Boolean) && `${texts}` !== `${first.texts}` : starts(texts)) rows.push({ number, texts });
      if (rows.length > maxRows + 1) throw new Refusal(`That sheet has more than ${maxRows} rows, which is the limit.`);
    },
  });
  const [first, ...rest] = rows;
  return first && { delimiter, first, rest };
}

const lettered = (column: number): string =>
  (column >= 26 ? lettered(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));

export const cellAt = ({ number, texts }: SheetRow, column: number): Cell => ({
  text: texts[column] ?? "",
  place: `Row ${number}, column ${lettered(column)}`,
});

export const badCell = ({ text, place }: Cell, problem: string): Refusal =>
  new Refusal(`${place}: ${text ? quoted(text) : "the empty cell"} ${problem}`);

/** A heading without its case, accents, spaces and punctuation. */
export const headingKey = (heading: string): string => folded(heading).replace(/[^\p{L}\p{N}]/gu, "");

/** A cell past the last heading means that a comma has split one value in two, and shifted those after it. */
export function requireFit(row: SheetRow, header: SheetRow): void {
  const stray = row.texts.findIndex((text, column) => text && column >= header.texts.length);
  if (stray < 0) return;
  throw badCell(cellAt(row, stray), 'is past the last heading. Put quotation marks round a value like "1,200".');
}
