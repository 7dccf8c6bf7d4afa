import { Refusal } from "../refusal.ts";
import type { Preferences, Settings } from "../rows/campaign.ts";
import type { Change, Columns, Kind, Row } from "../rows/index.ts";
import type { Line } from "../rows/procedure.ts";
import type { Dice } from "./dice.ts";
import { TrackedRows } from "./tracked-rows.ts";

export type Match<K extends Kind> = Partial<Row<K>>;
export type NumberColumn<K extends Kind> = string &
  { [C in keyof Row<K>]: Row<K>[C] extends number ? C : never }[keyof Row<K>];

/** One campaign's rows, read on demand. */
export interface Source {
  all<K extends Kind>(kind: K, match?: Match<K>): readonly Row<K>[];
  get<K extends Kind>(kind: K, id: string): Row<K> | undefined;
  highest<K extends Kind>(kind: K, column: NumberColumn<K>): Row<K> | undefined;
}

/** What the rules need from outside besides rows. */
export interface World {
  readonly dice: Dice;
  /** Random, and sorting after every id given before it. */
  newId(): string;
  preferences(memberId: string): Preferences;
}

/** Names a match of ids, numbers and flags. It is empty for the match that every row meets. */
export function queryKey(match: Columns): string {
  let key = "";
  for (const column in match) key += `${column} ${typeof match[column]} ${match[column]}\n`;
  return key;
}

export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b || typeof a !== "object") return a === b;
  if (Array.isArray(a) && Array.isArray(b) && a.length !== b.length) return false;
  return JSON.stringify(a) === JSON.stringify(b);
}

/**
 * A working copy of a campaign. Rules assign to the rows that it hands out and tell it what happened; nothing reaches
 * its source until the changes are saved. Copies are shallow, so a list inside a row is replaced, never pushed to.
 */
export class Draft implements Source {
  readonly world: World;
  story: Line[] = [];
  /** The working of each roll made, even in a scene that has yet to finish. */
  rolled: string[] = [];
  reliedOn: string[] = [];
  readonly #source: Source;
  readonly #kinds = new Map<Kind, TrackedRows>();

  constructor(source: Source, world: World) {
    this.#source = source;
    this.world = world;
  }

  get settings(): Settings {
    return this.need("settings", "settings");
  }

  /** The rows whose columns equal `match`, oldest first. */
  all<K extends Kind>(kind: K, match: Match<K> = {}): Row<K>[] {
    const known = this.#rowsOf(kind);
    const query = queryKey(match);
    if (!known.loaded.has("") && !known.loaded.has(query)) {
      for (const row of this.#source.all(kind, match)) known.track(row);
      known.loaded.add(query);
    }
    return known.matching(match) as Row<K>[];
  }

  get<K extends Kind>(kind: K, id: string): Row<K> | undefined {
    const known = this.#rowsOf(kind);
    const tracked = known.rows.get(id);
    if (tracked) return (tracked.row ?? undefined) as Row<K> | undefined;
    const row = this.#source.get(kind, id);
    return row && (known.track(row).row as Row<K>);
  }

  /** A row that a button or another row names. */
  need<K extends Kind>(kind: K, id: string): Row<K> {
    const row = this.get(kind, id);
    if (row) return row;
    throw new Refusal("That is no longer in this campaign: it was removed or undone. Run the command again.");
  }

  highest<K extends Kind>(kind: K, column: NumberColumn<K>): Row<K> | undefined {
    const known = this.#rowsOf(kind);
    if (!known.tops.has(column)) known.tops.set(column, this.#source.highest(kind, column));
    const stored = known.tops.get(column);
    let top: Columns | undefined;
    for (const row of (stored && !known.track(stored).row ? this.all(kind) : known.matching({})) as Columns[]) {
      if (!top || Number(row[column]) > Number(top[column])) top = row;
    }
    return top as Row<K> | undefined;
  }

  add<K extends Kind>(kind: K, columns: Omit<Row<K>, "id"> & { id?: string }): Row<K> {
    const row = { ...columns, id: columns.id ?? this.newId() } as Row<K>;
    const { rows } = this.#rowsOf(kind);
    rows.set(row.id, { before: rows.get(row.id)?.before ?? null, row });
    return row;
  }

  remove<K extends Kind>(kind: K, row: Row<K>): void {
    this.#rowsOf(kind).track(row).row = null;
  }

  newId(): string {
    return this.world.newId();
  }

  /** Keeps earlier changes to a row, or to one column of it, from being undone while this action, which read it, stands. */
  relyOn<R extends { readonly id: string }>(row: R, column?: keyof R & string): void {
    this.reliedOn.push(column ? `${row.id}.${column}` : row.id);
  }

  heading(text: string): void {
    this.story.push({ kind: "heading", text });
  }

  tell(text: string): void {
    this.story.push({ kind: "tale", text });
  }

  /** Tells of a change to the sheets. Write it in the present tense: previews show these lines too. */
  change(text: string): void {
    this.story.push({ kind: "change", text });
  }

  /** A change that a summary repeats, such as a death or a loss. */
  notableChange(text: string): void {
    this.story.push({ kind: "change", text, notable: true });
  }

  /** Marks where a ruling of ours decided what the rule text leaves open. */
  ruling(text: string): void {
    this.story.push({ kind: "ruling", text });
  }

  aside(text: string): void {
    this.story.push({ kind: "aside", text });
  }

  changes(): Change[] {
    const changes: Change[] = [];
    for (const [kind, { rows }] of this.#kinds) {
      for (const [id, { before, row }] of rows) {
        const change = before && row ? difference(before, row) : before !== row && { before, after: row && { ...row } };
        if (change) changes.push({ kind, id, ...change });
      }
    }
    return changes;
  }

  apply(changes: readonly Change[]): void {
    for (const { kind, id, before, after } of changes) {
      if (!before) this.add(kind, after as Row);
      else if (after) Object.assign(this.need(kind, id), after);
      else this.remove(kind, this.need(kind, id));
    }
  }

  /** Starts afresh from the rows as they now stand, once they are saved. */
  settle(): void {
    for (const { rows } of this.#kinds.values()) {
      for (const tracked of rows.values()) tracked.before = tracked.row && { ...tracked.row };
    }
    this.story = [];
    this.rolled = [];
    this.reliedOn = [];
  }

  #rowsOf(kind: Kind): TrackedRows {
    let known = this.#kinds.get(kind);
    if (!known) {
      known = new TrackedRows();
      this.#kinds.set(kind, known);
    }
    return known;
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
