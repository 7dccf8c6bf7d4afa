import { type Metric, type PerMetric, perMetric } from "../metrics.ts";

/** Characters who are given the same job, and what they add to each metric between them. */
export interface Crew {
  seats: readonly number[];
  gains: PerMetric;
}

/** A larger party is shared among this many, which bounds the time that a plan takes. */
export const MOST_CREWS = 8;

export function joinCrews(crews: readonly Crew[]): Crew {
  return {
    seats: crews.flatMap(({ seats }) => seats),
    gains: perMetric((metric) => crews.reduce((sum, { gains }) => sum + gains[metric], 0)),
  };
}

/** Joins a smallest crew to the one most like it, favouring small partners, until few enough remain. */
export function formCrews(crews: readonly Crew[], metrics: readonly Metric[]): readonly Crew[] {
  if (crews.length <= MOST_CREWS) return crews;
  const smallest = crews.reduce((least, crew) => (crew.seats.length < least.seats.length ? crew : least));
  const others = crews.filter((crew) => crew !== smallest);
  const partner = others.reduce((best, crew) =>
    mismatch(smallest, crew, metrics) < mismatch(smallest, best, metrics) ? crew : best,
  );
  return formCrews([...others.filter((crew) => crew !== partner), joinCrews([smallest, partner])], metrics);
}

function mismatch(a: Crew, b: Crew, metrics: readonly Metric[]): number {
  const apart = metrics.reduce(
    (sum, m) => sum + Math.abs(a.gains[m] / a.seats.length - b.gains[m] / b.seats.length),
    0,
  );
  return (apart + 0.1) * b.seats.length ** 2;
}
