import { extname } from "node:path";
import { Recent } from "./recent.ts";
import type { World } from "./world.ts";

const FILES_KEPT = 100;
const LINK_LIFETIME = 86_400;
const CONTENT_TYPES: Record<string, string> = {
  ".csv": "text/csv; charset=utf-8",
  ".json": "application/json; charset=utf-8",
  ".md": "text/markdown; charset=utf-8",
  ".png": "image/png",
  ".txt": "text/plain; charset=utf-8",
};

/** A file on its way to Discord, from a user or from the bot. */
export interface Upload {
  readonly name: string;
  readonly data: string | Uint8Array;
}

export interface StoredFile {
  readonly id: string;
  readonly name: string;
  readonly bytes: Buffer;
  readonly description: string | undefined;
  readonly contentType: string | undefined;
  readonly url: string;
}

/** Discord's file host. Links expire, and only the latest files are served; a message keeps its own for good. */
export class Files {
  readonly #recent = new Recent<{ file: StoredFile; expiry: number }>(FILES_KEPT);
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  store(name: string, bytes: Buffer, description?: string): StoredFile {
    const id = this.#world.nextId();
    const expiry = Math.floor(this.#world.now() / 1000) + LINK_LIFETIME;
    const url = `${this.#world.origin}/attachments/${id}/${encodeURIComponent(name)}?ex=${expiry.toString(16)}`;
    const file = { id, name, bytes, description, contentType: CONTENT_TYPES[extname(name).toLowerCase()], url };
    this.#recent.set(id, { file, expiry });
    return file;
  }

  find(id: string): StoredFile | undefined {
    const found = this.#recent.get(id);
    return found && this.#world.now() / 1000 < found.expiry ? found.file : undefined;
  }
}

export function attachmentPayload({ id, name, bytes, description, contentType, url }: StoredFile): object {
  return { id, filename: name, size: bytes.length, description, content_type: contentType, url, proxy_url: url };
}
