import { CsvError, parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { LIMITS } from "../../domain/limits.ts";
import { Refusal } from "../../domain/refusal.ts";
import { grouped } from "../../domain/words.ts";
import { RowGatherer, type Sheet, type Starts, TITLE_ROWS, tooManyRows } from "./sheet.ts";

/** The least likely to be part of the text comes first. */
const DELIMITERS = ["\t", ";", ",", "|"];
const LENIENT = { record_delimiter: "\n", relax_quotes: true, relax_column_count: true } as const;

/** How much of a file is looked at for its delimiter. */
const OPENING = 100_000;

/** Blank rows cost time too. */
const MOST_LINES = 5 * LIMITS.sheetRows;

/** Where a sheet starts when split by one delimiter, if it splits the next rows too. */
function startWith(text: string, delimiter: string, starts: Starts): number {
  const options = { ...LENIENT, delimiter, to: 2 * TITLE_ROWS, skip_records_with_error: true };
  const rows = parse(text.slice(0, OPENING), options).map((cells) =>
    cells.slice(0, LIMITS.sheetColumns).map((cell) => cell.trim()),
  );
  const start = rows.findIndex((cells) => cells.length > 1 && starts(cells));
  const first = rows
    .slice(start)
    .filter((cells) => cells.some(Boolean))
    .slice(0, 4);
  const isSplit = first.filter((cells) => cells.length > 1).length * 2 >= first.length;
  return start >= 0 && isSplit ? start : Number.POSITIVE_INFINITY;
}

/** Without the empty rows that a spreadsheet writes for every formatted one, perhaps a million of them. */
function withoutBlankEnd(text: string, delimiter: string): string {
  let end = text.length;
  while (end > 0 && `${delimiter}\n `.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf("\n", end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

function requireFewCells(text: string, delimiter: string): void {
  let cells = 0;
  for (let at = text.indexOf(delimiter); at >= 0; at = text.indexOf(delimiter, at + 1)) {
    if (++cells > LIMITS.sheetCells)
      throw new Refusal(
        `That sheet has over ${grouped(LIMITS.sheetCells)} cells, blank ones included, which is the limit.`,
      );
  }
}

/** A CSV or TSV file. The delimiter is the one that gives a first row, since a title or `1,200` would mislead a count. */
export function delimitedSheet(whole: string, starts: Starts): Sheet | undefined {
  const found = DELIMITERS.map((delimiter) => startWith(whole, delimiter, starts));
  const earliest = Math.min(...found);
  const delimiter = DELIMITERS[found.indexOf(earliest)];
  if (!delimiter || !Number.isFinite(earliest)) return undefined;

  const text = withoutBlankEnd(whole, delimiter);
  requireFewCells(text, delimiter);
  const gatherer = new RowGatherer();
  let number = 0;
  try {
    parse(text, {
      ...LENIENT,
      delimiter,
      on_record(cells: string[]) {
        if (++number > MOST_LINES) throw tooManyRows();
        gatherer.add(number, cells);
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Refusal(`Row ${number + 1} has a quotation mark that is never closed. Fix or remove it.`);
  }
  return { name: "", rows: gatherer.rows, convention: { likely: delimiter === ";" ? "." : "," } };
}

export function linesIn(text: string): string[] {
  const lines = text.trimEnd().split("\n", MOST_LINES + 1);
  if (lines.length > MOST_LINES) throw tooManyRows();
  return lines;
}

/** Plain text, one cell to a line. A spreadsheet of one column puts quotation marks round a line with a comma. */
export function sheetOfLines(text: string): Sheet {
  const gatherer = new RowGatherer();
  for (const [index, line] of linesIn(text).entries()) {
    const isQuoted = /^".*"$/.test(line) && !line.slice(1, -1).replaceAll('""', "").includes('"');
    gatherer.add(index + 1, [isQuoted ? line.slice(1, -1).replaceAll('""', '"') : line]);
  }
  return { name: "", rows: gatherer.rows, convention: { likely: "," } };
}

/** A file that Excel opens as UTF-8, and in which no text runs as a formula. */
export const writeCsv = (rows: readonly (readonly (string | number)[])[]): Uint8Array =>
  Buffer.from(
    stringify([...rows], { bom: true, escape_formulas: true, record_delimiter: "windows", quoted_match: "\n" }),
  );
