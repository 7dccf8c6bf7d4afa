import type { Convention } from "../../domain/coins.ts";
import type { Range } from "../../domain/engine/table.ts";
import { THEMES, type Theme } from "../../domain/rows/campaign.ts";
import { type Amount, amount, HOUSE_LIMITS } from "../../domain/rows/winter-turn.ts";
import { oneLine, plainDigits, visible } from "../../domain/typed.ts";
import type { BookTable, Outcome } from "../../domain/winter-turn/outcomes.ts";
import { gp, grouped, listed, signed } from "../../domain/words.ts";
import { badCell, type Cell, goldCell } from "../spreadsheet/cells.ts";
import { headingKey } from "../spreadsheet/sheet.ts";
import { rangeCell, rangeIn } from "../tables/ranges.ts";
import { NO_END } from "./house-columns.ts";

/** Without the apostrophe that keeps a downloaded cell from running as a formula. */
const unescaped = (text: string): string => text.replace(/^'(?=[=+\-@＝＋－＠])/, "");

/** People mark a cell as empty with a dash or a word. */
export const isBlank = ({ text }: Cell): boolean => /^([-–—]*|none|n\/a)$/i.test(visible(unescaped(text)));

export const textCell = (cell: Cell, maxLength: number): string =>
  isBlank(cell) ? "" : oneLine(`${cell.place}: the text`, unescaped(cell.text), maxLength);

/** From a whole range in one cell, or from its two ends. */
export function rangeCells(from: Cell, to: Cell): Range {
  const [start, end] = rangeCell(from);
  const first = Number.isFinite(start) ? start : 1;
  if (isBlank(to)) return [first, end];
  const isOpen = [NO_END, "or more", "+"].includes(unescaped(to.text).toLowerCase());
  return [first, isOpen ? Number.POSITIVE_INFINITY : rangeCell(to)[1]];
}

/** A book row is named by its title, or by its numbers in the book. */
export function bookRowCell(cell: Cell, { name, rows }: BookTable): Outcome | undefined {
  if (isBlank(cell)) return undefined;
  const [from, to] = rangeIn(cell.text) ?? [];
  const isNamed = ({ title, range }: Outcome) =>
    from && to ? range[0] <= from && to <= range[1] : headingKey(title) === headingKey(cell.text);
  const row = rows.find(isNamed);
  if (row) return row;
  throw badCell(
    cell,
    `is no row of the book's ${name}. Use a title from the download, such as "${rows[1]?.title}", or leave it empty for a row of your own.`,
  );
}

export function themesCell(cell: Cell): Theme[] {
  const named = isBlank(cell)
    ? []
    : cell.text
        .split(/[,;/&\n]| and /)
        .map(headingKey)
        .filter(Boolean);
  if (named.every((each) => THEMES.some((theme) => headingKey(theme) === each))) {
    return THEMES.filter((theme) => named.includes(headingKey(theme)));
  }
  throw badCell(cell, `is no veil. The veils are ${listed(THEMES)}, with commas between them.`);
}

const DICE = /^(\d*)d(\d+)(?:([+-]\d+)|[x×*](\d+))?(?:gp)?$/i;

const { dice: mostDice, sides: mostSides, times: mostTimes, gold: mostGold } = HOUSE_LIMITS;

function amountIn(text: string, cell: Cell, convention: Convention): unknown {
  const [, count, sides, plus, times] = DICE.exec(text.replaceAll(" ", "")) ?? [];
  if (sides) {
    const extra = plus ? { plus: [{ amount: Number(plus), label: "" }] } : times && { times: Number(times) };
    return { dice: `${Number(count || 1)}d${Number(sides)}`, ...extra };
  }
  return /^[\d.,]/.test(text) && !/d ?\d/i.test(text) ? goldCell({ ...cell, text }, convention) : undefined;
}

/** Gold as a number or dice, with the sign that it was given, if any. Undefined for none. */
export function amountCell(cell: Cell, convention: Convention): { amount: Amount; sign: string } | undefined {
  if (isBlank(cell)) return undefined;
  const [, sign = "", text = ""] = /^([+-]?) ?(.*)$/s.exec(plainDigits(unescaped(cell.text))) ?? [];
  const value = amountIn(text, cell, convention);
  if (value === 0) return undefined;
  const checked = amount.safeParse(value);
  if (checked.success) return { amount: checked.data, sign };
  throw badCell(
    cell,
    `is no amount of gold. Write whole gp up to ${gp(mostGold)}, or dice like 2d6, 2d6+5 or 1d6x50: at most ` +
      `${mostDice} dice of ${mostSides} sides, times ${grouped(mostTimes)}.`,
  );
}

/** An amount as `amountCell` reads it. */
export function amountText(gold: Amount | null): string | number {
  if (gold === null || typeof gold === "number") return gold ?? "";
  const added = gold.plus?.[0]?.amount;
  return `${gold.dice}${added ? signed(added) : ""}${gold.times ? `x${gold.times}` : ""}`;
}
