import { decode } from "iconv-lite";
import { chardet } from "jschardet";
import { LIMITS } from "../domain/limits.ts";
import { Refusal } from "../domain/refusal.ts";
import { formatAmong } from "./formats.ts";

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
const GUESSING = { includeEncodings: [...UNICODE, "cp1252"], compatNames: false, maxBytes: LIMITS.uploadBytes };

interface Decoded {
  readonly text: string;
  /** Undefined for Unicode, which is never in doubt. */
  readonly encoding: Encoding | undefined;
}

/** A file's text, in the encoding given or else guessed. `wanted` says what to upload if it has none. */
export function decoded(bytes: Uint8Array, wanted: string, given?: Encoding): Decoded {
  const encoding = given ?? chardet.detect(bytes, GUESSING).encoding;
  if (!encoding) throw new Refusal(`That is not text I can read. Upload ${wanted}, in UTF-8.`);
  const text = decode(bytes, encoding);
  if (!text.trim()) throw new Refusal(`That file is empty. Upload ${wanted}.`);
  return { text, encoding: UNICODE.includes(encoding) ? undefined : (encoding as Encoding) };
}

/** For an upload that can only be plain text. */
export async function textOf(bytes: Uint8Array, wanted: string): Promise<string> {
  await formatAmong([], bytes, wanted);
  return decoded(bytes, wanted).text;
}

const SAMPLE = { before: 12, after: 24 };

/** The words round a file's first letter outside ASCII, as one encoding reads them. */
export function sampleIn(bytes: Uint8Array, encoding: Encoding): string {
  const first = bytes.findIndex((byte) => byte > 0x7f);
  const text = decode(bytes.subarray(Math.max(0, first - SAMPLE.before), first + SAMPLE.after), encoding);
  return /[a-zA-Z]*\P{ASCII}[^\r\n\t,;"]*/u.exec(text.replace(/\ufffd$/, ""))?.[0] ?? "";
}
