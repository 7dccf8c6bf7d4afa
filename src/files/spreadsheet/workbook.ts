import type { CellValue, SheetFilterInfo } from "hucre";
import { readXlsx, streamXlsxRows } from "hucre/xlsx";
import { fromBufferPromise } from "yauzl";
import { LIMITS } from "../../domain/limits.ts";
import { Refusal } from "../../domain/refusal.ts";
import { megabytes } from "../../domain/words.ts";
import { RowGatherer, type Sheet, tooManyCells } from "./sheet.ts";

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

/** The sheets that show. Each is turned down once it has been listed, so that none is loaded whole. */
async function tabsOf(bytes: Uint8Array): Promise<SheetFilterInfo[]> {
  const tabs: SheetFilterInfo[] = [];
  await readXlsx(bytes, {
    sheets(tab) {
      if (!tab.hidden && !tab.veryHidden) tabs.push(tab);
      return false;
    },
  });
  if (tabs.length <= LIMITS.sheets) return tabs;
  throw new Refusal(`That workbook has more than ${LIMITS.sheets} sheets, which is the limit. ${ADVICE}`);
}

function textIn(value: CellValue): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? "";
  // A formula's result may be a hair off the number that the spreadsheet shows.
  return `${typeof value === "number" ? Number(value.toPrecision(15)) : (value ?? "")}`;
}

/** A row at a time, since one cell far from the rest would otherwise cost as much as all those between. */
async function sheetAt(bytes: Uint8Array, tab: SheetFilterInfo): Promise<Sheet> {
  const gatherer = new RowGatherer();
  const sheet = { name: tab.name, rows: gatherer.rows, convention: { decimal: "." } } as const;
  let cells = 0;
  try {
    for await (const { index, values } of streamXlsxRows(bytes, { sheet: tab.index })) {
      cells += values.length;
      if (cells > LIMITS.sheetCells) throw tooManyCells();
      gatherer.add(index + 1, values.map(textIn));
    }
    return sheet;
  } catch (error) {
    // One long sheet, such as a list of spells, does not stand in the way of the others.
    if (error instanceof Refusal) return { ...sheet, tooLarge: error.message };
    throw error;
  }
}

/** The sheets of an .xlsx file that show and hold something. A formula gives its last result. */
export async function workbookSheets(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    await requireSmall(bytes);
    const sheets = await Array.fromAsync(await tabsOf(bytes), (tab) => sheetAt(bytes, tab));
    return sheets.filter(({ rows, tooLarge }) => rows.length > 0 || tooLarge);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(`That workbook is damaged. ${ADVICE}`);
  }
}
