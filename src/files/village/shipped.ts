import { readdirSync, readFileSync } from "node:fs";
import type { Definition } from "../../domain/rows/village-definition.ts";
import { PACKAGE_FOLDER } from "../package-folder.ts";
import { readDefinition } from "./definition.ts";

const FOLDER = new URL("challenges/", PACKAGE_FOLDER);
const EXTENSION = ".yaml";
const BOOK = "winter-village";

/** A challenge that comes with the bot. Its id is its file's name. */
export interface Shipped {
  readonly id: string;
  readonly source: string;
  readonly definition: Definition;
}

const read = new Map<string, Shipped>();

function shipped(id: string): Shipped {
  const known = read.get(id);
  if (known) return known;
  const source = readFileSync(new URL(id + EXTENSION, FOLDER), "utf8");
  read.set(id, { id, source, definition: readDefinition(source) });
  return shipped(id);
}

export const bookChallenge = (): Definition => shipped(BOOK).definition;

/** The book's first. */
export function shippedChallenges(): Shipped[] {
  const ids = readdirSync(FOLDER).flatMap((file) => (file.endsWith(EXTENSION) ? file.slice(0, -EXTENSION.length) : []));
  return [...new Set([BOOK, ...ids.sort()])].map(shipped);
}
