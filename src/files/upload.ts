import { Refusal } from "../domain/refusal.ts";
import { visible } from "../domain/typed.ts";
import { folded, quoted } from "../domain/words.ts";
import { download, type Link } from "./download.ts";
import { formatAmong } from "./formats.ts";
import { isJson, jsonIn } from "./json.ts";
import { delimitedSheet, sheetOfLines } from "./spreadsheet/csv.ts";
import { markdownSheets } from "./spreadsheet/markdown.ts";
import type { Sheet, Starts } from "./spreadsheet/sheet.ts";
import { workbookSheets } from "./spreadsheet/workbook.ts";
import { decoded, ENCODINGS, type Encoding, sampleIn } from "./text.ts";

/** What makes sense of one kind of upload, however it was saved. */
export interface Reader<T> {
  /** What to upload, to finish "Upload …". */
  readonly wanted: string;
  /** Knows the first row of what is wanted. It picks a text's delimiter, and the sheets of a workbook that fit. */
  readonly starts: Starts;
  /** Of several sheets that fit, one with this in its name comes first. */
  readonly sheetName?: string;
  /** Text in which no row `starts` comes as a sheet with one cell to a line. */
  sheet(sheet: Sheet): T;
  json?(json: unknown): T;
}

/** What the uploader has picked in place of a guess. */
export interface Picks {
  readonly encoding?: string;
  readonly sheet?: string;
}

/** Where the words come from: a file, or a form that they were pasted into. */
export type Source =
  { readonly file: Link; readonly picks?: Picks } | { readonly pasted: string; readonly picks?: Picks };

interface Alternative {
  readonly value: string;
  readonly label: string;
  readonly detail?: string;
  readonly picked: boolean;
}

export interface Reading<T> {
  readonly value: T;
  /** For each thing that had to be guessed, all that it might be. */
  readonly doubts: { readonly [Guessed in keyof Picks]?: readonly Alternative[] };
}

const WORKBOOKS = ["xlsx", "xlsm", "xltx", "xltm"];
const WEB_PAGE = /<(html|table)[\s>]/i;

function readSheet<T>(reader: Reader<T>, sheet: Sheet, isOneOfSeveral: boolean): T {
  try {
    if (sheet.tooLarge) throw new Refusal(sheet.tooLarge);
    return reader.sheet(sheet);
  } catch (error) {
    throw error instanceof Refusal && isOneOfSeveral
      ? new Refusal(`In ${quoted(sheet.name)}: ${error.message}`)
      : error;
  }
}

/** The sheets that fit, or else all of them, the likeliest first. */
function candidates(sheets: readonly Sheet[], { starts, sheetName }: Reader<unknown>): Sheet[] {
  const fitting = sheets.filter(({ rows }) => rows.some(({ texts }) => starts(texts)));
  const named = sheets.filter(({ name }) => sheetName && folded(name).includes(folded(sheetName)));
  return [...new Set([...named, ...(fitting.length > 0 ? fitting : sheets)])];
}

/** Reads the sheet that was picked, or else the first likely one that can be read. */
function readAmong<T>(sheets: readonly Sheet[], reader: Reader<T>, picked: string | undefined): Reading<T> {
  const refusals: Refusal[] = [];
  const isSeveral = sheets.length > 1;
  for (const sheet of picked ? sheets.filter((_, place) => `${place}` === picked) : candidates(sheets, reader)) {
    try {
      const all = sheets.map((each, place) => ({
        value: `${place}`,
        label: visible(each.name) || `Sheet ${place + 1}`,
        picked: each === sheet,
      }));
      return { value: readSheet(reader, sheet, isSeveral), doubts: isSeveral ? { sheet: all } : {} };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error);
    }
  }
  throw refusals[0] ?? new Refusal(`That file is empty. Upload ${reader.wanted}.`);
}

/** What was copied out of a chat may still be in its code block. The fence's line stays, blank, to keep the count. */
function unfenced(text: string): string {
  const inside = text.trimEnd();
  return /^```\w*\n/.test(inside) && inside.endsWith("```") ? inside.slice(inside.indexOf("\n"), -3) : text;
}

function readText<T>(whole: string, reader: Reader<T>, picks: Picks = {}): Reading<T> {
  const text = unfenced(whole.replace(/\r\n?/g, "\n"));
  if (isJson(text)) {
    if (!reader.json) throw new Refusal(`That is a JSON file. Upload ${reader.wanted}.`);
    return { value: reader.json(jsonIn(text)), doubts: {} };
  }
  const tables = markdownSheets(text);
  if (tables.length === 0 && WEB_PAGE.test(text))
    throw new Refusal(`That is a web page's HTML, which I cannot read. Upload ${reader.wanted}.`);
  const sheets = tables.length > 0 ? tables : [delimitedSheet(text, reader.starts) ?? sheetOfLines(text)];
  return readAmong(sheets, reader, picks.sheet);
}

/** The one way from an upload's bytes to what they mean. What the file holds decides, whatever it is called. */
export async function readUpload<T>(bytes: Uint8Array, reader: Reader<T>, picks: Picks = {}): Promise<Reading<T>> {
  if (await formatAmong(WORKBOOKS, bytes, reader.wanted))
    return readAmong(await workbookSheets(bytes), reader, picks.sheet);

  const known = Object.keys(ENCODINGS) as Encoding[];
  const given = known.find((each) => each === picks.encoding);
  const { text, encoding } = decoded(bytes, reader.wanted, given);
  const { value, doubts } = readText(text, reader, picks);
  if (!encoding) return { value, doubts };
  const all = known.map((each) => ({
    value: each,
    label: ENCODINGS[each],
    detail: visible(sampleIn(bytes, each)) || undefined,
    picked: each === encoding,
  }));
  return { value, doubts: { ...doubts, encoding: all } };
}

export const readSource = async <T>(source: Source, reader: Reader<T>): Promise<Reading<T>> =>
  "file" in source
    ? readUpload(await download(source.file), reader, source.picks)
    : readText(source.pasted, reader, source.picks);
