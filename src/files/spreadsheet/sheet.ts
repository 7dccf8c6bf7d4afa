import type { Convention } from "../../domain/coins.ts";
import { LIMITS } from "../../domain/limits.ts";
import { Refusal } from "../../domain/refusal.ts";
import { folded, grouped, listed } from "../../domain/words.ts";

export interface SheetRow {
  /** As a spreadsheet or an editor shows it, from 1. */
  readonly number: number;
  /** Each cell's text, trimmed, up to the last that has any. */
  readonly texts: readonly string[];
}

export interface Sheet {
  /** Empty where a file can hold only the one. */
  readonly name: string;
  /** All but the blank ones. */
  readonly rows: readonly SheetRow[];
  /** How numbers are usually written in a file of its kind. */
  readonly convention: Convention;
  /** The lines of the page round it, if it is a table in Markdown. */
  readonly around?: readonly number[];
  /** The limit that it passes, if it is one of a workbook's and its rows stop there. */
  readonly tooLarge?: string;
}

export type Starts = (texts: readonly string[]) => boolean;

/** Room for a title, headings and remarks. */
export const TITLE_ROWS = 30;

export const tooManyRows = (): Refusal =>
  new Refusal(`That sheet has more than ${LIMITS.sheetRows} rows, which is the limit.`);

/** Gathers a sheet's rows, and refuses as soon as they pass a limit. */
export class RowGatherer {
  readonly rows: SheetRow[] = [];
  #letters = 0;

  add(number: number, cells: readonly string[]): void {
    const width = cells.findLastIndex((text) => /[^\s\u200b]/.test(text)) + 1;
    if (width === 0) return;
    if (width > LIMITS.sheetColumns)
      throw new Refusal(`Row ${number} has more than ${LIMITS.sheetColumns} columns, which is the limit.`);
    if (this.rows.length === LIMITS.sheetRows + TITLE_ROWS) throw tooManyRows();
    const texts = cells.slice(0, width).map((text) => {
      this.#letters += text.length;
      if (text.length > LIMITS.cellLength)
        throw new Refusal(
          `Row ${number} has a cell of over ${grouped(LIMITS.cellLength)} characters, which is the limit.`,
        );
      return text.replace(/(?:[^\S\n]|\u200b)+/g, " ").trim();
    });
    // A workbook can show one stored text in any number of cells.
    if (this.#letters > LIMITS.uploadBytes)
      throw new Refusal(`That sheet holds over ${grouped(LIMITS.uploadBytes)} characters, which is the limit.`);
    this.rows.push({ number, texts });
  }
}

/** Longer text is no heading that any reader knows. */
const LONGEST_HEADING = 100;

/** A heading without its case, accents, spaces and punctuation. */
export const headingKey = (heading: string): string =>
  folded(heading.slice(0, LONGEST_HEADING)).replace(/[^\p{L}\p{N}]/gu, "");

/** What labels a row of totals. */
export const isSummary = (text = ""): boolean => /^((party|grand) )?(totals?|sum|average):?$/i.test(text);

/** Rows under some headings, but for repeats of those. */
export function rowsUnder({ rows }: Sheet, header: SheetRow): SheetRow[] {
  const isRepeat = ({ texts }: SheetRow) =>
    texts.length === header.texts.length && texts.every((text, column) => text === header.texts[column]);
  return rows.filter((row) => row.number > header.number && !isRepeat(row));
}

const NAMED = 10;

/** The first few of a list that may be long. */
export const someOf = (items: readonly string[]): string =>
  listed(items.length > NAMED ? [...items.slice(0, NAMED), `${items.length - NAMED} more`] : items);

/** Names those rows, and the page round the sheet, as not used. Nothing if there are none. */
export function notUsed({ around = [] }: Sheet, rows: readonly SheetRow[]): string[] {
  const numbers = [...around, ...rows.map(({ number }) => number)].sort((a, b) => a - b);
  const runs: [number, number][] = [];
  for (const number of numbers) {
    const last = runs.at(-1);
    if (last && last[1] === number - 1) last[1] = number;
    else runs.push([number, number]);
  }
  const named = someOf(runs.map(([from, to]) => (from === to ? `${from}` : `${from}-${to}`)));
  return numbers.length > 0 ? [`Not used: ${numbers.length > 1 ? "lines" : "line"} ${named}.`] : [];
}
