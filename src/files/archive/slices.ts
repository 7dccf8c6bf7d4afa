import { zstdCompressSync, zstdDecompressSync } from "node:zlib";
import { LIMITS } from "../../domain/limits.ts";
import { KINDS, type Kind, type Row } from "../../domain/rows/index.ts";
import { damaged } from "./damage.ts";
import type { Archive, ArchivedEntry } from "./format.ts";

/** What the main thread writes between two other people's actions. */
const SLICE = { items: 200, length: 128 * 1024 } as const;

export type Slice =
  | { readonly of: "members"; readonly items: Archive["members"] }
  | { readonly of: Kind; readonly items: Row[] }
  | { readonly of: "journal"; readonly items: ArchivedEntry[] };

function* slicesOf(of: Slice["of"], items: readonly object[]) {
  let texts: string[] = [];
  let length = 0;
  for (const [index, item] of items.entries()) {
    const text = JSON.stringify(item);
    texts.push(text);
    length += text.length;
    if (texts.length < SLICE.items && length < SLICE.length && index < items.length - 1) continue;
    yield Buffer.from(`{"of":"${of}","items":[${texts}]}`);
    [texts, length] = [[], 0];
  }
}

/** An archive in the order that it must be written. Its GMs stay behind, since they belong to the server it came from. */
function* inOrder({ members, rows, journal }: Archive) {
  yield* slicesOf("members", members);
  for (const kind of KINDS) if (kind !== "gms") yield* slicesOf(kind, rows[kind]);
  yield* slicesOf("journal", journal);
}

/** An upgrade adds to every row, so what is sliced can be larger than the file was. */
const MOST_BYTES = 1.5 * LIMITS.unpackedBytes;

/** The slices are compressed, so that they cross between threads quickly and wait their turn in little memory. */
export function sliced(archive: Archive): Uint8Array[] {
  let bytes = 0;
  return Array.from(inOrder(archive), (slice) => {
    bytes += slice.length;
    if (bytes > MOST_BYTES) throw damaged("it holds more than any campaign could");
    return new Uint8Array(zstdCompressSync(slice));
  });
}

export function openSlice(compressed: Uint8Array): Slice & { readonly bytes: number } {
  const json = zstdDecompressSync(compressed);
  return { ...JSON.parse(json.toString()), bytes: json.length };
}
