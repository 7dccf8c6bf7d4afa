import { Refusal } from "../refusal.ts";
import type { Preferences, Settings } from "../rows/campaign.ts";
import type { Change, Kind, Row } from "../rows/index.ts";
import type { Line } from "../rows/procedure.ts";
import { isCalled } from "../words.ts";
import type { Dice } from "./dice.ts";
import { ReadRecorder, rowKey } from "./reads.ts";
import { type Column, type Match, type NumberColumn, type Outline, type Source, WorkingCopy } from "./working-copy.ts";

/** What the rules need from outside besides rows. */
export interface World {
  readonly dice: Dice;
  /** Random, and sorting after every id given before it. */
  newId(): string;
  preferences(memberId: string): Preferences;
  /** Whether a member has erased their identity, and so can answer nothing. */
  isErased(memberId: string): boolean;
  /** Whether a member is known to have left the server. */
  hasLeft(memberId: string): boolean;
  /** The campaign's year, which a game that begins late takes for its own. */
  year(): number;
}

type NamedKind = { [K in Kind]: Row<K> extends { name: string } ? K : never }[Kind];

/**
 * A working copy of a campaign. Rules assign to the rows that it hands out and tell it what happened; nothing reaches
 * its source until the changes are saved. Copies are shallow, so a list inside a row is replaced, never pushed to.
 * It notes every column and query that is read, so no rule has to say what it depends on.
 */
export class Draft implements Source {
  readonly world: World;
  /** Shared with any draft made from this one. */
  readonly recorder: ReadRecorder;
  story: Line[] = [];
  /** The working of each roll made, even in a scene that has yet to finish. */
  rolled: string[] = [];
  readonly #copy: WorkingCopy;
  /** Whether it is made from another draft, so that writing to it changes nothing yet. */
  readonly #isTrial: boolean;
  readonly #watched = new Map<Row, Row>();

  constructor(source: Source, world: World) {
    const parent = source instanceof Draft ? source : undefined;
    this.#copy = new WorkingCopy(parent ? parent.#copy : source);
    this.#isTrial = parent !== undefined;
    this.recorder = parent?.recorder ?? new ReadRecorder();
    this.world = world;
  }

  get settings(): Settings {
    return this.need("settings", "settings");
  }

  /** The rows whose columns equal `match`, oldest first. */
  all<K extends Kind>(kind: K, match: Match<K> = {}): Row<K>[] {
    this.recorder.query({ kind, match });
    return this.#copy.all(kind, match).map((row) => this.#watch(kind, row));
  }

  /** How many of those rows there are, without loading them. */
  count<K extends Kind>(kind: K, match: Match<K> = {}): number {
    this.recorder.query({ kind, match });
    return this.#copy.count(kind, match);
  }

  /** A few columns of those rows, to read and not to change. It costs far less than loading them. */
  outline<K extends Kind, C extends Column<K>>(kind: K, match: Match<K>, columns: readonly C[]): Outline<K, C>[] {
    this.recorder.query({ kind, match });
    const rows = this.#copy.outline(kind, match, columns);
    for (const { id } of rows) for (const column of columns) this.recorder.column(rowKey(kind, id), column);
    return rows;
  }

  /** The newest of those rows to have this name. Unlike a search of `all`, it leaves the others free to be undone. */
  named<K extends NamedKind>(kind: K, name: string, match: Match<K> = {}): Row<K> | undefined {
    this.recorder.query({ kind, match, name });
    const row = (this.#copy.all(kind, match) as (Row<K> & { name: string })[]).findLast(isCalled(name));
    return row && this.#watch<K>(kind, row);
  }

  /** Whether there are fewer than `limit` of those rows. Unlike counting `all`, it leaves them free to be undone. */
  hasRoom<K extends Kind>(kind: K, limit: number, match: Match<K> = {}): boolean {
    const hasRoom = this.#copy.count(kind, match) < limit;
    this.recorder.query(hasRoom ? { kind, match, fewerThan: limit } : { kind, match });
    return hasRoom;
  }

  get<K extends Kind>(kind: K, id: string): Row<K> | undefined {
    this.recorder.column(rowKey(kind, id), "id");
    const row = this.#copy.get(kind, id);
    return row && this.#watch(kind, row);
  }

  /** A row that a button or another row names. */
  need<K extends Kind>(kind: K, id: string): Row<K> {
    const row = this.get(kind, id);
    if (row) return row;
    throw new Refusal("That is no longer in this campaign: it was removed or undone. Run the command again.");
  }

  highest<K extends Kind>(kind: K, column: NumberColumn<K>): Row<K> | undefined {
    this.recorder.query({ kind, match: {}, highest: column });
    const row = this.#copy.highest(kind, column);
    return row && this.#watch(kind, row);
  }

  add<K extends Kind>(kind: K, columns: Omit<Row<K>, "id"> & { id?: string }): Row<K> {
    this.#writing();
    return this.#watch(kind, this.#copy.add(kind, { ...columns, id: columns.id ?? this.newId() } as Row<K>));
  }

  remove<K extends Kind>(kind: K, row: Row<K>): void {
    this.#writing();
    this.#copy.remove(kind, row);
  }

  newId(): string {
    return this.world.newId();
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

  /** Marks where a ruling of ours decided what the rule text leaves open. */
  ruling(text: string): void {
    this.story.push({ kind: "ruling", text });
  }

  aside(text: string): void {
    this.story.push({ kind: "aside", text });
  }

  changes(): Change[] {
    return this.#copy.changes();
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
    this.#copy.settle();
    this.recorder.clear();
    this.story = [];
    this.rolled = [];
  }

  #writing(): void {
    if (!this.#isTrial) this.recorder.writing();
  }

  #watch<K extends Kind>(kind: K, row: Row<K>): Row<K> {
    const known = this.#watched.get(row);
    if (known) return known as Row<K>;
    const key = rowKey(kind, row.id);
    const watched = new Proxy(row as Record<string | symbol, unknown>, {
      get: (columns, column) => {
        if (Object.hasOwn(columns, column)) this.recorder.column(key, column as string);
        return columns[column];
      },
      // Writing what a column already holds changes nothing, but would have if it had held something else.
      set: (columns, column, value) => {
        this.#writing();
        this.recorder.column(key, column as string);
        this.#copy.willWrite(kind, row);
        return Reflect.set(columns, column, value);
      },
    }) as Row<K>;
    this.#watched.set(row, watched);
    return watched;
  }
}
