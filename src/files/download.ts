import { Readable } from "node:stream";
import { LIMITS } from "../domain/limits.ts";
import { Refusal } from "../domain/refusal.ts";
import { megabytes } from "../domain/words.ts";

const PATIENCE_MS = 30_000;

/** An upload, at the address that Discord gave for it. */
export interface Link {
  readonly name: string;
  readonly url: string;
}

/** Fetches an upload from that address alone: a redirect is a failure. */
export async function download({ name, url }: Link, patienceMs = PATIENCE_MS): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    const signal = AbortSignal.timeout(patienceMs);
    const response = await fetch(url, { redirect: "error", signal });
    if (!response.ok || !response.body) {
      await response.body?.cancel();
      throw new Refusal(`Discord would not hand over ${name} (error ${response.status}). Upload it again.`);
    }
    // Once the headers are in, fetch can lose its signal to the garbage collector and wait for ever.
    for await (const chunk of Readable.fromWeb(response.body, { signal })) {
      size += chunk.length;
      if (size > LIMITS.uploadBytes)
        throw new Refusal(`${name} is over the limit of ${megabytes(LIMITS.uploadBytes)}.`);
      chunks.push(chunk);
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`The download of ${name} from Discord failed or took too long. Upload it again.`);
  }
  return Buffer.concat(chunks);
}
