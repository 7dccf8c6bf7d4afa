import { fileTypeFromBuffer } from "file-type";
import { Refusal } from "../domain/refusal.ts";

const OFFICE = ["ods", "cfb"];

/** Which of some formats a file is in, or undefined for plain text. Any other is refused, with what to upload instead. */
export async function formatAmong(formats: readonly string[], bytes: Uint8Array, wanted: string) {
  const type = await fileTypeFromBuffer(bytes);
  // UTF-16's byte-order mark is also how MPEG audio begins.
  if (!type || type.mime === "audio/mpeg") return undefined;
  if (formats.includes(type.ext)) return type.ext;
  const kind = OFFICE.includes(type.ext) ? "an OpenDocument, older Excel or password-protected" : `a .${type.ext}`;
  throw new Refusal(`That is ${kind} file, which I cannot open. Upload ${wanted}.`);
}
