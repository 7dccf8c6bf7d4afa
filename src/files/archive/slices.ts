import { KINDS, type Kind, type Row } from "../../domain/rows/index.ts";
import type { Archive, ArchivedEntry } from "./format.ts";

/** What the main thread writes between two other people's actions. */
const SLICE = { items: 200, length: 128 * 1024 } as const;

type Slice =
  | { readonly of: "members"; readonly items: Archive["members"] }
  | { readonly of: Kind; readonly items: Row[] }
  | { readonly of: "journal"; readonly items: ArchivedEntry[] };

/** Shared memory crosses between threads without being copied, which for a long campaign would stall the bot. */
function shared(text: string): Uint8Array {
  const bytes = Buffer.from(new SharedArrayBuffer(Buffer.byteLength(text)));
  bytes.write(text);
  return bytes;
}

function* slicesOf(of: Slice["of"], items: readonly object[]) {
  let texts: string[] = [];
  let length = 0;
  for (const [index, item] of items.entries()) {
    const text = JSON.stringify(item);
    texts.push(text);
    length += text.length;
    if (texts.length < SLICE.items && length < SLICE.length && index < items.length - 1) continue;
    yield shared(`{"of":"${of}","items":[${texts}]}`);
    [texts, length] = [[], 0];
  }
}

/** An archive in the order that it must be written. Its GMs stay behind, since they belong to the server it came from. */
export const sliced = ({ members, rows, journal }: Archive): Uint8Array[] => [
  ...slicesOf("members", members),
  ...KINDS.flatMap((kind) => (kind === "gms" ? [] : [...slicesOf(kind, rows[kind])])),
  ...slicesOf("journal", journal),
];

export const openSlice = (bytes: Uint8Array): Slice => JSON.parse(new TextDecoder().decode(bytes));
