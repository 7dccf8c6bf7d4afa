import { fileTypeFromBuffer } from "file-type";
import { decode } from "iconv-lite";
import { chardet } from "jschardet";
import { Refusal } from "../domain/refusal.ts";

const UNICODE = ["ascii", "utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"];

/** The older encodings that an uploader can pick. */
export const ENCODINGS = {
  cp1252: "Western European",
  cp1250: "Central European",
  cp1251: "Cyrillic",
  macintosh: "Mac Roman",
  cp1253: "Greek",
  cp1254: "Turkish",
  cp1257: "Baltic",
  cp1255: "Hebrew",
  cp1256: "Arabic",
  cp850: "DOS",
  cp932: "Japanese",
  gb18030: "Simplified Chinese",
  big5hkscs: "Traditional Chinese",
  cp949: "Korean",
} as const;
export type Encoding = keyof typeof ENCODINGS;

/** A few names are too little to tell the older encodings apart, so only the commonest of them is ever guessed. */
const GUESSED = [...UNICODE, "cp1252"];

const OFFICE = ["ods", "cfb"];

export interface Decoded {
  readonly text: string;
  /** Undefined for Unicode, which is never in doubt. */
  readonly encoding: Encoding | undefined;
}

/** A file's text, in the encoding given or else guessed. `wanted` says what to upload in place of any other kind of file. */
export async function decoded(bytes: Uint8Array, wanted: string, given?: Encoding): Promise<Decoded> {
  const type = await fileTypeFromBuffer(bytes);
  // UTF-16's byte-order mark is also how MPEG audio begins.
  if (type && type.mime !== "audio/mpeg") {
    const kind = OFFICE.includes(type.ext) ? "an OpenDocument, older Excel or password-protected" : `a .${type.ext}`;
    throw new Refusal(`That is ${kind} file, which I cannot open. Upload ${wanted}.`);
  }

  const options = { includeEncodings: GUESSED, compatNames: false, maxBytes: bytes.length || 1 };
  const encoding = given ?? chardet.detect(bytes, options).encoding;
  const text = encoding && decode(bytes, encoding);
  if (bytes.length === 0 || text?.trim() === "") throw new Refusal(`That file is empty. Upload ${wanted}.`);
  if (!text || text.includes("\0")) throw new Refusal(`That is not text I can read. Upload ${wanted}, in UTF-8.`);
  return { text, encoding: UNICODE.includes(encoding) ? undefined : (encoding as Encoding) };
}

export const textOf = async (bytes: Uint8Array, wanted: string): Promise<string> => (await decoded(bytes, wanted)).text;

const SAMPLE = { before: 12, after: 24 };

/** The words round a file's first letter outside ASCII, as one encoding reads them. */
export function sampleIn(bytes: Uint8Array, encoding: Encoding): string {
  const first = bytes.findIndex((byte) => byte > 0x7f);
  const text = decode(bytes.subarray(Math.max(0, first - SAMPLE.before), first + SAMPLE.after), encoding);
  return /[a-zA-Z]*\P{ASCII}[^\r\n\t,;"]*/u.exec(text.replace(/\ufffd$/, ""))?.[0] ?? "";
}
