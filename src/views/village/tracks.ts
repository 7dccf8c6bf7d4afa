import type { Twist, Week } from "../../domain/rows/village.ts";
import type { Definition } from "../../domain/rows/village-definition.ts";
import { metricsTouchedBy } from "../../domain/village/flaws.ts";
import { levelOf, type Metric } from "../../domain/village/metrics.ts";
import { adjust, type Rules, sufferEvent } from "../../domain/village/rules.ts";
import { counted, listed } from "../../domain/words.ts";
import { clip } from "../payload.ts";

const ALT_TEXT = 1024;

export interface VillageHistory {
  definition: Definition;
  rules: Rules;
  /** From week 1: the metrics as each week began, before its events, and the events that then struck. */
  weeks: readonly Pick<Week, "metrics" | "events">[];
  twists: readonly Pick<Twist, "week" | "kind" | "metric" | "amount" | "event">[];
}

/** What moved a metric in mid-week: a row of the event table, or the GM. */
export type Cause = number | "adjustment";

/** One metric through the challenge: a point as each week begins, and another after each thing that then touched it. */
export interface Track {
  metric: Metric;
  points: { week: number; value: number; cause?: Cause }[];
  now: number;
}

function pointsIn({ definition, rules, weeks, twists }: VillageHistory, week: number, metric: Metric): Track["points"] {
  const { metrics = {}, events = [] } = weeks[week - 1] ?? {};
  const place = rules.metrics.findIndex(({ id }) => id === metric.id);
  const village = { week, levels: rules.metrics.map(({ id }) => metrics[id] ?? 0), runs: [] };
  const points: Track["points"] = [{ week, value: levelOf({ metrics }, metric) }];
  const mark = (cause: Cause) => points.push({ week, value: village.levels[place] ?? 0, cause });
  for (const row of events) {
    sufferEvent(village, rules, row);
    const event = definition.events[row];
    if (event && metricsTouchedBy(event).includes(metric.id)) mark(row);
  }
  for (const twist of twists.filter((each) => each.week === week && each.metric === metric.id)) {
    adjust(village, place, twist.amount);
    mark("adjustment");
  }
  return points;
}

export const tracksOf = (history: VillageHistory): Track[] =>
  history.definition.metrics
    .filter((metric) => history.rules.metrics.some(({ id }) => id === metric.id))
    .map((metric) => {
      const points = history.weeks.flatMap((_, index) => pointsIn(history, index + 1, metric));
      return { metric, points, now: points.at(-1)?.value ?? 0 };
    });

function describeTrack({ metric, points, now }: Track, turn: string): string {
  const standing = `${metric.name} is ${now}`;
  const byValue = points.toSorted((a, b) => a.value - b.value);
  const [low] = byValue;
  const high = byValue.at(-1);
  if (!low || !high || low.value === high.value) return `${standing}.`;
  return `${standing}; lowest ${low.value} in ${turn} ${low.week}, highest ${high.value} in ${turn} ${high.week}.`;
}

function describeTwists({ twists }: VillageHistory): string[] {
  const some = (kind: Twist["kind"], one: string, many?: string) => {
    const count = twists.filter((twist) => twist.kind === kind).length;
    return count > 0 ? counted(count, one, many) : [];
  };
  const all = [
    some("adjustment", "adjustment"),
    some("bonus", "bonus", "bonuses"),
    some("event", "event chosen or skipped", "events chosen or skipped"),
  ].flat();
  return all.length > 0 ? [`From the GM: ${listed(all)}.`] : [];
}

/** Sums the challenge up instead of listing its weeks, for the sake of Discord's limit on alt text. */
export function describeTracks(history: VillageHistory, tracks: readonly Track[]): string {
  const { definition, weeks } = history;
  const struck = weeks.flatMap(({ events }) => events);
  const tally = definition.events.flatMap((event, row) => {
    const times = struck.filter((each) => each === row).length;
    if (times === 0 || metricsTouchedBy(event).length === 0) return [];
    return `${event.name} ${times === 1 ? "once" : `${times} times`}`;
  });
  const sentences = [
    `Chart of the village by ${definition.turn}, up to ${definition.turn} ${weeks.length}.`,
    ...tracks.map((track) => describeTrack(track, definition.turn)),
    ...describeTwists(history),
    `Events: ${tally.join(", ") || "none"}.`,
  ];
  return clip(sentences.join(" "), ALT_TEXT);
}
