import { gzipSync } from "node:zlib";
import { Refusal } from "../../domain/refusal.ts";
import { megabytes } from "../../domain/words.ts";
import { type Archive, type ArchivedEntry, FORMAT } from "./format.ts";
import { VERSION } from "./upgrades/index.ts";

/** Each try aims a little under the limit, so that a second is nearly always the last. */
const MARGIN = 0.95;

interface Contents extends Pick<Archive, "exportedAt" | "name" | "members"> {
  readonly rows: object;
  readonly entries: number;
  readonly newestFirst: Iterable<ArchivedEntry>;
}

/** The most bytes that the file may have, zipped and unzipped. */
export interface Room {
  readonly packed: number;
  readonly unpacked: number;
}

/** Zips all of a campaign's state, and as much of its latest history as there is room for. */
export function writeArchive({ entries, newestFirst, ...state }: Contents, room: Room) {
  const opening = JSON.stringify({ format: FORMAT, version: VERSION, ...state }).slice(0, -1);
  const textWith = (lines: readonly string[]) =>
    `${opening},"leftOut":${entries - lines.length},"journal":[${lines.toReversed().join(",\n")}]}`;

  const bare = textWith([]);
  const bareSize = gzipSync(bare).length;
  let spare = room.unpacked - Buffer.byteLength(bare);
  if (spare < 0 || bareSize > room.packed) {
    const limit = spare < 0 ? `${megabytes(room.unpacked)} unzipped` : megabytes(room.packed);
    throw new Refusal(
      `Even without its history this campaign is over the limit of ${limit}. Ask whoever hosts the bot for a backup.`,
    );
  }

  const lines: string[] = [];
  for (const entry of newestFirst) {
    const line = JSON.stringify(entry);
    spare -= Buffer.byteLength(line) + 2;
    if (spare < 0) break;
    lines.push(line);
  }
  for (;;) {
    const bytes = gzipSync(textWith(lines));
    if (bytes.length <= room.packed) return { bytes, kept: lines.length, leftOut: entries - lines.length };
    lines.length = Math.floor((MARGIN * lines.length * (room.packed - bareSize)) / (bytes.length - bareSize));
  }
}
