import type { Range } from "../../domain/engine/table.ts";
import { badCell, type Cell } from "../spreadsheet/cells.ts";

const NUMBER = String.raw`(\d{1,4})`;
const SPAN = ` ?(?:[-‐‑–—−~]|to|\\.\\.\\.?|…) ?${NUMBER}`;
const OR_MORE = String.raw`( ?\+| (?:or|and) (?:more|higher|above|over|up))`;
const OR_LESS = "( (?:or|and) (?:less|lower|below|under)| ?[-−]$)";

/** For use inside other patterns. */
export const RANGE_SOURCE = `(?:([≤≥]|[<>]=?) ?)?${NUMBER}(?:[.,]00?(?!\\d))?(?:${SPAN}|${OR_MORE}|${OR_LESS})?%?`;
const RANGE = new RegExp(`^'?${RANGE_SOURCE}[.):]?$`, "i");

/** As spreadsheets shorten them, in the commoner languages of Europe. */
const MONTHS =
  "jan janv ene gen feb fev fév févr mar mars mär mrz mrt apr avr abr may mai mag mei jun juin giu jul juil lug aug août ago sep sept set oct okt ott out nov dec dez déc dic";
const MONTH = `(${MONTHS.replaceAll(" ", "|")})\\.?`;
const DATE = new RegExp(
  String.raw`^(\d+[-/. ]+\d+[-/.]\d+( [\d:]+)?|\d+[/.]\d+\.?|\d+[-/. ]+${MONTH}([-/ ]\d+)?|${MONTH}[-/ ]\d+|[34]\d{4})$`,
  "i",
);

/** `7`, `1-3`, `97–00`, `≤5`, `21+`. An open end is infinite. */
export function rangeIn(text: string): Range | undefined {
  const [, sign, first, last, orMore, orLess] = RANGE.exec(text.slice(0, 40).normalize("NFKC")) ?? [];
  if (first === undefined) return undefined;
  // A d100 shows its highest face as 00.
  const face = (digits: string) => (digits === "00" ? 100 : digits === "000" ? 1000 : Number(digits));
  const from = last ? Number(first) : face(first);
  if (orLess || /[≤<]/.test(sign ?? "")) return [Number.NEGATIVE_INFINITY, sign === "<" ? from - 1 : from];
  if (orMore || sign) return [sign === ">" ? from + 1 : from, Number.POSITIVE_INFINITY];
  return [from, last ? face(last) : from];
}

export const looksLikeDate = (text: string): boolean => text.length < 40 && DATE.test(text);

export function rangeCell(cell: Cell): Range {
  const range = rangeIn(cell.text);
  if (range) return range;
  throw looksLikeDate(cell.text)
    ? badCell(cell, 'looks like a range that the spreadsheet turned into a date. Type it again as "1 to 3".')
    : badCell(cell, "is no range. Write it like 7, 1-3 or 21+.");
}
