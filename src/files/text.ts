import { isUtf8 } from "node:buffer";
import { detect } from "chardet";
import { fileTypeFromBuffer } from "file-type";
import { decode, encodingExists } from "iconv-lite";
import { Refusal } from "../domain/refusal.ts";

const WORKBOOKS = ["xlsx", "xlsm", "ods", "cfb"];

/** A file's text, in whatever encoding it was saved. `wanted` says what to upload in place of any other kind of file. */
export async function textOf(bytes: Uint8Array, wanted: string): Promise<string> {
  const type = await fileTypeFromBuffer(bytes);
  // UTF-16's byte-order mark is also how MPEG audio begins.
  if (type && type.mime !== "audio/mpeg") {
    const kind = WORKBOOKS.includes(type.ext) ? "an Excel or other office" : `a .${type.ext}`;
    throw new Refusal(`That is ${kind} file, which I cannot open. Upload ${wanted}.`);
  }

  // chardet scores English prose with an accent or two higher as Latin-1 than as the valid UTF-8 that it is.
  const encoding = isUtf8(bytes) ? "utf-8" : detect(bytes);
  const text = encoding && encodingExists(encoding) ? decode(bytes, encoding) : undefined;
  if (bytes.length === 0 || text?.trim() === "") throw new Refusal(`That file is empty. Upload ${wanted}.`);
  if (!text || text.includes("\0")) throw new Refusal(`That is not text I can read. Upload ${wanted}, in UTF-8.`);
  return text;
}

export { quoted } from "../domain/words.ts";
