import { plainDigits } from "../../domain/typed.ts";
import { quoted } from "../../domain/words.ts";
import { badCell, cellAt, lettered } from "../spreadsheet/cells.ts";
import { isSummary, notUsed, rowsUnder, type Sheet, type SheetRow } from "../spreadsheet/sheet.ts";
import { diceNamedIn } from "./dice.ts";
import { byWeight, type Entry, type Listing, PARTS_IN_A_WEIGHT } from "./entries.ts";
import {
  type Column,
  columnsOf,
  holdsWeights,
  isNumbering,
  oddsColumn,
  opensWithRange,
  rangeColumns,
  startsTable,
} from "./headings.ts";
import { diceAbove, numberedLine } from "./list.ts";
import { looksLikeDate, rangeCell, rangeIn } from "./ranges.ts";

/** A row's cells as one result. It opens with the first that has words, and the others follow under their headings. */
function resultIn({ texts }: SheetRow, columns: readonly Column[]): string {
  const parts = columns.flatMap(({ place, heading }) => (texts[place] ? { text: texts[place], heading } : []));
  const lead = parts.findIndex(({ text }) => /\p{L}{3}/u.test(text));
  if (parts[lead]?.heading) parts.unshift(...parts.splice(lead, 1));
  return parts.reduce((sofar, { text, heading }, index) => {
    if (index === 0) return text;
    return `${sofar.replace(/\.$/, "")}${heading ? `. ${heading}: ` : ", "}${text}`;
  }, "");
}

function weightAt(row: SheetRow, { place }: Column): number {
  const cell = cellAt(row, place);
  const digits = plainDigits(cell.text);
  if (/^\d{1,6}([.,]\d{1,3})? ?%?$/.test(digits))
    return Math.round(Number.parseFloat(digits.replace(",", ".")) * PARTS_IN_A_WEIGHT);
  throw badCell(cell, "is no weight. Write a number, such as 3 or 25%.");
}

function weighted(rows: readonly SheetRow[], weights: Column, others: readonly Column[]): Listing {
  const results = rows.map((row) => ({
    number: row.number,
    weight: weightAt(row, weights),
    result: resultIn(row, others),
  }));
  const never = results
    .filter(({ weight }) => weight === 0)
    .map(({ number }) => `Row ${number} is left out, as it weighs 0.`);
  const notes = [`The odds follow the column ${quoted(weights.heading)}.`, ...never];
  return { ...byWeight(results.filter(({ weight }) => weight > 0)), notes };
}

/** Each column of ranges with the columns of its results, which follow it unless the table ends with a range. */
function halvesOf(columns: readonly Column[], odds: Column) {
  const ranged = rangeColumns(columns, odds);
  const resultsLead = ranged.at(-1) === columns.at(-1);
  const ownerOf = ({ place }: Column) =>
    resultsLead ? ranged.find((each) => each.place > place) : (ranged.findLast((each) => each.place < place) ?? odds);
  return ranged.map((from) => {
    const own = columns.filter((each) => !ranged.includes(each) && ownerOf(each) === from);
    const to = own.find(({ meaning, ranges }) => meaning === "to" && ranges.length > 0);
    return { from, to, results: own.filter((each) => each !== to) };
  });
}

function ranged(rows: readonly SheetRow[], odds: Column, columns: readonly Column[]): Entry[] {
  const halves = halvesOf(columns, odds);
  return rows.flatMap((row) =>
    halves.flatMap(({ from, to, results }) => {
      const result = resultIn(row, results);
      if (!result && !row.texts[from.place]) return [];
      const start = rangeCell(cellAt(row, from.place));
      const end = to && row.texts[to.place] ? rangeCell(cellAt(row, to.place)) : start;
      return { number: row.number, range: [start[0], end[1]] as const, result };
    }),
  );
}

/** A table that is kept in columns. Undefined if no row starts one. */
export function columnsIn(sheet: Sheet): Listing | undefined {
  const start = sheet.rows.findIndex(({ texts }) => startsTable(texts));
  const [above, first] = [sheet.rows[start - 1], sheet.rows[start]];
  if (!first) return undefined;
  const hasOwnHeadings = above && above.texts.filter(Boolean).length > 1 && !numberedLine(above);
  const header = opensWithRange(first.texts) ? (hasOwnHeadings ? above : undefined) : first;
  const titles = sheet.rows.filter(({ number }) => number < (header ?? first).number);
  const body = header ? rowsUnder(sheet, header) : sheet.rows.slice(start);

  const hasNumbers = body.some(({ texts }) => texts.some((text) => rangeIn(text) || looksLikeDate(text)));
  if (!hasNumbers && sheet.rows.length > 1) return undefined;

  const all = columnsOf(header?.texts ?? [], body);
  const odds = oddsColumn(all);
  if (!odds) return undefined;
  const numbering = all.filter((each) => isNumbering(each, odds));
  const columns = all.filter((each) => !numbering.includes(each));

  // A row that has lost its delimiter, as in `20 Thistle`, is still a row. Any other lone cell is a remark.
  const isLone = (row: SheetRow) => {
    const text = row.texts[odds.place] ?? "";
    const isRunTogether = odds.place === 0 && !holdsWeights(odds) && !looksLikeDate(text) && numberedLine(row);
    return !rangeIn(text) && (row.texts.filter(Boolean).length === 1 || isRunTogether);
  };
  const isTotal = ({ texts }: SheetRow) =>
    texts.some(isSummary) && (holdsWeights(odds) || !rangeIn(texts[odds.place] ?? ""));
  const remarks = body.filter((row) => isLone(row) || isTotal(row));
  const rows = body.filter((row) => !remarks.includes(row));
  const notes = numbering.map(({ place }) => `Column ${lettered(place)} only numbers the rows, and is not used.`);
  if (holdsWeights(odds)) {
    const listing = weighted(
      rows,
      odds,
      columns.filter((each) => each !== odds),
    );
    return { ...listing, notes: [...listing.notes, ...notes, ...notUsed(sheet, [...titles, ...remarks])] };
  }

  const entries = ranged(rows, odds, columns);
  const unused = [...titles, ...remarks].filter((row) => {
    const entry = numberedLine(row);
    const fits =
      entry && entries.some(({ range }) => range[1] + 1 === entry.range[0] || range[0] - 1 === entry.range[1]);
    if (fits) entries.push(entry);
    return !fits;
  });
  const dice = diceNamedIn(odds.heading);
  const { dice: titled, hint = titled } = diceAbove(titles);
  return { entries, dice, hint, notes: [...notes, ...notUsed(sheet, unused)] };
}
