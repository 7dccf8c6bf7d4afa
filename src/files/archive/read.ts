import { gunzipSync } from "node:zlib";
import { fileTypeFromBuffer } from "file-type";
import * as z from "zod";
import type { Roll } from "../../domain/engine/roll.ts";
import { LIMITS } from "../../domain/limits.ts";
import { Refusal } from "../../domain/refusal.ts";
import { DEFAULT_SETTINGS } from "../../domain/rows/campaign.ts";
import { type Columns, KINDS } from "../../domain/rows/index.ts";
import { megabytes } from "../../domain/words.ts";
import { quoted, textOf } from "../text.ts";
import { damaged } from "./damage.ts";
import { type Archive, archive, FORMAT } from "./format.ts";
import { bringUpToDate, VERSION } from "./upgrades/index.ts";
import type { OldArchive } from "./upgrades/upgrade.ts";

const WANTED = "the .json.gz file that /campaign export gave you";

const MOST_THROWS = 100_000;

const label = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });

function gunzipped(bytes: Uint8Array): string {
  try {
    return gunzipSync(bytes, { maxOutputLength: LIMITS.unpackedBytes }).toString();
  } catch (error) {
    if (!(error instanceof RangeError)) throw damaged("it is cut short or garbled, and will not unzip");
    throw new Refusal(`That file unzips to over ${megabytes(LIMITS.unpackedBytes)}, which no export does.`);
  }
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (text.slice(0, 100).includes(`"${FORMAT}"`)) throw damaged("its JSON is cut short or garbled");
    return undefined;
  }
}

/** Odds are found by trying every throw, so dice far beyond any rule's would stall the bot. */
function isThrowable({ dice, plus = [] }: Roll): boolean {
  const notations = [dice, ...plus.flatMap(({ amount }) => (typeof amount === "string" ? amount : []))];
  let throws = 1;
  for (const notation of notations) {
    const [count = 0, sides = 0] = notation.split("d").map(Number);
    if (count < 1 || sides < 1) return false;
    throws *= Math.max(2, sides) ** count;
  }
  return throws <= MOST_THROWS;
}

/** The database checks every other reference as the rows are written. These are those that it has no key for. */
function requireWhole({ members, rows }: Archive): void {
  if (rows.settings.length !== 1 || rows.settings[0]?.id !== DEFAULT_SETTINGS.id)
    throw damaged("its settings are missing");
  if (rows.characters.length > LIMITS.charactersPerCampaign) {
    throw damaged(`it has more than ${LIMITS.charactersPerCampaign} characters`);
  }
  const users = members.flatMap(({ userId }) => userId ?? []);
  const memberIds = new Set(members.map(({ id }) => id));
  if (memberIds.size < members.length || new Set(users).size < users.length) throw damaged("a member is in it twice");

  const known = { memberId: memberIds, characterId: new Set(rows.characters.map(({ id }) => id)) };
  for (const kind of KINDS) {
    for (const row of rows[kind] as Columns[]) {
      for (const [column, ids] of Object.entries(known)) {
        const id = row[column];
        if (typeof id === "string" && !ids.has(id)) throw damaged(`the ${column} of ${kind} ${row.id} names nobody`);
      }
    }
  }
  const stuck = rows.procedures.find(({ open, queue }) => open !== queue.length > 0);
  if (stuck) throw damaged(`${quoted(stuck.title)} is neither finished nor open`);
  const rigged = rows.procedures.find(({ tape }) => !Object.values(tape.rolls).every(({ roll }) => isThrowable(roll)));
  if (rigged) throw damaged(`${quoted(rigged.title)} rolls dice that no rule calls for`);
}

/** Reads an export, zipped or not, or says why it cannot be restored. */
export async function readArchive(bytes: Uint8Array): Promise<Archive> {
  const isZipped = (await fileTypeFromBuffer(bytes.subarray(0, 3)))?.ext === "gz";
  const json = parsed(isZipped ? gunzipped(bytes) : await textOf(bytes, WANTED));

  const version = label.safeParse(json).data?.version;
  if (version === undefined) {
    throw new Refusal(`That is not an Overwinter export. Upload ${WANTED}, or use /character import for characters.`);
  }
  if (version > VERSION) {
    throw new Refusal(
      `That export is from a newer Overwinter (format ${version}; this one reads ${VERSION}). Ask whoever hosts the bot to upgrade it.`,
    );
  }
  try {
    bringUpToDate(json as OldArchive, version);
  } catch {
    throw damaged(`it is not laid out as format ${version} is`);
  }
  const { data, error } = archive.safeParse(json);
  if (error) {
    const [issue] = error.issues;
    throw damaged(`${issue?.path.join(".")} is wrong (${issue?.message})`.slice(0, 300));
  }
  requireWhole(data);
  return data;
}
