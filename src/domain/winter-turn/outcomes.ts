import type { Roll } from "../engine/roll.ts";
import type { Scene } from "../engine/scene.ts";
import { rowAt, type Table, type TableRow } from "../engine/table.ts";
import type { Character, Theme } from "../rows/campaign.ts";
import type { Step } from "../rows/procedure.ts";
import { turnIn, turnScene } from "./hero.ts";

/** A row of one of the four d20 tables. */
export interface Outcome extends TableRow {
  readonly gist: string;
  readonly ruling?: string;
  /** What it would force on a character. Veiling any of them veils the row. */
  readonly themes?: readonly Theme[];
  /** The kind of result that it counts as in quoted odds. */
  readonly grade?: string;
  play(scene: Scene, hero: Character, total: number): void;
}

export const touches = ({ themes = [] }: Outcome, veils: readonly Theme[]): boolean =>
  themes.some((theme) => veils.includes(theme));

/**
 * Rolls on a table. A veiled row is thrown again, unseen, until it gives another of its own grade, so the odds that
 * were quoted to the whole table are exact whatever anyone has veiled.
 */
export function rollOn(scene: Scene, hero: Character, table: Table<Outcome>, roll: Partial<Roll> = {}): number {
  const veils = [...scene.settings.veils, ...(hero.playerId ? scene.world.preferences(hero.playerId).veils : [])];
  const veiled = (total: number, first: number) =>
    touches(rowAt(table, total), veils) || rowAt(table, total).grade !== rowAt(table, first).grade;
  const total = scene.roll("d20", { label: table.name, dice: "1d20", ...roll }, { veiled });
  turnIn(scene).refundable = null;
  return total;
}

/** Gives the function that makes a total on this table the hero's lot: noted for spring, and played next. */
export function outcomesOf(name: string, table: Table<Outcome>): (scene: Scene, total: number) => void {
  const row: (args: { total: number }) => Step = turnScene(name, (scene, hero, { total }: { total: number }) => {
    const outcome = rowAt(table, total);
    scene.heading(outcome.title);
    outcome.play(scene, hero, total);
  });
  return (scene, total) => {
    const turn = turnIn(scene);
    turn.highlights = [...turn.highlights, rowAt(table, total).title];
    scene.next(row({ total }));
  };
}

/** Takes back the note of a row that came to nothing. */
export function strikeOutcome(scene: Scene, ...instead: string[]): void {
  const turn = turnIn(scene);
  turn.highlights = [...turn.highlights.slice(0, -1), ...instead];
}
