import * as z from "zod";
import { KINDS, type Kind } from "../rows/index.ts";

/** A question about which rows there are, as against what one of them holds. */
const query = z.object({
  kind: z.enum(KINDS),
  match: z.record(z.string(), z.unknown()),
  /** It asked only for those of this name. */
  name: z.string().optional(),
  /** It asked only whether there were fewer than this, and there were. */
  fewerThan: z.number().optional(),
  /** It asked only which was highest in this column. */
  highest: z.string().optional(),
});
export type Query = z.infer<typeof query>;

/** All that an action's rules looked at. `rows` holds the columns read of each row, under its `rowKey`. */
export const reads = z.object({ rows: z.record(z.string(), z.array(z.string())), queries: z.array(query) });
export type Reads = z.infer<typeof reads>;

export const rowKey = (kind: Kind, id: string): string => `${kind} ${id}`;

class Log {
  readonly rows = new Map<string, Set<string>>();
  readonly queries = new Map<string, Query>();

  columnsOf(key: string): Set<string> {
    return this.rows.getOrInsertComputed(key, () => new Set());
  }

  absorb({ rows, queries }: Log): void {
    for (const [key, columns] of rows) for (const column of columns) this.columnsOf(key).add(column);
    for (const [key, asked] of queries) this.queries.set(key, asked);
  }
}

/** Notes what an action reads, so that undo can tell which earlier actions it built on. */
export class ReadRecorder {
  #kept = new Log();
  #current = this.#kept;

  get reads(): Reads {
    const { rows, queries } = this.#kept;
    return {
      rows: Object.fromEntries(Array.from(rows, ([key, columns]) => [key, [...columns]])),
      queries: [...queries.values()],
    };
  }

  column(key: string, column: string): void {
    this.#current.columnsOf(key).add(column);
  }

  query(asked: Query): void {
    this.#current.queries.set(JSON.stringify(asked), asked);
  }

  /** The rules seem to have finished. What is read from now on is only for show, unless a write follows it. */
  showing(): void {
    if (this.#current === this.#kept) this.#current = new Log();
  }

  writing(): void {
    if (this.#current === this.#kept) return;
    this.#kept.absorb(this.#current);
    this.#current = this.#kept;
  }

  /** Searches for what a user means. The action depends on the row found, and not on those passed over. */
  searching<T extends { readonly id: string }>(search: () => T): T {
    const [outer, inner] = [this.#current, new Log()];
    this.#current = inner;
    try {
      const found = search();
      for (const { kind, match } of inner.queries.values()) {
        const key = rowKey(kind, found.id);
        const columns = inner.rows.get(key);
        if (columns) for (const column of [...columns, ...Object.keys(match)]) outer.columnsOf(key).add(column);
      }
      return found;
    } finally {
      this.#current = outer;
    }
  }

  clear(): void {
    this.#kept = new Log();
    this.#current = this.#kept;
  }
}
