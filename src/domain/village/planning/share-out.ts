import type { Village } from "../rules.ts";
import { formCrews } from "./crews.ts";
import type { Expectation } from "./expectation.ts";
import type { Workforce } from "./workforce.ts";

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
  const everyone = sets - 1;
  const seatsOf = Array.from({ length: sets }, (_, set) => crews.filter((_, crew) => set & (1 << crew)).flat());
  const settled = workforce.muster(workforce.newTeams(), workforce.fixed);
  const sizes = new Int32Array(metrics * sets);
  const gains = new Float64Array(metrics * sets);
  for (let metric = 0; metric < metrics; metric++) {
    seatsOf.forEach((seats, set) => {
      sizes[metric * sets + set] = seats.length + (settled.sizes[metric] ?? 0);
      gains[metric * sets + set] = seats.reduce(
        (sum, seat) => sum + workforce.gain(seat, metric),
        settled.gains[metric] ?? 0,
      );
    });
  }
  const fixedJobs = workforce.fixed.map((job) => job ?? 0);
  const best = new Float64Array(metrics * sets);
  const taken = new Int32Array(metrics * sets);
  const own = new Float64Array(sets);

  function appraise(worth: Expectation, village: Village, metric: number): void {
    for (let set = 0, at = metric * sets; set < sets; set++, at++) {
      own[set] = worth.of(village, metric, sizes[at] as number, gains[at] as number);
    }
  }

  function addMetric(metric: number): void {
    const earlier = (metric - 1) * sets;
    for (let set = metric === metrics - 1 ? everyone : 0; set < sets; set++) {
      let most = (own[0] as number) * (best[earlier + set] as number);
      let chosen = 0;
      for (let team = set; team > 0; team = (team - 1) & set) {
        const product = (own[team] as number) * (best[earlier + (set ^ team)] as number);
        if (product <= most) continue;
        most = product;
        chosen = team;
      }
      best[earlier + sets + set] = most;
      taken[earlier + sets + set] = chosen;
    }
  }

  return (worth, village) => {
    for (let metric = 0; metric < metrics; metric++) {
      appraise(worth, village, metric);
      if (metric === 0) best.set(own);
      else addMetric(metric);
    }
    const jobs = fixedJobs.slice();
    for (let metric = metrics - 1, left = everyone; metric >= 0; metric--) {
      const team = metric === 0 ? left : (taken[metric * sets + left] ?? 0);
      for (const seat of seatsOf[team] ?? []) jobs[seat] = metric;
      left ^= team;
    }
    return jobs;
  };
}
