import type { Change, Columns, Kind, Row } from "../rows/index.ts";
import { matches, TrackedRows } from "./tracked-rows.ts";

export type Match<K extends Kind> = Partial<Row<K>>;
export type Column<K extends Kind> = string & keyof Row<K>;
/** A row's id and a few of its columns. */
export type Outline<K extends Kind, C extends Column<K>> = Readonly<Pick<Row<K>, C> & { id: string }>;
export type NumberColumn<K extends Kind> = string &
  { [C in keyof Row<K>]: Row<K>[C] extends number ? C : never }[keyof Row<K>];

/** One campaign's rows, read on demand. */
export interface Source {
  all<K extends Kind>(kind: K, match?: Match<K>): readonly Row<K>[];
  count<K extends Kind>(kind: K, match: Match<K>): number;
  outline<K extends Kind, C extends Column<K>>(kind: K, match: Match<K>, columns: readonly C[]): Outline<K, C>[];
  get<K extends Kind>(kind: K, id: string): Row<K> | undefined;
  highest<K extends Kind>(kind: K, column: NumberColumn<K>): Row<K> | undefined;
}

/** Names a match of ids, numbers and flags. It is empty for the match that every row meets. */
function queryKey(match: Columns): string {
  let key = "";
  for (const column in match) key += `${column} ${typeof match[column]} ${match[column]}\n`;
  return key;
}

/** Whether two values are stored alike. The order of keys is no difference, since a schema rearranges them. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b || typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  if (Array.isArray(a) || Array.isArray(b)) {
    return (
      Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((each, at) => sameValue(each, b[at]))
    );
  }
  const [ours, theirs] = [a as Columns, b as Columns];
  return Object.keys({ ...a, ...b }).every((key) => sameValue(ours[key], theirs[key]));
}

/** Copies of a source's rows, loaded as they are asked for, and how they have come to differ from it. */
export class WorkingCopy implements Source {
  readonly #source: Source;
  readonly #kinds = new Map<Kind, TrackedRows>();

  constructor(source: Source) {
    this.#source = source;
  }

  all<K extends Kind>(kind: K, match: Match<K> = {}): Row<K>[] {
    const known = this.#rowsOf(kind);
    const query = queryKey(match);
    const stored =
      known.loaded.get(query) ?? known.loaded.get("") ?? this.#source.all(kind, match).map((row) => known.track(row));
    known.loaded.set(query, stored);
    return known.matching(match, stored) as Row<K>[];
  }

  count<K extends Kind>(kind: K, match: Match<K>): number {
    const meets = (row: Row | null) => Number(row !== null && matches(row, match));
    let count = this.#source.count(kind, match);
    for (const { before, row } of this.#rowsOf(kind).written) count += meets(row) - meets(before);
    return count;
  }

  outline<K extends Kind, C extends Column<K>>(kind: K, match: Match<K>, columns: readonly C[]): Outline<K, C>[] {
    const known = this.#rowsOf(kind);
    const written = new Set([...known.written].map(({ before }) => before?.id));
    const unchanged = this.#source.outline(kind, match, columns).filter(({ id }) => !written.has(id));
    return [...unchanged, ...(known.matching(match, []) as Row<K>[])].sort((a, b) => (a.id < b.id ? -1 : 1));
  }

  get<K extends Kind>(kind: K, id: string): Row<K> | undefined {
    const known = this.#rowsOf(kind);
    const tracked = known.rows.get(id);
    if (tracked) return (tracked.row ?? undefined) as Row<K> | undefined;
    const row = this.#source.get(kind, id);
    return row && (known.track(row).row as Row<K>);
  }

  highest<K extends Kind>(kind: K, column: NumberColumn<K>): Row<K> | undefined {
    const known = this.#rowsOf(kind);
    const stored = known.tops.getOrInsertComputed(column, () => this.#source.highest(kind, column));
    const isRemoved = stored && !known.track(stored).row;
    const candidates: Columns[] = isRemoved ? this.all(kind) : known.matching({}, known.rows.values());
    let top: Columns | undefined;
    for (const row of candidates) {
      if (!top || Number(row[column]) > Number(top[column])) top = row;
    }
    return top as Row<K> | undefined;
  }

  add<K extends Kind>(kind: K, row: Row<K>): Row<K> {
    const { rows, written } = this.#rowsOf(kind);
    const tracked = Object.assign(rows.get(row.id) ?? { before: null }, { row });
    rows.set(row.id, tracked);
    written.add(tracked);
    return row;
  }

  remove<K extends Kind>(kind: K, row: Row<K>): void {
    this.willWrite(kind, row).row = null;
  }

  /** Must come before any assignment to a row. */
  willWrite<K extends Kind>(kind: K, row: Row<K>) {
    const known = this.#rowsOf(kind);
    const tracked = known.track(row);
    known.written.add(tracked);
    return tracked;
  }

  changes(): Change[] {
    const changes: Change[] = [];
    for (const [kind, { written }] of this.#kinds) {
      for (const { before, row } of written) {
        const change = before && row ? difference(before, row) : before !== row && { before, after: row && { ...row } };
        if (change) changes.push({ kind, id: (row ?? (before as Row)).id, ...change });
      }
    }
    return changes;
  }

  /** Starts afresh from the rows as they now stand, once they are saved. */
  settle(): void {
    for (const { written } of this.#kinds.values()) {
      for (const tracked of written) tracked.before = tracked.row && { ...tracked.row };
    }
  }

  #rowsOf(kind: Kind): TrackedRows {
    return this.#kinds.getOrInsertComputed(kind, () => new TrackedRows());
  }
}

function difference(was: Columns, now: Columns): { before: Columns; after: Columns } | undefined {
  let change: { before: Record<string, unknown>; after: Record<string, unknown> } | undefined;
  for (const column in now) {
    if (sameValue(was[column], now[column])) continue;
    change ??= { before: {}, after: {} };
    change.before[column] = was[column];
    change.after[column] = now[column];
  }
  return change;
}
