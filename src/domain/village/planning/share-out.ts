import type { Village } from "../rules.ts";
import { formCrews } from "./crews.ts";
import type { Expectation } from "./expectation.ts";
import type { Teams, Workforce } from "./workforce.ts";

/** Each one more triples the time that a plan takes. */
export const MOST_CREWS = 5;

/**
 * Finds the best of all ways to share the crews among the metrics, by the product of their worths. A set of crews is
 * a bit mask, and the best use of each set on the first few metrics is built up a metric at a time.
 */
export function sharer(workforce: Workforce): (worth: Expectation, village: Village) => number[] {
  const { metrics } = workforce;
  const crews = formCrews(workforce, MOST_CREWS);
  const sets = 1 << crews.length;
  const seatsOf = Array.from({ length: sets }, (_, set) => crews.filter((_, crew) => set & (1 << crew)).flat());
  const settled = workforce.muster(workforce.newTeams(), workforce.fixed);
  /** For each metric, the team that each set of crews would make. */
  const teamsOn = Array.from({ length: metrics }, (_, metric) => ({
    sizes: Int32Array.from(seatsOf, (seats) => seats.length + (settled.sizes[metric] ?? 0)),
    gains: Float64Array.from(seatsOf, (seats) =>
      seats.reduce((sum, seat) => sum + workforce.gain(seat, metric), settled.gains[metric] ?? 0),
    ),
  }));
  const fixedJobs = workforce.fixed.map((job) => job ?? 0);
  /** By metric and set: the metric's worth with that set, and the most that the set can make of it and those before. */
  const own = teamsOn.map(() => new Float64Array(sets));
  const best = own.map((worths, metric) => (metric === 0 ? worths : new Float64Array(sets)));

  return (worth, village) => {
    for (let metric = 0; metric < metrics; metric++) {
      const worths = own[metric] as Float64Array;
      worth.ofEach(village, metric, teamsOn[metric] as Teams, worths);
      if (metric > 0 && metric < metrics - 1) {
        combine(worths, best[metric - 1] as Float64Array, best[metric] as Float64Array);
      }
    }
    const jobs = fixedJobs.slice();
    for (let metric = metrics - 1, left = sets - 1; metric >= 0; metric--) {
      const team = metric === 0 ? left : bestTeam(own[metric] as Float64Array, best[metric - 1] as Float64Array, left);
      for (const seat of seatsOf[team] ?? []) jobs[seat] = metric;
      left ^= team;
    }
    return jobs;
  };
}

/** The part of `set` that one metric should have, if the rest go to those before it. */
function bestTeam(own: Float64Array, before: Float64Array, set: number): number {
  let chosen = 0;
  let most = (own[0] as number) * (before[set] as number);
  for (let team = set; team > 0; team = (team - 1) & set) {
    const product = (own[team] as number) * (before[set ^ team] as number);
    if (product <= most) continue;
    most = product;
    chosen = team;
  }
  return chosen;
}

function combine(own: Float64Array, before: Float64Array, best: Float64Array): void {
  for (let set = 0; set < best.length; set++) {
    const team = bestTeam(own, before, set);
    best[set] = (own[team] as number) * (before[set ^ team] as number);
  }
}
