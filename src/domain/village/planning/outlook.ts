import type { Expectation } from "./expectation.ts";
import type { Places } from "./layout.ts";
import type { Curve, Track } from "./track.ts";

/** The few numbers that are found by trial rather than worked out. */
export interface Tuning {
  /** What a whole party's week costs, in log chance, before any game has been played to find out. */
  readonly firstPrice: number;
  /** How much that guess still counts beside those games, when they are sure to be won. It grows as they fare worse. */
  readonly doubt: number;
  /** What it costs, on top of the usual price, while another metric is in trouble. */
  readonly squeeze: number;
  /** How much worse two metrics in need of hands are together than apart. */
  readonly clash: number;
  /** Once a win is possible, the chance that the other metrics are all above zero… */
  readonly othersReady: number;
  /** …and that they last another week. */
  readonly othersLast: number;
}

/** Scores a whole week's jobs. The higher, the better. */
export type Judge = (places: Places) => number;

/** What a week's jobs are chosen by. */
export interface Guide {
  readonly worth: Expectation;
  /** Improves on the product of the metrics' worths, with what they mean to one another. */
  readonly judge: Judge;
}

/** All that the planner knows of one week. */
export interface Outlook extends Guide {
  /** The chance of winning is roughly this times the product of the metrics' worths. */
  readonly scale: number;
  readonly tracks: readonly Track[];
  /** Each metric's worth just after next week's events. */
  readonly struck: readonly Curve[];
}

/**
 * Two metrics cannot both have most of the party next week. A metric's need is the share of its worth that it would
 * lose if hands were dear, and every pair of needs beyond the `usual`, which the worths already allow for, costs extra.
 */
export function judgeClashes(
  worth: Expectation,
  squeezed: Expectation,
  usual: readonly number[],
  clash: number,
): Judge {
  return (places) => {
    let product = 1;
    let needs = 0;
    let pairs = 0;
    for (let metric = 0; metric < usual.length; metric++) {
      const place = places[metric] as number;
      const own = worth.at(place);
      const need = (usual[metric] ?? 0) - squeezed.at(place) / own;
      product *= own;
      pairs += needs * need;
      needs += need;
    }
    return product * Math.exp(-clash * pairs);
  };
}

/** The chance of winning next week, plus the worth of playing on, less the part of that in which the game is won. */
export function judgeEnding(ready: Expectation, onward: Expectation, both: Expectation, scale: number): Judge {
  return (places) => ready.product(places) + scale * (onward.product(places) - both.product(places));
}
