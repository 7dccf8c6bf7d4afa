import type { Draft } from "../engine/draft.ts";
import type { Scene } from "../engine/scene.ts";
import { rowAt, type Table } from "../engine/table.ts";
import type { Character } from "../rows/campaign.ts";
import { GM_TABLE_NAMES, type GmTable } from "../rows/winter-turn.ts";
import { counted, signed } from "../words.ts";
import { leaveLoot } from "./obligations.ts";

const USUAL_DICE = [4, 6, 8, 10, 12, 20, 100];

export const isUploaded = (draft: Draft, table: GmTable): boolean => draft.all("tableRows", { table }).length > 0;

/** It has no rows until the GM uploads some. */
export const uploadedTable = (draft: Draft, table: GmTable): Table => ({
  name: GM_TABLE_NAMES[table],
  rows: draft
    .all("tableRows", { table })
    .map(({ from, to, result }) => ({ range: [from, to] as const, title: result }))
    .sort((a, b) => a.range[0] - b.range[0]),
});

/** Rolls on a table that the book names and does not print: the GM's own if they have uploaded it, or else later. */
export function rollOnGmTable(scene: Scene, hero: Character, table: GmTable, { times = 1, bonus = 0 } = {}): void {
  const { name, rows } = uploadedTable(scene, table);
  const top = rows.at(-1)?.range[1];
  if (!top) {
    leaveLoot(scene, hero, `${counted(times, "roll")} on the ${name} table${bonus ? `, at ${signed(bonus)}` : ""}`);
    return;
  }
  // A table that takes a bonus may run on past its die.
  const sides = bonus ? (USUAL_DICE.findLast((each) => each <= top) ?? top) : top;
  const plus = bonus ? [{ amount: bonus, label: "proficiency" }] : [];
  for (let made = 0; made < times; made++) {
    const total = scene.roll(`find-${made}`, { label: name, dice: `1d${sides}`, plus });
    scene.change(`Found: ${rowAt({ name, rows }, total).title}`);
  }
}
