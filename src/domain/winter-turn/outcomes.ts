import { chanceOf, type Roll } from "../engine/roll.ts";
import type { Scene } from "../engine/scene.ts";
import { covers, type Range, rowAt, type Table, type TableRow, table } from "../engine/table.ts";
import type { Character, Theme } from "../rows/campaign.ts";
import type { Step } from "../rows/procedure.ts";
import type { D20Table, Person } from "../rows/winter-turn.ts";
import { turnIn, turnScene } from "./hero.ts";
import { asHouseRuled } from "./house-rows.ts";
import { houseTableFor } from "./terms.ts";
import { isGuarded, veilsOver } from "./veils.ts";

/** A row of one of the four d20 tables. */
export interface Outcome extends TableRow {
  readonly gist: string;
  readonly ruling?: string;
  /** Told as soon as it comes up. A GM's table may have other words, so what `play` tells must stand without these. */
  readonly opening?: string;
  /** What it would force on a character. Veiling any of them veils the row. */
  readonly themes?: readonly Theme[];
  /** The kind of result that it counts as in quoted odds. */
  readonly grade?: string;
  /** The people whom it could harm, which `play` is given as `field`. It strikes one, unless it is `sweeping`. */
  strikes?(scene: Scene, hero: Character): Person[];
  readonly sweeping?: boolean;
  /** What to know of it before paying for a bonus. */
  caution?(scene: Scene, hero: Character, range: Range): string | undefined;
  play(scene: Scene, hero: Character, landing: { total: number; field: Person[] }): void;
}

export interface BookTable<R extends Outcome = Outcome> extends Table<R> {
  readonly key: D20Table;
}

export const bookTable = <R extends Outcome = Outcome>(
  key: D20Table,
  name: string,
  rows: readonly NoInfer<R>[],
): BookTable<R> => ({
  key,
  ...table(name, rows),
});

/** The table that this turn rolls on in the place of the book's. */
export const tableIn = <R extends Outcome>(scene: Scene, book: BookTable<R>): Table<R | Outcome> =>
  asHouseRuled(book, houseTableFor(scene, book.key, turnIn(scene))?.rows);

export const touches = ({ themes = [] }: Outcome, veils: readonly Theme[]): boolean =>
  themes.some((theme) => veils.includes(theme));

/**
 * A row is veiled by its theme, or because the table would see that it had spared a child. Only a draw by dice, with
 * someone else to fall on, passes over a child unnoticed.
 */
export function isVeiled(scene: Scene, hero: Character, row: Outcome): boolean {
  const veils = veilsOver(scene, hero.id);
  if (veils.length === 0) return false;
  const guarded = (row.strikes?.(scene, hero) ?? []).map((person) => isGuarded(scene, person));
  const unnoticed = !row.sweeping && scene.settings.victims === "dice" && guarded.includes(false);
  return touches(row, veils) || (guarded.includes(true) && !unnoticed);
}

/**
 * Which totals are thrown again unseen, once the first throw is veiled: all but the open rows of its own grade, so the
 * odds that were quoted to the whole table are exact whatever anyone has veiled. Failing those, any open row will do.
 */
function rethrown(table: Table<Outcome>, roll: Roll, veiled: readonly Outcome[]) {
  const isOpen = (total: number) => covers(table, total) && !veiled.includes(rowAt(table, total));
  return (total: number, first: number): boolean => {
    if (!covers(table, first) || isOpen(first)) return false;
    const isAlike = (other: number) => isOpen(other) && rowAt(table, other).grade === rowAt(table, first).grade;
    return !(chanceOf(roll, isAlike) > 0 ? isAlike : isOpen)(total);
  };
}

const QUIET_WINTER = "A quiet winter after all";

/** Notes for spring what a turn has come to. */
function noteOutcome(scene: Scene, title: string): void {
  const turn = turnIn(scene);
  turn.highlights = [...turn.highlights, title];
}

/** Takes back the note of a row that came to nothing. */
export function strikeOutcome(scene: Scene): void {
  const turn = turnIn(scene);
  turn.highlights = turn.highlights.slice(0, -1);
}

export function passQuietly(scene: Scene, words = "The winter passes quietly."): void {
  scene.tell(words);
  noteOutcome(scene, QUIET_WINTER);
}

/** The one way that a row comes up. It gives no total if all that the roll could reach is veiled. */
export function rollOn(scene: Scene, hero: Character, book: BookTable, wanted: Partial<Roll> = {}, key = "d20") {
  const table = tableIn(scene, book);
  const roll: Roll = { label: table.name, dice: "1d20", ...wanted };
  const veiledRows = table.rows.filter((row) => isVeiled(scene, hero, row));
  const veiled = rethrown(table, roll, veiledRows);
  let total = scene.roll(key, roll, { veiled });
  for (let again = 1; !covers(table, total) && chanceOf(roll, (other) => covers(table, other)) > 0; again++) {
    scene.aside(`The GM's table has no row for ${total}, so it is rolled again.`);
    total = scene.roll(`${key}-${again}`, roll, { veiled });
  }
  turnIn(scene).refundable = null;
  if (!veiledRows.includes(rowAt(table, total))) return total;
  passQuietly(scene);
  return undefined;
}

/**
 * Gives the function that makes a total on this table the hero's lot: noted for spring, and played next. A row may
 * wait days for an answer, and `wayOut` gives the scene to play instead if it can no longer stand.
 */
export function outcomesOf<R extends Outcome>(
  name: string,
  book: BookTable<R>,
  wayOut?: (scene: Scene, hero: Character, row: R | Outcome) => Step | undefined,
): (scene: Scene, total: number | undefined) => void {
  const playRow: (args: { total: number }) => Step = turnScene(name, (scene, hero, { total }: { total: number }) => {
    const row = rowAt(tableIn(scene, book), total);
    const instead = wayOut?.(scene, hero, row);
    if (instead) {
      strikeOutcome(scene);
      return scene.next(instead);
    }
    scene.heading(row.title);
    if (row.opening) scene.tell(row.opening);
    row.play(scene, hero, { total, field: row.strikes?.(scene, hero) ?? [] });
  });
  return (scene, total) => {
    if (total === undefined) return;
    noteOutcome(scene, rowAt(tableIn(scene, book), total).title);
    scene.next(playRow({ total }));
  };
}
