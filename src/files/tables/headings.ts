import { flawIn, type Range } from "../../domain/engine/table.ts";
import { headingKey, type SheetRow } from "../spreadsheet/sheet.ts";
import { diceNamedIn } from "./dice.ts";
import { looksLikeDate, rangeIn } from "./ranges.ts";

const HEADINGS = {
  roll: /^(?!result$)(?=.)(rolls?|range|die|dice|d)?(roll|range|result)?(\d?[dw]\d+){0,2}(roll|result|total|prof\w*)?$/,
  from: /^(range|roll)?(from|min|low|start)(imum|roll)?$/,
  to: /^(range|roll)?(to|max|high|end)(imum|roll)?$/,
  weight: /^(weight(s|ing)?|odds|chance|probability|likelihood|frequency)$/,
  numbering: /^(id|no|nr|num|number|index|row|entry)$/,
};
type Meaning = keyof typeof HEADINGS;

function meaningOf(heading: string): Meaning | undefined {
  if (heading === "#") return "numbering";
  if (heading === "%") return "weight";
  const key = headingKey(heading);
  return (Object.keys(HEADINGS) as Meaning[]).find((meaning) => HEADINGS[meaning].test(key));
}

/** A table with no heading that we know starts at its first range. */
export function opensWithRange(texts: readonly string[]): boolean {
  const [first = "", second] = texts.filter(Boolean);
  return second !== undefined && (rangeIn(first) !== undefined || looksLikeDate(first));
}

export const startsTable = (texts: readonly string[]): boolean =>
  opensWithRange(texts) ||
  (texts.filter(Boolean).length > 1 && texts.some((text) => ![undefined, "to"].includes(meaningOf(text))));

export interface Column {
  readonly place: number;
  readonly heading: string;
  readonly meaning: Meaning | undefined;
  /** Its ranges, lowest first, if most of its cells are ranges. */
  readonly ranges: readonly Range[];
}

/** Each column that holds anything. */
export function columnsOf(headings: readonly string[], body: readonly SheetRow[]): Column[] {
  const width = Math.max(headings.length, ...body.map(({ texts }) => texts.length));
  const full = body.filter(({ texts }) => texts.filter(Boolean).length > 1);
  return [...Array(width).keys()].flatMap((place) => {
    const heading = headings[place] ?? "";
    const texts = full.flatMap((row) => row.texts[place] || []);
    const ranges = texts.map(rangeIn).filter((range) => range !== undefined);
    const isRanged = (ranges.length + texts.filter(looksLikeDate).length) * 2 > texts.length;
    const column = {
      place,
      heading,
      meaning: meaningOf(heading),
      ranges: isRanged ? ranges.sort((a, b) => a[0] - b[0]) : [],
    };
    return heading || texts.length > 0 ? column : [];
  });
}

const isRanged = ({ ranges }: Column): boolean => ranges.length > 0;
const hasSpans = ({ ranges }: Column): boolean => ranges.some(([from, to]) => from !== to);
const isWhole = (column: Column): boolean => isRanged(column) && !flawIn(column.ranges);

/** The column that decides the odds. One that only counts the rows gives way to any other. */
export function oddsColumn(columns: readonly Column[]): Column | undefined {
  const rolls = columns.filter(({ meaning }) => meaning === "roll" || meaning === "from");
  const first = columns.find(isRanged);
  const spanned = columns.find((each) => hasSpans(each) && isWhole(each) && (each.ranges[0]?.[0] ?? 0) <= 3);
  const weights = columns.find(({ meaning }) => meaning === "weight");
  return (
    rolls.find(isRanged) ?? (first && hasSpans(first) ? first : spanned) ?? weights ?? first ?? rolls[0] ?? columns[0]
  );
}

export const holdsWeights = (column: Column): boolean => column.meaning === "weight" && !hasSpans(column);

/** The columns of ranges, of which a table that is printed in two or more halves has several. */
export function rangeColumns(columns: readonly Column[], first: Column): Column[] {
  const found = [first];
  for (const column of columns.filter((each) => each.place > first.place && isRanged(each) && each.meaning !== "to")) {
    const end = found.at(-1)?.ranges.at(-1)?.[1] ?? 0;
    const isRepeat = column.heading !== "" && headingKey(column.heading) === headingKey(first.heading);
    const carriesOn =
      isWhole(column) && column.ranges[0]?.[0] === end + 1 && column.place > (found.at(-1)?.place ?? 0) + 1;
    const isAnotherTable = column.meaning === "roll" && diceNamedIn(column.heading) !== undefined && isWhole(column);
    const mayBeRoll =
      column.heading === "" ||
      column.meaning === "roll" ||
      (first.heading !== "" && column.heading.startsWith(first.heading));
    if (isRepeat || (column !== columns.at(-1) && ((carriesOn && mayBeRoll) || isAnotherTable))) found.push(column);
  }
  return found;
}

/** Whether a column only counts the rows. */
export const isNumbering = (column: Column, odds: Column): boolean =>
  column !== odds &&
  (column.meaning === "numbering" || column.heading === "") &&
  column.place < odds.place &&
  isWhole(column) &&
  !hasSpans(column);
