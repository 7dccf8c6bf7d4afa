import { flawIn, type Range } from "../domain/engine/table.ts";
import { LIMITS } from "../domain/limits.ts";
import { Refusal } from "../domain/refusal.ts";
import { FACES } from "../domain/rows/winter-turn.ts";
import { oneLine } from "../domain/typed.ts";
import { badCell, type Cell, cellAt, headingKey, readSpreadsheet, type SheetRow } from "./spreadsheet.ts";

export interface UploadedRow {
  readonly range: Range;
  readonly result: string;
}

const ROLL = /^(roll|range|die|dice|total|number|d)?(roll|result)?(\d*d\d+)?(roll|result|prof\w*)?$/;
const [FROM, TO] = [/^(from|min|low)$/, /^(to|max|high)$/];
const RANGE =
  /^'?(\d{1,4})(?:[.,]0+)?(?: ?(?:[-‐‑–—−]|to|\.\.) ?(\d{1,4})|( ?\+| or (?:more|higher))|( or (?:less|lower)))?$/i;
const DATE =
  /^\d+[-/. ]+\d+[-/.]|^\d+[/.]\d+\.?$|^\d+[-/. ]+\p{L}{3,}\.?([-/ ]\d+)?$|^\p{L}{3,4}\.?[-/ ]\d+$|^[34]\d{4}$/u;

const isRollHeading = (text: string): boolean => {
  const key = headingKey(text);
  return key !== "" && key !== "result" && (ROLL.test(key) || FROM.test(key));
};

const isHeader = (texts: readonly string[]): boolean => texts.some(isRollHeading) && texts.filter(Boolean).length > 1;

/** A table with no heading that we know starts at its first range. */
function opensWithRange(texts: readonly string[]): boolean {
  const [first = "", second] = texts.filter(Boolean);
  return second !== undefined && (RANGE.test(first) || DATE.test(first));
}

function rangeIn(cell: Cell): Range {
  const [, from, to = from, orMore, orLess] = RANGE.exec(cell.text) ?? [];
  if (from === undefined) {
    throw DATE.test(cell.text)
      ? badCell(cell, 'looks like a range that the spreadsheet turned into a date. Type it again as "1 to 3".')
      : badCell(cell, "is no range. Write it like 7, 1-3 or 21+.");
  }
  // A d100 shows its highest face as 00.
  const face = (digits?: string) => (digits === "00" ? 100 : Number(digits));
  return [orLess ? 1 : face(from), orMore ? Number.POSITIVE_INFINITY : face(to)];
}

/** Reads a table of ranges and results. Columns after the first result are added to it. */
export function readRollTable(text: string): UploadedRow[] {
  const sheet = readSpreadsheet(text, (texts) => isHeader(texts) || opensWithRange(texts), LIMITS.sheetRows);
  if (!sheet)
    throw new Refusal('I found no table in that file. It needs a range and a result in each row: "1-3,Sage".');
  const headings = opensWithRange(sheet.first.texts) ? [] : sheet.first.texts;
  const from = headings.length > 0 ? headings.findIndex(isRollHeading) : sheet.first.texts.findIndex(Boolean);
  const to = headings.findIndex((heading) => TO.test(headingKey(heading)));

  function rowIn(row: SheetRow): UploadedRow & { number: number } {
    const start = rangeIn(cellAt(row, from));
    const end = row.texts[to] ? rangeIn(cellAt(row, to)) : start;
    const parts = row.texts.flatMap((part, column) =>
      part && column !== from && column !== to ? [{ part, heading: headings[column] }] : [],
    );
    const result = parts
      .map(({ part, heading }, index) => (index === 0 ? part : heading ? `. ${heading}: ${part}` : `, ${part}`))
      .reduce((sofar, part) => sofar.replace(/\.$/, "") + part, "");
    const range = [start[0], end[1]] as const;
    return { number: row.number, range, result: oneLine(`Row ${row.number}: the result`, result, LIMITS.noteLength) };
  }

  const body = headings.length > 0 ? sheet.rest : [sheet.first, ...sheet.rest];
  const isRemark = ({ texts }: SheetRow) => texts.filter(Boolean).length === 1 && !RANGE.test(texts[from] ?? "");
  // A remark under the table is no row. One inside it may be a row that has lost its range.
  const rows = body.slice(0, body.findLastIndex((row) => !isRemark(row)) + 1).map(rowIn);
  if (rows.length === 0) throw new Refusal("That sheet has headings, but no rows under them.");

  rows.sort((a, b) => a.range[0] - b.range[0]);
  for (const [index, { number, range }] of rows.entries()) {
    const above = rows[index - 1];
    const [alone, together] = [flawIn([range]), above && flawIn([above.range, range])];
    if (alone) throw new Refusal(`Row ${number}: ${alone}. Put the lower number first.`);
    if (above && together)
      throw new Refusal(`Rows ${above.number} and ${number}: ${together}. Give each number one row.`);
  }
  const [lowest, highest] = [rows[0]?.range[0], rows.at(-1)?.range.findLast(Number.isFinite) ?? 0];
  if (lowest !== FACES.min)
    throw new Refusal(`The table starts at ${lowest}. It is rolled with one die, so start it at 1.`);
  if (highest > FACES.max) throw new Refusal(`The table runs to ${highest}, and the limit is ${FACES.max}.`);
  // A total past the end takes the last row, so `21+` needs no end of its own.
  return rows.map(({ range: [first, last], result }) => ({ range: [first, Math.min(last, highest)], result }));
}
