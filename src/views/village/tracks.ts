import { EVENTS, type EventId } from "../../domain/village/events.ts";
import { METRIC_TABLE, type Metric, type PerMetric } from "../../domain/village/metrics.ts";

export interface VillageHistory {
  morale: boolean;
  /** From week 1: the metrics as each week began, before its events, and the events that then struck. */
  weeks: readonly { metrics: PerMetric; events: readonly EventId[] }[];
}

/** One metric through the winter: a point as each week begins, and another after each event that touched it. */
export interface Track {
  metric: Metric;
  points: { week: number; value: number; event?: EventId }[];
  now: number;
}

export function trackOf({ weeks }: VillageHistory, metric: Metric): Track {
  const points: Track["points"] = [];
  for (const [index, { metrics, events }] of weeks.entries()) {
    const week = index + 1;
    points.push({ week, value: metrics[metric] });
    let before = metrics;
    for (const { id, effect, endangers } of events.flatMap((struck) => EVENTS.filter(({ id }) => id === struck))) {
      const after = effect(before);
      if (endangers === metric || after[metric] !== before[metric])
        points.push({ week, value: after[metric], event: id });
      before = after;
    }
  }
  return { metric, points, now: points.at(-1)?.value ?? 0 };
}

/** Sums the winter up instead of listing its weeks, so it stays within Discord's 1,024 characters of alt text. */
export function describeTracks({ weeks }: VillageHistory, tracks: readonly Track[]): string {
  const struck = weeks.flatMap(({ events }) => events);
  const tally = EVENTS.filter(({ endangers }) => endangers)
    .map(({ id, title }) => ({ title, times: struck.filter((each) => each === id).length }))
    .filter(({ times }) => times > 0)
    .map(({ title, times }) => `${title} ${times === 1 ? "once" : `${times} times`}`);
  return [
    `Chart of the village by week, up to week ${weeks.length}.`,
    ...tracks.map(describeTrack),
    `Events: ${tally.join(", ") || "none"}.`,
  ].join(" ");
}

function describeTrack({ metric, points, now }: Track): string {
  const standing = `${METRIC_TABLE[metric].name} is ${now}`;
  const byValue = points.toSorted((a, b) => a.value - b.value);
  const [low] = byValue;
  const high = byValue.at(-1);
  if (!low || !high || low.value === high.value) return `${standing}.`;
  return `${standing}; lowest ${low.value} in week ${low.week}, highest ${high.value} in week ${high.week}.`;
}
