import { METRICS } from "../metrics.ts";
import { WINTER_WEEKS } from "../week.ts";
import { CONDITIONS, READINGS } from "./outlook.ts";
import { THOUSANDTHS } from "./weights.ts";

/**
 * A plan is judged by one small layer of units. Each metric sends every unit a signal, and a unit counts only while
 * its signals sum to more than zero. That is how two troubles at once can weigh more than each alone. The last unit
 * always counts.
 */
export const UNITS = 16;

/** Rows of one weight a unit: a row for each metric, condition and reading; one for each week; then the output's. */
export type Weights = readonly number[];
export const LEARNED: Weights = THOUSANDTHS.map((weight) => weight / 1000);

export const readingRow = (metric: number, condition: number, reading: number) =>
  ((metric * CONDITIONS + condition) * READINGS + reading) * UNITS;
export const weekRow = (week: number) => readingRow(METRICS.length, 0, 0) + (Math.min(week, WINTER_WEEKS) - 1) * UNITS;
export const OUTPUT_ROW = weekRow(WINTER_WEEKS) + UNITS;

export type Signal = readonly number[];

/** The sum of consecutive rows of `width` weights, each scaled by its factor. */
function mix(rows: Weights, start: number, width: number, factors: readonly number[]): number[] {
  const mixed: number[] = [];
  for (let column = 0; column < width; column++) {
    let sum = 0;
    for (let row = 0; row < factors.length; row++)
      sum += (factors[row] ?? 0) * (rows[start + row * width + column] ?? 0);
    mixed.push(sum);
  }
  return mixed;
}

/** Turns one metric's readings into its signal, under the given conditions. */
export function signaller(
  weights: Weights,
  metric: number,
  conditions: readonly number[],
): (readings: number[]) => Signal {
  const rows = mix(weights, readingRow(metric, 0, 0), READINGS * UNITS, conditions);
  return (readings) => mix(rows, 0, UNITS, readings);
}

const SILENCE: Signal = Array.from(new Float64Array(UNITS), () => -0);

/** The log-odds of winning, as the network sees them, from the signal of each metric in play. */
export function appraise(weights: Weights, week: number, signals: readonly Signal[]): number {
  // Named one by one because a loop over metrics here would double the time that a forecast takes.
  const food = signals[0] ?? SILENCE;
  const warmth = signals[1] ?? SILENCE;
  const health = signals[2] ?? SILENCE;
  const structure = signals[3] ?? SILENCE;
  const morale = signals[4] ?? SILENCE;
  const bias = weekRow(week);
  let logOdds = 0;
  for (let unit = 0; unit < UNITS; unit++) {
    const sum =
      (weights[bias + unit] ?? 0) +
      (food[unit] ?? 0) +
      (warmth[unit] ?? 0) +
      (health[unit] ?? 0) +
      (structure[unit] ?? 0) +
      (morale[unit] ?? 0);
    logOdds += (weights[OUTPUT_ROW + unit] ?? 0) * (unit === UNITS - 1 ? sum : (sum + Math.abs(sum)) / 2);
  }
  return logOdds;
}
