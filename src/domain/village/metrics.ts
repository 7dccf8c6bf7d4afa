import { METRICS } from "../rows/village.ts";
import type { Skill } from "./skills.ts";

export { METRICS };
export type Metric = (typeof METRICS)[number];

/** A number for each metric. Morale is always present, and stays at zero when it is not in play. */
export type PerMetric = Readonly<Record<Metric, number>>;

interface MetricRow {
  name: string;
  /** The challenge's own name for it, where that is too long for a button. */
  fullName?: string;
  decay: number;
  /** The skills that improve it, each with the table's bonus on the check. */
  skills: readonly { skill: Skill; bonus: number }[];
  /** Whom a party lacks when nobody is any good at it. */
  worker: string;
}

export const METRIC_TABLE: Readonly<Record<Metric, MetricRow>> = {
  food: {
    name: "Food",
    decay: 10,
    skills: [
      { skill: "survival", bonus: 0 },
      { skill: "cook", bonus: -4 },
      { skill: "farmer", bonus: 4 },
    ],
    worker: "hunter or farmer",
  },
  warmth: {
    name: "Warmth",
    decay: 5,
    skills: [
      { skill: "survival", bonus: 0 },
      { skill: "lumberjack", bonus: 4 },
    ],
    worker: "woodcutter",
  },
  health: { name: "Health", decay: 0, skills: [{ skill: "heal", bonus: 0 }], worker: "healer" },
  structure: {
    name: "Structure",
    fullName: "Structural integrity",
    decay: 0,
    skills: [{ skill: "carpenter", bonus: 4 }],
    worker: "carpenter",
  },
  morale: {
    name: "Morale",
    decay: 5,
    skills: [
      { skill: "diplomacy", bonus: 0 },
      { skill: "perform", bonus: 0 },
    ],
    worker: "diplomat or performer",
  },
};

export const fullNameOf = (metric: Metric): string => METRIC_TABLE[metric].fullName ?? METRIC_TABLE[metric].name;

const WITHOUT_MORALE = METRICS.filter((metric) => metric !== "morale");

export function metricsInPlay({ morale }: { morale: boolean }): readonly Metric[] {
  return morale ? METRICS : WITHOUT_MORALE;
}

export function perMetric<T>(value: (metric: Metric) => T): Record<Metric, T> {
  return {
    food: value("food"),
    warmth: value("warmth"),
    health: value("health"),
    structure: value("structure"),
    morale: value("morale"),
  };
}

export function adjust(metrics: PerMetric, metric: Metric, change: number): PerMetric {
  return perMetric((each) => metrics[each] + (each === metric ? change : 0));
}
