import type { Settings } from "../rows/campaign.ts";
import type { VillageEvent } from "./events.ts";
import { adjust, METRIC_TABLE, type Metric, metricsInPlay, type PerMetric, perMetric } from "./metrics.ts";

export type VillageOrder = Settings["villageOrder"];

/** How a week opens under each `village-order`. Votes, work and decay follow. */
export const OPENING_STEPS: Readonly<Record<VillageOrder, readonly ("check" | "event")[]>> = {
  "check-first": ["check", "event"],
  "event-first": ["event", "check"],
};

export const WINTER_WEEKS = 12;
export const LOSING_RUN = 3;

export interface VillageSettings {
  morale: boolean;
  order: VillageOrder;
  /** The GM's flat bonus on every check. */
  bonus: number;
}

export interface Village {
  /** The week under way, from 1. */
  readonly week: number;
  readonly metrics: PerMetric;
  /** How many weeks in a row each metric has begun below zero. */
  readonly runs: PerMetric;
}

export type Verdict = "won" | "lost";

export const NEW_VILLAGE: Village = { week: 1, metrics: perMetric(() => 0), runs: perMetric(() => 0) };

/** The check that opens a week. Make it once a week, since it counts the runs. */
export function checkVillage(
  { week, metrics, runs: before }: Village,
  settings: VillageSettings,
): { village: Village; outcome: Verdict | null } {
  const runs = perMetric((metric) => (metrics[metric] < 0 ? before[metric] + 1 : 0));
  const village = { week, metrics, runs };
  if (failedMetrics(village).length > 0) return { village, outcome: "lost" };
  const won = week > WINTER_WEEKS && metricsInPlay(settings).every((metric) => metrics[metric] > 0);
  return { village, outcome: won ? "won" : null };
}

/** The metrics that lost the challenge. */
export function failedMetrics({ runs }: Village): Metric[] {
  return metricsInPlay({ morale: true }).filter((metric) => runs[metric] >= LOSING_RUN);
}

export function sufferEvent({ week, metrics, runs }: Village, event: VillageEvent): Village {
  return { week, metrics: event.effect(metrics), runs };
}

/** `check` is the d20, the character's best total and the flat bonus. Each check is rounded by itself. */
export function gainFrom(check: number, players: number): number {
  return Math.max(0, Math.floor(check / players));
}

export function improve({ week, metrics, runs }: Village, metric: Metric, gain: number): Village {
  return { week, metrics: adjust(metrics, metric, gain), runs };
}

export function decayOf(metric: Metric, settings: VillageSettings): number {
  return metric === "morale" && !settings.morale ? 0 : METRIC_TABLE[metric].decay;
}

/** Decay, and the calendar turns. The next week has not yet been opened. */
export function endWeek({ week, metrics, runs }: Village, settings: VillageSettings): Village {
  return { week: week + 1, metrics: perMetric((metric) => metrics[metric] - decayOf(metric, settings)), runs };
}
