import type { Signal } from "./network.ts";

/** Gains smaller than this are rounding, and chasing them could go round in circles. */
const WORTH_A_CHANGE = 0.001;

/** A metric's signal when a team works on it. A team is a set of crews, as a bit mask. */
export type SignalOf = (team: number) => Signal;

/**
 * Improves a plan until no move of one crew, and no swap of two, would better it.
 * `jobs` holds each crew's metric, by its index, and is changed in place.
 */
export function climb(
  jobs: number[],
  metrics: readonly SignalOf[],
  judge: (signals: readonly Signal[]) => number,
): void {
  const sides = metrics.map((signalOf, index) => {
    const team = jobs.reduce((mask, job, crew) => (job === index ? mask | (1 << crew) : mask), 0);
    return { index, signalOf, team, signal: signalOf(team) };
  });
  type Side = (typeof sides)[number];
  const signals = sides.map(({ signal }) => signal);

  const judgeTrade = (from: Side, to: Side, crews: number) => {
    signals[from.index] = from.signalOf(from.team ^ crews);
    signals[to.index] = to.signalOf(to.team ^ crews);
    const score = judge(signals);
    signals[from.index] = from.signal;
    signals[to.index] = to.signal;
    return score;
  };

  let score = judge(signals);
  for (;;) {
    let best: { crew: number; partner: number; from: Side; to: Side } | undefined;
    for (let crew = 0; crew < jobs.length; crew++) {
      const from = sides[jobs[crew] ?? 0];
      for (const to of sides) {
        if (!from || to === from) continue;
        // A crew that is its own partner simply moves.
        for (let partner = crew; partner < jobs.length; partner++) {
          if (partner !== crew && jobs[partner] !== to.index) continue;
          const tried = judgeTrade(from, to, (1 << crew) | (1 << partner));
          if (tried <= score + WORTH_A_CHANGE) continue;
          score = tried;
          best = { crew, partner, from, to };
        }
      }
    }
    if (!best) return;
    jobs[best.partner] = best.from.index;
    jobs[best.crew] = best.to.index;
    for (const side of [best.from, best.to]) {
      side.team ^= (1 << best.crew) | (1 << best.partner);
      side.signal = side.signalOf(side.team);
      signals[side.index] = side.signal;
    }
  }
}
