import type { Character } from "../rows/campaign.ts";
import type { Villager } from "../rows/village.ts";
import type { Definition, SkillUse } from "../rows/village-definition.ts";
import { capitalised, folded, isCalled } from "../words.ts";
import type { Metric } from "./metrics.ts";

/** It is entered like a skill, but serves for any metric, and only once the GM has allowed it. */
export const CASTER = "Caster level";

/** The one skill that is on every character's own sheet. A challenge that uses it keeps no second copy. */
export const isPersuasion = (skill: string): boolean => folded(skill) === "persuasion";

export type SkillSheet = Pick<Villager, "skills" | "caster"> & Pick<Character, "persuasion">;

/** The names of the skills that a challenge uses, each once. */
export function skillsOf({ metrics }: Pick<Definition, "metrics">): string[] {
  const uses = metrics.flatMap(({ skills }) => skills);
  return uses.filter((use) => uses.find(isCalled(use.name)) === use).map(({ name }) => name);
}

/** `Profession (farmer)` is `Farmer` in the working of a roll. */
export const shortSkillName = (name: string): string => capitalised(/^Profession \((.+)\)$/i.exec(name)?.[1] ?? name);

/** What a character has entered for a skill, whatever the case and accents of its name. */
export function enteredFor(sheet: SkillSheet, name: string): number | null {
  if (name === CASTER) return sheet.caster;
  if (isPersuasion(name)) return sheet.persuasion;
  const wanted = folded(name);
  return Object.entries(sheet.skills).find(([entered]) => folded(entered) === wanted)?.[1] ?? null;
}

/** What a character adds to the d20, with its working. `skill` is null for untrained labour. */
export interface Aptitude {
  skill: string | null;
  modifier: number;
  tableBonus: number;
  total: number;
}

// Ruling: a win needs every metric above zero, so none may be closed to a party that lacks a trade.
const UNTRAINED: Aptitude = { skill: null, modifier: 0, tableBonus: 0, total: 0 };

function aptitudeAt(sheet: SkillSheet, { name, bonus, trainedOnly }: SkillUse): Aptitude[] {
  const modifier = enteredFor(sheet, name) ?? (trainedOnly ? null : 0);
  return modifier === null ? [] : [{ skill: name, modifier, tableBonus: bonus, total: modifier + bonus }];
}

export function bestAptitude(sheet: SkillSheet, { skills }: Metric): Aptitude {
  const ways = [
    ...skills.flatMap((use) => aptitudeAt(sheet, use)),
    ...(skills.every(({ trainedOnly }) => trainedOnly) ? [UNTRAINED] : []),
    ...aptitudeAt(sheet, { name: CASTER, bonus: 0, trainedOnly: true }),
  ];
  return ways.reduce((best, way) => (way.total > best.total ? way : best));
}

/** A character's best total for a metric, before any bonus from the GM. */
export const totalAt = (sheet: SkillSheet, metric: Metric): number => bestAptitude(sheet, metric).total;

/** Those of `metrics` at which nobody does better than +0. */
export const partyLacks = (sheets: readonly SkillSheet[], metrics: readonly Metric[]): Metric[] =>
  metrics.filter((metric) => sheets.every((sheet) => totalAt(sheet, metric) <= 0));
