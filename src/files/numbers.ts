import { GOLD } from "../domain/campaign/characters.ts";
import { type Convention, coinsIn } from "../domain/coins.ts";
import { type Bounds, wholeIn } from "../domain/typed.ts";
import { badCell, type Cell } from "./spreadsheet.ts";

export function wholeCell(cell: Cell, what: string, bounds: Bounds): number {
  const value = wholeIn(cell.text, bounds);
  if (value !== undefined) return value;
  throw badCell(cell, `is no ${what}. Write a whole number from ${bounds.min} to ${bounds.max}.`);
}

/** In gp, perhaps with a fraction. */
export const goldCell = (cell: Cell, convention: Convention): number =>
  coinsIn(cell.text, GOLD, convention, (problem) => badCell(cell, problem));
