import { LIMITS } from "./limits.ts";
import { Refusal } from "./refusal.ts";

export interface Bounds {
  readonly min: number;
  readonly max: number;
}

export const MODIFIER: Bounds = { min: -LIMITS.modifier, max: LIMITS.modifier };

/** Reads a whole number as a person types one into a form: `3`, `+3`, `−1`, `1,200 gp`. */
export function wholeNumber(label: string, typed: string, { min, max }: Bounds): number {
  const digits = typed.replace(/\s|gp\s*$/gi, "").replace(/^[−–]/, "-");
  const value = /^[+-]?(\d+|\d{1,3}(,\d{3})+)$/.test(digits) ? Number(digits.replaceAll(",", "")) : Number.NaN;
  if (value >= min && value <= max) return value === 0 ? 0 : value;
  throw new Refusal(`${label} must be a whole number from ${min} to ${max}, and "${typed}" is not.`);
}

/** Users' text on one line, without the control and direction characters that would garble what follows it. */
export function oneLine(label: string, typed: string, maxLength: number = LIMITS.nameLength): string {
  const text = typed.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ").trim();
  if (!/[^\s\p{Cf}]/u.test(text)) throw new Refusal(`${label} cannot be blank.`);
  if (text.length > maxLength) throw new Refusal(`${label} can be at most ${maxLength} characters long.`);
  return text;
}
