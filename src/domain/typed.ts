import { LIMITS } from "./limits.ts";
import { Refusal } from "./refusal.ts";
import { quoted } from "./words.ts";

export interface Bounds {
  readonly min: number;
  readonly max: number;
}

export const MODIFIER: Bounds = { min: -LIMITS.modifier, max: LIMITS.modifier };

/** No number is this long, so the rest need not be looked at. */
const LONGEST_NUMBER = 100;

/** A typed number with ordinary digits, spaces and minus sign, and without the mark that keeps a cell as text. */
export const plainDigits = (typed: string): string =>
  (typed.length > LONGEST_NUMBER ? "?" : typed)
    .normalize("NFKC")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^'/, "")
    .replace(/^[−–]/, "-");

/** A whole number as people and spreadsheets write one: `3`, `+3`, `−1`, `(1)`, `3.0`, `1,200`. Undefined if out of bounds. */
export function wholeIn(typed: string, { min, max }: Bounds): number | undefined {
  const text = plainDigits(typed).replace(/^\((\d[\d.,]*)\)$/, "-$1");
  const [, sign, digits] = /^([+-]?) ?([1-9]\d{0,2}(?:,\d{3})+|\d+)(?:[.,]00?)?$/.exec(text) ?? [];
  const value = Number(`${sign}${digits?.replaceAll(",", "")}`) + 0;
  return value >= min && value <= max ? value : undefined;
}

export function wholeNumber(label: string, typed: string, bounds: Bounds): number {
  const value = wholeIn(typed, bounds);
  if (value !== undefined) return value;
  throw new Refusal(
    `${label} must be a whole number from ${bounds.min} to ${bounds.max}, and ${quoted(typed)} is not.`,
  );
}

/** What takes no room, but for the joiners, selectors and tags that pictures and some scripts are spelt with. */
const INVISIBLE = /(?!\p{Join_Control}|\p{Variation_Selector}|[\u{e0020}-\u{e007f}])\p{Default_Ignorable_Code_Point}/gu;
const BLANKS = /[\s\p{Cc}\u2800]+/gu;
const INK = /[^\s\p{Cf}\p{M}]/u;

/** Users' text on one line, without what is invisible or would garble what follows it. Empty if nothing is left to see. */
export function visible(typed: string): string {
  const text = typed.replace(INVISIBLE, "").replace(BLANKS, " ").trim();
  return INK.test(text) ? text : "";
}

/** The one reader of names, and of other text that must be there. */
export function oneLine(label: string, typed: string, maxLength: number = LIMITS.nameLength): string {
  const text = visible(typed);
  if (!text) throw new Refusal(`${label} cannot be blank.`);
  if (text.length > maxLength) throw new Refusal(`${label} can be at most ${maxLength} characters long.`);
  return text;
}
