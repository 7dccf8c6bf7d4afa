import { METRIC_TABLE, type Metric, metricsInPlay, type PerMetric, perMetric } from "./metrics.ts";

export const SKILLS = [
  "survival",
  "cook",
  "farmer",
  "lumberjack",
  "heal",
  "carpenter",
  "diplomacy",
  "perform",
  "caster",
] as const;
export type Skill = (typeof SKILLS)[number];

/** Modifiers as on the character's sheet; null where none was entered. */
export type SkillModifiers = Readonly<Record<Skill, number | null>>;

/** A skill that is not `trainedOnly` counts as +0 until it is entered. */
export const SKILL_TABLE: Readonly<Record<Skill, { name: string; trainedOnly: boolean }>> = {
  survival: { name: "Survival", trainedOnly: false },
  cook: { name: "Profession (cook)", trainedOnly: true },
  farmer: { name: "Profession (farmer)", trainedOnly: true },
  lumberjack: { name: "Profession (lumberjack)", trainedOnly: true },
  heal: { name: "Heal", trainedOnly: false },
  carpenter: { name: "Profession (carpenter)", trainedOnly: true },
  diplomacy: { name: "Diplomacy", trainedOnly: false },
  perform: { name: "Perform", trainedOnly: false },
  caster: { name: "Caster level", trainedOnly: true },
};

/** What a character adds to the d20, with its working. `skill` is null for untrained labour. */
export interface Aptitude {
  skill: Skill | null;
  modifier: number;
  tableBonus: number;
  total: number;
}

// Ruling: a win needs Structure above zero, which would otherwise take a carpenter.
const UNTRAINED: Aptitude = { skill: null, modifier: 0, tableBonus: 0, total: 0 };

function aptitude(modifiers: SkillModifiers, skill: Skill, tableBonus: number): Aptitude | undefined {
  const modifier = modifiers[skill] ?? (SKILL_TABLE[skill].trainedOnly ? null : 0);
  return modifier === null ? undefined : { skill, modifier, tableBonus, total: modifier + tableBonus };
}

const better = (one: Aptitude | undefined, other: Aptitude | undefined) =>
  !one || (other && other.total > one.total) ? other : one;

export function bestAptitude(modifiers: SkillModifiers, metric: Metric): Aptitude {
  const { skills } = METRIC_TABLE[metric];
  let best: Aptitude | undefined;
  for (const { skill, bonus } of skills) best = better(best, aptitude(modifiers, skill, bonus));
  if (skills.every(({ skill }) => SKILL_TABLE[skill].trainedOnly)) best = better(best, UNTRAINED);
  return better(best, aptitude(modifiers, "caster", 0)) ?? UNTRAINED;
}

/** A character's best total for each metric, before the GM's flat bonus. */
export function bestTotals(modifiers: SkillModifiers): PerMetric {
  return perMetric((metric) => bestAptitude(modifiers, metric).total);
}

/** The metrics in play at which nobody does better than +0. */
export function partyLacks(party: readonly PerMetric[], settings: { morale: boolean }): Metric[] {
  return metricsInPlay(settings).filter((metric) => party.every((totals) => totals[metric] <= 0));
}
