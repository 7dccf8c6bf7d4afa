import { gunzipSync } from "node:zlib";
import * as z from "zod";
import { LIMITS } from "../../domain/limits.ts";
import { Refusal } from "../../domain/refusal.ts";
import { megabytes } from "../../domain/words.ts";
import { formatAmong } from "../formats.ts";
import { decoded } from "../text.ts";
import { isDense } from "./bulk.ts";
import { checked, listsIn } from "./check.ts";
import { damaged } from "./damage.ts";
import { type Archive, FORMAT } from "./format.ts";
import { bringUpToDate, VERSION } from "./upgrades/index.ts";

const WANTED = "the .json.gz file that /campaign export gave you";

const label = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });

function gunzipped(bytes: Uint8Array): string {
  // In one chunk, since joining several would hold it all twice.
  const options = { maxOutputLength: LIMITS.unpackedBytes, chunkSize: LIMITS.unpackedBytes + 1 };
  try {
    return new TextDecoder().decode(gunzipSync(bytes, options));
  } catch (error) {
    if (!(error instanceof RangeError)) throw damaged("it is cut short or garbled, and will not unzip");
    throw new Refusal(`That file unzips to over ${megabytes(LIMITS.unpackedBytes)}, which no export does.`);
  }
}

function parsed(text: string): unknown {
  if (isDense(text)) throw new Refusal(`That file is packed with more items than any export holds. Upload ${WANTED}.`);
  try {
    return JSON.parse(text);
  } catch {
    if (text.slice(0, 100).includes(`"${FORMAT}"`)) throw damaged("its JSON is cut short or garbled");
    return undefined;
  }
}

/** Reads an export, zipped or not, or says why it cannot be restored. */
export async function readArchive(bytes: Uint8Array): Promise<Archive> {
  const isZipped = await formatAmong(["gz"], bytes, WANTED);
  const json = parsed(isZipped ? gunzipped(bytes) : decoded(bytes, WANTED).text);

  const version = label.safeParse(json).data?.version;
  if (version === undefined) {
    throw new Refusal(`That is not an Overwinter export. Upload ${WANTED}, or use /character import for characters.`);
  }
  if (version > VERSION) {
    throw new Refusal(
      `That export is from a newer Overwinter (format ${version}; this one reads ${VERSION}). Ask whoever hosts the bot to upgrade it.`,
    );
  }
  const lists = listsIn(json);
  try {
    bringUpToDate(lists, version);
  } catch {
    throw damaged(`it is not laid out as format ${version} is`);
  }
  return checked(json, lists);
}
