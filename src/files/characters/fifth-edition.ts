import { GOLD } from "../../domain/campaign/characters.ts";
import type { WantedSkill } from "../../domain/campaign/skills.ts";
import { type Coins, worthOf } from "../../domain/coins.ts";
import { Refusal } from "../../domain/refusal.ts";
import { LEVELS } from "../../domain/rows/campaign.ts";
import { type Bounds, MODIFIER, oneLine } from "../../domain/typed.ts";
import { gp, signed } from "../../domain/words.ts";
import { type Check, checkFor, PERSUASION } from "../skill-names.ts";
import { someOf } from "../spreadsheet/sheet.ts";
import type { Imported } from "./imported.ts";

/** One term of a modifier: `[2, "proficiency"]`. */
export type Part = readonly [amount: number, label: string];

/** A 5e character, whichever program kept the sheet. Each modifier is the sum of its parts. */
export interface FifthEditionSheet {
  readonly keptIn: string;
  readonly name: string;
  readonly level: number;
  readonly coins: Coins;
  conSave(): Part[];
  /** Undefined for a tool without proficiency. */
  check(check: Check): Part[] | undefined;
  /** The bonuses met so far that are no fixed number, or do not always apply. */
  readonly leftOut: ReadonlySet<string>;
}

export const proficiencyAt = (level: number): number => Math.ceil(level / 4) + 1;

export const modifierOf = (score: number): number => Math.floor((score - 10) / 2);

/** What training adds, where 1 is proficiency. */
export function trained(training: number, proficiency: number): Part {
  if (training >= 2) return [2 * proficiency, "expertise"];
  if (training >= 1) return [proficiency, "proficiency"];
  return [training > 0 ? Math.floor(proficiency / 2) : 0, "half proficiency"];
}

export function importedFrom(sheet: FifthEditionSheet, wanted: readonly WantedSkill[]): Imported {
  const name = oneLine("The character's name", sheet.name);
  if (sheet.level === 0)
    throw new Refusal(`${name} has no class, and so no level. Add one in ${sheet.keptIn}, and upload it again.`);

  function within(label: string, value: number, { min, max }: Bounds): number {
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw new Refusal(`${name}'s ${label} is out of range. Check it in ${sheet.keptIn}.`);
  }

  const sums: string[] = [];
  function summed(label: string, parts: readonly Part[], bounds = MODIFIER, from = label): number {
    const total = within(
      label,
      parts.reduce((sum, [amount]) => sum + amount, 0),
      bounds,
    );
    const working = parts
      .filter(([amount], place) => place === 0 || amount !== 0)
      .map(([amount, of]) => `${signed(amount)} ${of}`);
    sums.push(`${from === label ? label : `${label}, from ${from},`} ${signed(total)}: ${working.join(", ")}`);
    return total;
  }

  const level = within("level", sheet.level, LEVELS);
  const coins = sheet.coins.filter(([, count]) => count !== 0);
  const gold = within("gold", Math.floor(worthOf(coins)), GOLD);
  if (coins.some(([coin]) => coin !== "gp"))
    sums.push(`Gold ${gp(gold)}: ${coins.map(([coin, count]) => `${count} ${coin}`).join(", ")}, rounded down`);
  const persuasion = summed("Persuasion", sheet.check(PERSUASION) ?? []);
  const conSave = summed("Con save", sheet.conSave());
  const skills = wanted.flatMap((skill) => {
    const check = checkFor(skill.name);
    const parts = check && sheet.check(check);
    return parts ? [[skill.name, summed(skill.name, parts, skill, check.name)] as const] : [];
  });

  const leftOut =
    sheet.leftOut.size > 0 ? [`Bonuses left out, being no fixed number: ${someOf([...sheet.leftOut])}.`] : [];
  return {
    sheets: [{ name, level, gold, persuasion, conSave, skills: Object.fromEntries(skills) }],
    notes: leftOut,
    sums: [...new Set(sums)],
  };
}
