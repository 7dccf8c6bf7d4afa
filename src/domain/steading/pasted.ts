import { LIMITS } from "../limits.ts";
import { oneLine } from "../typed.ts";
import type { Label } from "./labels.ts";

/** The most that Discord lets anyone type into one field of a form. */
export const PASTE_LENGTH = 4000;

const BULLET = /^(?:[-*•]|\d+[.)])\s+/;
const NOTE_MARK = /:\s|\s[-–—]\s|\t/;

/** Splits at these marks wherever they are outside brackets. */
const splitAt = (marks: string, text: string): string[] =>
  (text.match(new RegExp(`(?:\\([^()\\n]*\\)|[^${marks}])+`, "g")) ?? []).map((part) => part.trim()).filter(Boolean);

/** A command's option holds no line breaks, so a semicolon is one too. */
export const linesOf = (text: string): string[] => splitAt(";\\n", text).map((line) => line.replace(BULLET, ""));

/** Commas part the entries of a line, unless they all lie in one entry's note. */
function entriesOn(line: string): string[] {
  const [name = "", ...notes] = line.replace(/\([^()]*\)/g, "").split(NOTE_MARK);
  if (notes.length === 1 && !name.includes(",")) return [line];
  return splitAt(",", line).map((entry, place) => (place > 0 ? entry.replace(/^and\s+/, "") : entry));
}

export const entriesIn = (text: string): string[] => linesOf(text).flatMap(entriesOn);

/** `Cerys`, `Cerys: midwife` or `Cerys (midwife)`, or two cells of a spreadsheet. */
export function labelIn(entry: string): Label {
  const bracketed = entry.match(/^([^():]+)\s\(([^()]+)\)$/)?.slice(1);
  const [name = "", ...notes] = bracketed ?? entry.split(NOTE_MARK);
  return {
    name: oneLine(`The name that starts "${name.slice(0, 20)}"`, name),
    note: notes.length > 0 ? oneLine(`The note on ${name}`, notes.join(": "), LIMITS.remarkLength) : null,
  };
}
