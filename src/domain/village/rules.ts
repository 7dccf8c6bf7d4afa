import type { Settings } from "../rows/campaign.ts";
import type { Definition, EventDefinition } from "../rows/village-definition.ts";

export type VillageOrder = Settings["villageOrder"];

/** How a week opens under each `village-order`. Votes, work and decay follow. */
export const OPENING_STEPS: Readonly<Record<VillageOrder, readonly ("check" | "event")[]>> = {
  "check-first": ["check", "event"],
  "event-first": ["event", "check"],
};

/** What the GM settles for one playing of a challenge. */
export interface Terms {
  /** Whether the optional metric is in play. */
  readonly optional: boolean;
  readonly length: number;
  readonly order: VillageOrder;
  /** The flat bonus on every check. */
  readonly bonus: number;
}

/** A row of the event table, with each metric named by its place. */
export interface EventRule {
  readonly halve: { readonly metric: number; readonly andLower: number | null } | null;
  readonly changes: readonly { readonly metric: number; readonly amount: number }[];
  readonly rollTwice: number | null;
}

/** All that decides how a challenge plays, as plain data. A metric is known by its place in `metrics`. */
export interface Rules extends Omit<Terms, "optional"> {
  /** Those in play, in the definition's order. */
  readonly metrics: readonly { readonly id: string; readonly start: number; readonly decay: number }[];
  /** In the definition's order. */
  readonly events: readonly EventRule[];
  /** The row of `events` that each face of the event die gives. */
  readonly faces: readonly number[];
  readonly lostAfter: number;
}

export function rulesOf(definition: Definition, { optional, length, order, bonus }: Terms): Rules {
  const metrics = definition.metrics
    .filter((metric) => optional || !metric.optional)
    .map(({ id, start, decay }) => ({ id, start, decay }));
  const placeOf = (id: string) => metrics.findIndex((metric) => metric.id === id);
  const ruleOf = ({ halve, changes, rollTwice }: EventDefinition): EventRule => ({
    halve: halve && { metric: placeOf(halve.metric), andLower: halve.andLower ? placeOf(halve.andLower) : null },
    changes: changes.map(({ metric, amount }) => ({ metric: placeOf(metric), amount })),
    rollTwice,
  });
  const faces = definition.events.flatMap(({ range: [low, high] }, row) => new Array<number>(high - low + 1).fill(row));
  return {
    metrics,
    events: definition.events.map(ruleOf),
    faces,
    length,
    lostAfter: definition.lostAfter,
    order,
    bonus,
  };
}

/** The rules below change a village in place, since one forecast plays tens of thousands of weeks. */
export interface Village {
  /** The week under way, from 1. */
  week: number;
  readonly levels: number[];
  /** How many weeks in a row each metric has begun below zero. */
  readonly runs: number[];
}

export const newVillage = ({ metrics }: Rules): Village => ({
  week: 1,
  levels: metrics.map(({ start }) => start),
  runs: metrics.map(() => 0),
});

export const copyOf = ({ week, levels, runs }: Village): Village => ({
  week,
  levels: levels.slice(),
  runs: runs.slice(),
});

export type Verdict = "won" | "lost";

/** The check that opens a week. Make it once a week, since it counts the runs. */
export function checkVillage({ week, levels, runs }: Village, { length, lostAfter }: Rules): Verdict | null {
  let lost = false;
  let won = week > length;
  for (let metric = 0; metric < levels.length; metric++) {
    const level = levels[metric] ?? 0;
    const run = level < 0 ? (runs[metric] ?? 0) + 1 : 0;
    runs[metric] = run;
    if (run >= lostAfter) lost = true;
    if (level <= 0) won = false;
  }
  if (lost) return "lost";
  return won ? "won" : null;
}

/** The metrics that lost the challenge. */
export const failedMetrics = ({ runs }: Village, { lostAfter }: Rules): number[] =>
  runs.flatMap((run, metric) => (run >= lostAfter ? [metric] : []));

/** The GM's say in a week's event: a row of the table, or no event. Null leaves it to the die. */
export type EventChoice = number | "skip" | null;

/** Each die has a key of its own, so that a scene can tape it. */
export type EventRoll = (sides: number, key: "event" | "first event" | "second event") => number;

/** The rows of the events that strike this week, in order. */
export function drawEvents({ events, faces }: Rules, roll: EventRoll, choice: EventChoice = null): number[] {
  if (choice === "skip" || faces.length === 0) return [];
  const row = choice ?? faces[roll(faces.length, "event") - 1] ?? 0;
  const sides = events[row]?.rollTwice;
  if (!sides) return [row];
  return [faces[roll(sides, "first event") - 1] ?? 0, faces[roll(sides, "second event") - 1] ?? 0];
}

export function adjust({ levels }: Village, metric: number, change: number): void {
  levels[metric] = (levels[metric] ?? 0) + change;
}

/** What a halving takes. */
export const spoiledOf = (level: number): number => Math.floor(Math.max(0, level) / 2);

export function sufferEvent(village: Village, { events }: Rules, row: number): void {
  const event = events[row];
  if (!event) throw new RangeError(`The event table has no row ${row}`);
  if (event.halve) {
    const { metric, andLower } = event.halve;
    const spoiled = spoiledOf(village.levels[metric] ?? 0);
    adjust(village, metric, 0 - spoiled);
    if (andLower !== null) adjust(village, andLower, 0 - spoiled);
  }
  for (const { metric, amount } of event.changes) adjust(village, metric, amount);
}

/** `check` is the d20, the character's best total and any bonus. Each check is rounded by itself. */
export function gainFrom(check: number, players: number): number {
  return Math.max(0, Math.floor(check / players));
}

/** Decay, and the calendar turns. The next week has not yet been opened. */
export function endWeek(village: Village, { metrics }: Rules): void {
  for (let metric = 0; metric < metrics.length; metric++) adjust(village, metric, 0 - (metrics[metric]?.decay ?? 0));
  village.week++;
}
