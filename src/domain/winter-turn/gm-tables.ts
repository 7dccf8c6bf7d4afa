import type { Draft } from "../engine/draft.ts";
import type { Term } from "../engine/roll.ts";
import type { Scene } from "../engine/scene.ts";
import { type Range, rowAt, type Table } from "../engine/table.ts";
import { D66, dieUpTo, facesOf, handfulsIn } from "../engine/table-dice.ts";
import type { Character } from "../rows/campaign.ts";
import { GM_TABLE_NAMES, type GmTable } from "../rows/winter-turn.ts";
import { counted, signed } from "../words.ts";
import { leaveLoot } from "./obligations.ts";

/** Vein Results is rolled with the proficiency bonus added. */
export const takesBonus = (table: GmTable): boolean => table === "veins";

export const isUploaded = (draft: Draft, table: GmTable): boolean => draft.all("tableRows", { table }).length > 0;

/** It has no rows until the GM uploads some. */
export function uploadedTable(draft: Draft, table: GmTable): Table & { readonly dice: string } {
  const rows = draft
    .all("tableRows", { table })
    .map(({ from, to, result }) => ({ range: [from, to] as const, title: result }))
    .sort((a, b) => a.range[0] - b.range[0]);
  const dice = draft.all("tableDice", { table })[0]?.dice ?? dieUpTo(rows.at(-1)?.range[1] ?? 0, takesBonus(table));
  return { name: GM_TABLE_NAMES[table], rows, dice };
}

export function replaceTable(
  draft: Draft,
  table: GmTable,
  dice: string,
  rows: readonly { range: Range; result: string }[],
): void {
  for (const old of draft.all("tableRows", { table })) draft.remove("tableRows", old);
  for (const old of draft.all("tableDice", { table })) draft.remove("tableDice", old);
  for (const { range, result } of rows) draft.add("tableRows", { table, from: range[0], to: range[1], result });
  draft.add("tableDice", { table, dice });
}

/** Ruling: a bonus counts along a d66's numbers, so that 16 + 2 is 22. */
function rollD66(scene: Scene, key: string, name: string, plus: readonly Term[]): number {
  const tens = scene.roll(`${key}-tens`, { label: `${name}, tens`, dice: "1d6" });
  const units = scene.roll(`${key}-units`, { label: `${name}, units`, dice: "1d6", plus });
  const total = facesOf(D66)[(tens - 1) * 6 + units - 1] ?? 66;
  scene.aside(`On a d66, that is ${total}.`);
  return total;
}

function rollDice(scene: Scene, key: string, name: string, dice: string, plus: readonly Term[]): number {
  if (dice === D66) return rollD66(scene, key, name, plus);
  const [first, ...more] = handfulsIn(dice);
  return scene.roll(key, {
    label: name,
    dice: first,
    plus: [...more.map((amount) => ({ amount, label: "" })), ...plus],
  });
}

/** Rolls on a table that the book names and does not print: the GM's own if they have uploaded it, or else later. */
export function rollOnGmTable(scene: Scene, hero: Character, table: GmTable, { times = 1, bonus = 0 } = {}): void {
  const { name, rows, dice } = uploadedTable(scene, table);
  if (rows.length === 0) {
    leaveLoot(scene, hero, `${counted(times, "roll")} on the ${name} table${bonus ? `, at ${signed(bonus)}` : ""}`);
    return;
  }
  const plus = bonus ? [{ amount: bonus, label: "proficiency" }] : [];
  for (let made = 0; made < times; made++) {
    scene.change(`Found: ${rowAt({ name, rows }, rollDice(scene, `find-${made}`, name, dice, plus)).title}`);
  }
}
