import type { Columns, Row } from "../rows/index.ts";

interface Tracked {
  before: Row | null;
  row: Row | null;
}

/** All that a draft has seen of one kind of row. */
export class TrackedRows {
  readonly rows = new Map<string, Tracked>();
  /** What the source gave for each match that has been asked about. */
  readonly loaded = new Map<string, Tracked[]>();
  /** The only rows that can differ from the source's, so that no query has to look at all the others. */
  readonly written = new Set<Tracked>();
  /** The source's top row by each column that has been asked about. */
  readonly tops = new Map<string, Row | undefined>();

  track(stored: Row): Tracked {
    return this.rows.getOrInsertComputed(stored.id, () => ({ before: stored, row: { ...stored } }));
  }

  /** Those that meet `match` now, given all that met it in the source. Oldest first. */
  matching(match: Columns, stored: Iterable<Tracked>): Row[] {
    const found: Row[] = [];
    let inOrder = true;
    for (const { row } of new Set([...stored, ...this.written])) {
      if (!row || !matches(row, match)) continue;
      inOrder &&= (found.at(-1)?.id ?? "") < row.id;
      found.push(row);
    }
    return inOrder ? found : found.sort((a, b) => (a.id < b.id ? -1 : 1));
  }
}

export function matches(row: Columns, match: Columns): boolean {
  for (const column in match) if (row[column] !== match[column]) return false;
  return true;
}
