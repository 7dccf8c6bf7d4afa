import { GOLD } from "../../domain/campaign/characters.ts";
import { type Convention, coinsIn } from "../../domain/coins.ts";
import { Refusal } from "../../domain/refusal.ts";
import { type Bounds, wholeIn } from "../../domain/typed.ts";
import { quoted } from "../../domain/words.ts";
import type { SheetRow } from "./sheet.ts";

export interface Cell {
  readonly text: string;
  /** Where it is, as a spreadsheet shows it: `Row 4, column C`. */
  readonly place: string;
}

export const lettered = (column: number): string =>
  (column >= 26 ? lettered(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));

export const cellAt = ({ number, texts }: SheetRow, column: number): Cell => ({
  text: texts[column] ?? "",
  place: `Row ${number}, column ${lettered(column)}`,
});

export const badCell = ({ text, place }: Cell, problem: string): Refusal =>
  new Refusal(`${place}: ${text ? quoted(text) : "the empty cell"} ${problem}`);

export function wholeCell(cell: Cell, what: string, bounds: Bounds): number {
  const value = wholeIn(cell.text, bounds);
  if (value !== undefined) return value;
  throw badCell(cell, `is no ${what}. Write a whole number from ${bounds.min} to ${bounds.max}.`);
}

/** In gp, perhaps with a fraction. */
export const goldCell = (cell: Cell, convention: Convention): number =>
  coinsIn(cell.text, GOLD, convention, (problem) => badCell(cell, problem));
