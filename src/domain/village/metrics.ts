import { Refusal } from "../refusal.ts";
import type { Challenge } from "../rows/village.ts";
import type { Definition, MetricDefinition } from "../rows/village-definition.ts";
import { isCalled, listed } from "../words.ts";

export type Metric = MetricDefinition;

/** As much of a challenge as says what is being played. */
export type Played = Pick<Challenge, "definition" | "morale">;

export const metricsInPlay = ({ definition, morale }: Played): Metric[] =>
  definition.metrics.filter(({ optional }) => morale || !optional);

export const optionalMetric = ({ metrics }: Definition): Metric | undefined => metrics.find(({ optional }) => optional);

export const metricNames = (metrics: readonly Metric[]): string => listed(metrics.map(({ name }) => name));

/** The metric in play that a button, form or option names, by its id or its name. */
export function metricIn(challenge: Played, named = ""): Metric {
  const metrics = metricsInPlay(challenge);
  const metric = metrics.find(({ id }) => id === named) ?? metrics.find(isCalled(named));
  if (metric) return metric;
  throw new Refusal(`The jobs in this challenge are ${metricNames(metrics)}.`);
}

export const levelOf = ({ metrics }: Pick<Challenge, "metrics">, { id }: Metric): number => metrics[id] ?? 0;

export const runOf = ({ runs }: Challenge, { id }: Metric): number => runs[id] ?? 0;

/** The first of `metrics` with the highest score. */
export const bestOf = (metrics: readonly Metric[], score: (metric: Metric) => number): Metric =>
  metrics.reduce((best, metric) => (score(metric) > score(best) ? metric : best));
