import { gzipSync } from "node:zlib";
import { Refusal } from "../../domain/refusal.ts";
import { KINDS, type Kind, type Row } from "../../domain/rows/index.ts";
import { megabytes } from "../../domain/words.ts";
import { isOverweight } from "./bulk.ts";
import { type Archive, type ArchivedEntry, FORMAT } from "./format.ts";
import { VERSION } from "./upgrades/index.ts";

/** Each try aims a little under the limit, so that a second is nearly always the last. */
const MARGIN = 0.95;

interface Contents extends Pick<Archive, "exportedAt" | "name" | "members"> {
  rowsOf(kind: Kind): readonly Row[];
  readonly entries: number;
  readonly newestFirst: Iterable<ArchivedEntry>;
}

/** The most bytes that the file may have, zipped and unzipped. */
export interface Room {
  readonly packed: number;
  readonly unpacked: number;
}

/** The file up to its history. It is put together as bytes, since one string of it all would fill the thread's heap. */
function stateOf({ exportedAt, name, members, rowsOf }: Contents): Buffer {
  const opening = JSON.stringify({ format: FORMAT, version: VERSION, exportedAt, name, members }).slice(0, -1);
  const lists = KINDS.map((kind, place) => {
    const rows = rowsOf(kind).map((row, index) => Buffer.from(`${index > 0 ? "," : ""}${JSON.stringify(row)}`));
    return Buffer.concat([Buffer.from(`${place > 0 ? "," : ""}\n"${kind}":[`), ...rows, Buffer.from("]")]);
  });
  return Buffer.concat([Buffer.from(`${opening},"rows":{`), ...lists, Buffer.from("}")]);
}

/** An entry that is too long to be restored goes in as several. */
function inParts(entry: ArchivedEntry): ArchivedEntry[] {
  const { story } = entry;
  if (story.length < 2 || !isOverweight(entry)) return [entry];
  const half = story.length >> 1;
  return [
    { ...entry, story: story.slice(0, half) },
    { ...entry, story: story.slice(half), rolled: [] },
  ].flatMap(inParts);
}

/** Zips all of a campaign's state, and as much of its latest history as there is room for. */
export function writeArchive(contents: Contents, room: Room) {
  const { entries, newestFirst } = contents;
  const state = stateOf(contents);
  const fileWith = (lines: readonly Buffer[]) =>
    Buffer.concat([
      state,
      Buffer.from(`,"leftOut":${entries - lines.length},"journal":[`),
      ...lines.toReversed(),
      Buffer.from("]}"),
    ]);

  const bare = fileWith([]);
  const bareSize = gzipSync(bare).length;
  let spare = room.unpacked - bare.length;
  if (spare < 0 || bareSize > room.packed) {
    const limit = spare < 0 ? `${megabytes(room.unpacked)} unzipped` : megabytes(room.packed);
    throw new Refusal(
      `Even without its history this campaign is over the limit of ${limit}. Ask whoever hosts the bot for a backup.`,
    );
  }

  const lines: Buffer[] = [];
  for (const entry of newestFirst) {
    const line = Buffer.from(`\n${JSON.stringify(inParts(entry)).slice(1, -1)}${lines.length > 0 ? "," : ""}`);
    spare -= line.length;
    if (spare < 0) break;
    lines.push(line);
  }
  for (;;) {
    const bytes = gzipSync(fileWith(lines));
    if (bytes.length <= room.packed) return { bytes, kept: lines.length, leftOut: entries - lines.length };
    lines.length = Math.floor((MARGIN * lines.length * (room.packed - bareSize)) / (bytes.length - bareSize));
  }
}
