import * as z from "zod";
import type { Notation } from "./roll.ts";
import type { Range } from "./table.ts";

/** Two six-sided dice, read as tens and units. */
export const D66 = "d66";

/** How an uploaded table is rolled: `1d20`, `2d6`, `1d12+1d8` or `d66`. */
export const tableDice = z.string().regex(/^(d66|[1-6]d[1-9]\d{0,3}(\+[1-6]d[1-9]\d{0,3})?)$/);

export const handfulsIn = (dice: string) => dice.split("+") as [Notation, ...Notation[]];

/** The lowest and highest that the dice can show. */
export function spanOf(dice: string): Range {
  if (dice === D66) return [11, 66];
  const handfuls = handfulsIn(dice).map((each) => each.split("d").map(Number));
  return [
    handfuls.reduce((sum, [count = 0]) => sum + count, 0),
    handfuls.reduce((sum, [count = 0, sides = 0]) => sum + count * sides, 0),
  ];
}

/** Every number that the dice can show, in order. */
export function facesOf(dice: string): number[] {
  const [lowest, highest] = spanOf(dice);
  const all = Array.from({ length: highest - lowest + 1 }, (_, step) => lowest + step);
  return dice === D66 ? all.filter((face) => face % 10 >= 1 && face % 10 <= 6) : all;
}

export const USUAL_SIDES = [4, 6, 8, 10, 12, 20, 100];

/** The die of a table that runs from 1 and names none. One that takes a bonus may run on past its die. */
export const dieUpTo = (top: number, takesBonus: boolean): string =>
  `1d${takesBonus ? (USUAL_SIDES.findLast((sides) => sides <= top) ?? top) : top}`;
