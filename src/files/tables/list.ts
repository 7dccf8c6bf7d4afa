import { facesOf } from "../../domain/engine/table-dice.ts";
import { Refusal } from "../../domain/refusal.ts";
import { unmarked } from "../spreadsheet/markdown.ts";
import { notUsed, type Sheet, type SheetRow, someOf } from "../spreadsheet/sheet.ts";
import { diceNamedIn } from "./dice.ts";
import { type Entry, evenly, type Listing } from "./entries.ts";
import { RANGE_SOURCE, rangeIn } from "./ranges.ts";

const opening = (separator: string) =>
  new RegExp(`^[([]?(?<range>${RANGE_SOURCE})(?:${separator})(?<result>\\S.*)$`, "is");
const NUMBERED = opening("[.):\\]]+(?: |(?=\\D))| ?[-–—:=|,;] | ");
const DASHED = opening(" [-–—] ");
const BULLET = /^[-*+•‣◦] /;
/** A first line that says what the list is: `# Herbs`, `Herbs:`, `d6 Herbs`, `Result`. */
const TITLE = /^#|:$|^(roll )?\d?d(\d+|%)\b|\(\d?d(\d+|%)\)$|^(results?|finds?|items?)$/i;

const textOf = ({ texts }: SheetRow): string => texts.filter(Boolean).join(", ");

/** A line that opens with its range: `1. Sage`, `01 - 05  Sage`. */
export function numberedLine(row: SheetRow, pattern = NUMBERED): Entry | undefined {
  const { range: written = "", result = "" } = pattern.exec(unmarked(textOf(row).replace(BULLET, "")))?.groups ?? {};
  const range = rangeIn(written);
  return range && { number: row.number, range, result };
}

/** A table that is copied from a web page may come with each cell on a line of its own. */
function loneRange(row: SheetRow): Entry | undefined {
  const range = rangeIn(textOf(row));
  return range && { number: row.number, range, result: "" };
}

/** Where every line holds the number that comes next, as in `1 Snow 3 Moss`, the table was printed in two halves. */
function halves(left: readonly Entry[]): Entry[] | undefined {
  const cut: Entry[] = [];
  const right: Entry[] = [];
  for (const entry of left) {
    const next = ((right.at(-1) ?? left.at(-1))?.range[1] ?? 0) + 1;
    const at = entry.result.search(new RegExp(` 0?${next}(?!\\d)`));
    const other = at > 0 ? numberedLine({ number: entry.number, texts: [entry.result.slice(at + 1)] }) : undefined;
    if (!other && entry !== left.at(-1)) return undefined;
    cut.push(other ? { ...entry, result: entry.result.slice(0, at) } : entry);
    if (other) right.push(other);
  }
  return right.length > 1 ? [...cut, ...right] : undefined;
}

/** Finds the entries among some lines. A line straight under an entry carries it on, and any other is not used. */
function gather<T extends { result: string }>(sheet: Sheet, entryIn: (row: SheetRow) => T | undefined) {
  const entries: T[] = [];
  const unused: SheetRow[] = [];
  const joined: string[] = [];
  let lastUsed = Number.NaN;
  for (const row of sheet.rows) {
    const entry = entryIn(row);
    const last = entries.at(-1);
    const above =
      last?.result === "" || (lastUsed === row.number - 1 && !textOf(row).startsWith("#")) ? last : undefined;
    if (!entry && above?.result) joined.push(`${row.number}`);
    if (entry) entries.push({ ...entry });
    else if (above) above.result += ` ${unmarked(textOf(row))}`;
    else unused.push(row);
    if (entry || above) lastUsed = row.number;
  }
  const joins = `Added to the result above: ${joined.length > 1 ? "lines" : "line"} ${someOf(joined)}.`;
  return { entries, unused, notes: [...(joined.length > 0 ? [joins] : []), ...notUsed(sheet, unused)] };
}

/** The dice named by the lines above a table: firmly where one opens with them, and otherwise as a hint. */
export function diceAbove(rows: readonly SheetRow[]): Pick<Listing, "dice" | "hint"> {
  const last = rows.map((row) => unmarked(textOf(row))).findLast(diceNamedIn) ?? "";
  const dice = diceNamedIn(last);
  return /^(roll )?\d?d[\d%]/i.test(last) ? { dice } : { hint: dice };
}

function numberedList(sheet: Sheet): Listing | undefined {
  const { rows } = sheet;
  // Among lines like `5 - Sage`, `6 - 10 gold coins` is no range.
  const dashed = rows.filter((row) => /^\D/.test(numberedLine(row, DASHED)?.result ?? ""));
  const pattern = dashed.length * 2 > rows.length ? DASHED : NUMBERED;
  const { entries, unused, notes } = gather(
    sheet,
    (row) => loneRange(row) ?? numberedLine(row, pattern) ?? numberedLine(row),
  );
  const [first, second] = entries;
  const runsOn = second && first?.range[1] === second.range[0] - 1 && first.range[0] <= 2;
  if (!first || (entries.length * 2 < rows.length && !runsOn)) return undefined;

  const named = diceAbove(unused.filter(({ number }) => number < first.number));
  // Markdown numbers a list by itself, so every line may say 1.
  const isAllOnes = second && entries.every(({ range }) => range[0] === 1 && range[1] === 1);
  if (isAllOnes) return { ...evenly(entries, named.dice), notes };
  const both = halves(entries);
  return { entries: both ?? entries, ...named, notes: both ? ["Each line is read as two rows.", ...notes] : notes };
}

function bareList(sheet: Sheet): Listing {
  const { rows } = sheet;
  if (rows.length < 2 || rows.every((row) => row.texts.filter(Boolean).length > 1 || /\S[,;]\S/.test(textOf(row)))) {
    throw new Refusal('I found no table in that. It needs a result on each line, or a range and a result: "1-3,Sage".');
  }
  const hasBullets = rows.filter((row) => BULLET.test(textOf(row))).length > 1;
  const isEntry = (row: SheetRow) =>
    hasBullets
      ? BULLET.test(textOf(row))
      : !textOf(row).startsWith("#") && !(row === rows[0] && TITLE.test(textOf(row)));
  const { entries, unused, notes } = gather(sheet, (row) =>
    isEntry(row) ? { number: row.number, result: unmarked(textOf(row).replace(BULLET, "")) } : undefined,
  );
  const { dice, hint } = diceAbove(unused);
  const named = dice ?? (hint && facesOf(hint).length === entries.length ? hint : undefined);
  return {
    ...evenly(entries, named),
    notes: ["The file has no ranges, so I numbered its lines.", ...notes],
  };
}

/** A table that is kept as lines of text, with or without numbers. */
export const listIn = (sheet: Sheet): Listing => numberedList(sheet) ?? bareList(sheet);
