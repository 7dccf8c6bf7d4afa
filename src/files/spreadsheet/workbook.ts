import type { Cell, CellValue } from "hucre";
import { readXlsx } from "hucre/xlsx";
import { fromBufferPromise } from "yauzl";
import { LIMITS } from "../../domain/limits.ts";
import { Refusal } from "../../domain/refusal.ts";
import { megabytes } from "../../domain/words.ts";
import { RowGatherer, type Sheet } from "./sheet.ts";

const ADVICE = "Copy the sheet that I should read into a new workbook, or save it as CSV.";
const MOST_PARTS = 1000;

/** Unzips each part and keeps nothing. One that outgrows its stated size fails here, before it can fill the memory. */
async function requireSmall(bytes: Uint8Array): Promise<void> {
  const zip = await fromBufferPromise(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  let size = 0;
  for await (const entry of zip.eachEntry()) {
    size += entry.uncompressedSize;
    if (size > LIMITS.workbookBytes || zip.entryCount > MOST_PARTS) {
      throw new Refusal(
        `That workbook unpacks to over ${megabytes(LIMITS.workbookBytes)} or ${MOST_PARTS} parts, which is the limit. ${ADVICE}`,
      );
    }
    for await (const _ of await zip.openReadStreamPromise(entry));
  }
}

async function opened(bytes: Uint8Array) {
  let count = 0;
  try {
    await requireSmall(bytes);
    return await readXlsx(bytes, {
      // As a grid, one cell far from the rest would cost as much as all those between.
      sparse: true,
      sheets({ hidden, veryHidden }) {
        if (hidden || veryHidden) return false;
        if (++count <= LIMITS.sheets) return true;
        throw new Refusal(`That workbook has more than ${LIMITS.sheets} sheets, which is the limit. ${ADVICE}`);
      },
    });
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(`That workbook is damaged. ${ADVICE}`);
  }
}

function textIn(value: CellValue): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? "";
  // A formula's result may be a hair off the number that the spreadsheet shows.
  return `${typeof value === "number" ? Number(value.toPrecision(15)) : (value ?? "")}`;
}

/** The rows that hold something, from cells that are filed in order under `row,column`. */
function* rowsAmong(cells: ReadonlyMap<string, Cell>): Generator<[number: number, texts: string[]]> {
  let [number, texts] = [0, [] as string[]];
  for (const [place, { value }] of cells) {
    const text = textIn(value);
    if (!text.trim()) continue;
    const [row = 0, column = 0] = place.split(",").map(Number);
    if (row + 1 !== number) {
      yield [number, texts];
      [number, texts] = [row + 1, []];
    }
    while (texts.length < column) texts.push("");
    texts[column] = text;
  }
  yield [number, texts];
}

/** The sheets of an .xlsx file that show and hold something. A formula gives its last result. */
export async function workbookSheets(bytes: Uint8Array): Promise<Sheet[]> {
  return (await opened(bytes)).sheets.flatMap(({ name, cells = new Map() }) => {
    const gatherer = new RowGatherer();
    const sheet = { name, rows: gatherer.rows, convention: { decimal: "." } } as const;
    try {
      for (const [number, texts] of rowsAmong(cells)) gatherer.add(number, texts);
    } catch (error) {
      // One long sheet, such as a list of spells, does not stand in the way of the others.
      if (error instanceof Refusal) return { ...sheet, tooLarge: error.message };
      throw error;
    }
    return sheet.rows.length > 0 ? sheet : [];
  });
}
