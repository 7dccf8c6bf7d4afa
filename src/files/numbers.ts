import type { Bounds } from "../domain/typed.ts";
import { type Coin, worthOf } from "./coins.ts";
import { badCell, type Cell } from "./spreadsheet.ts";

type Mark = "." | ",";

/** How one file writes its numbers. */
export interface Convention {
  /** The decimal mark, if its numbers show one and only one. */
  readonly decimal: Mark | undefined;
  /** The thousands marks to expect where its numbers show nothing. */
  readonly likely: Mark | undefined;
}

const FORMS: Record<Mark, RegExp> = {
  ".": /^(\d*|[1-9]\d{0,2}(,\d{2,3})*,\d{3}|[1-9]\d{0,2}([ '’]\d{3})+)(\.\d+)?$/,
  ",": /^(\d*|[1-9]\d{0,2}(\.\d{3})+|[1-9]\d{0,2}([ '’]\d{3})+)(,\d+)?$/,
};
const MARKS = [".", ","] as const;
const DIGITS = /[.,]?\d(?:[\d.,'’ ]*\d)?/g;
const AMOUNT = new RegExp(`(${DIGITS.source}) ?(pp|gp|ep|sp|cp|gold|g)?`, "gi");

/** The decimal marks under which some digits make a number. */
const marksFor = (digits: string): Mark[] => MARKS.filter((mark) => FORMS[mark].test(digits));

const valueWith = (digits: string, decimal: Mark): number =>
  Number(
    digits
      .split(decimal)
      .map((part) => part.replace(/\D/g, ""))
      .join("."),
  );

/** `12.5` or `1,200,000` anywhere settles what `1.200` means. Failing that, semicolons go with decimal commas. */
export function conventionOf(cells: readonly Cell[], delimiter: string): Convention {
  const numbers = cells.flatMap(({ text }) => text.normalize("NFKC").match(DIGITS) ?? []);
  const shown = new Set(numbers.map(marksFor).flatMap((marks) => (marks.length === 1 ? marks : [])));
  if (shown.size > 0) return { decimal: shown.size === 1 ? [...shown][0] : undefined, likely: undefined };
  return { decimal: undefined, likely: delimiter === ";" ? "." : "," };
}

function read(digits: string, cell: Cell, { decimal, likely }: Convention): number {
  const [value, other = value] = marksFor(digits).map((mark) => valueWith(digits, mark));
  if (value === undefined || other === undefined) return Number.NaN;
  if (value === other) return value;
  if (decimal) return valueWith(digits, decimal);
  const [small, large] = [Math.min(value, other), Math.max(value, other)];
  // No spreadsheet pads a purse to three decimals, so `1,200` is a thousand and more even among semicolons.
  if (likely && (digits.includes(likely) || /,\d\d0$/.test(digits))) return large;
  throw badCell(cell, `could mean ${large} or ${small}. Write it without the separator, or with two decimals.`);
}

/** A level or a modifier: `3`, `+3`, `−1`, `(1)`, `3.0`. */
export function wholeIn(cell: Cell, what: string, { min, max }: Bounds): number {
  const typed = cell.text
    .normalize("NFKC")
    .replace(/^'| /g, "")
    .replace(/^[−–]|^\((?=\d[\d.,]*\)$)/, "-");
  const value = Number(/^([+-]?\d+)(?:[.,]0+)?\)?$/.exec(typed)?.[1]);
  if (value >= min && value <= max) return value + 0;
  throw badCell(cell, `is no ${what}. Write a whole number from ${min} to ${max}.`);
}

/** A purse in gp, perhaps with a fraction: `1,200 gp`, `12.5`, `3 pp 4 sp`. */
export function goldIn(cell: Cell, convention: Convention, { max }: Bounds): number {
  const text = cell.text.normalize("NFKC").replace(/^['+]/, "");
  const amounts = [...text.matchAll(AMOUNT)];
  const whole =
    /^[ ,+]*$/.test(text.replace(AMOUNT, "")) && (amounts.length === 1 || amounts.every(([, , coin]) => coin));
  const coins = amounts.map(([, digits = "", coin = "gp"]) => {
    const unit = /^g/i.test(coin) ? "gp" : (coin.toLowerCase() as Coin);
    return [unit, read(digits, cell, convention)] as const;
  });
  const gold = worthOf(coins);
  if (whole && coins.length > 0 && gold <= max) return gold;
  throw badCell(cell, `is no amount of gold. Write it like 1200 or 1,200 gp, from 0 to ${max}.`);
}
