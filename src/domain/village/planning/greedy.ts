import { averageGains } from "./gains.ts";
import type { FixedJobs, Policy, Setup } from "./position.ts";

const FREE = -1;

/** Simple play: whichever metric is heading lowest takes the free character best at it, until none is free. */
export function greedyPolicy(setup: Setup, fixed: FixedJobs = []): Policy {
  const gains = averageGains(setup);
  const given = gains.map((_, seat) => fixed[seat] ?? FREE);
  const free = given.filter((job) => job === FREE).length;
  const tallies = setup.rules.metrics.map(({ decay }, metric) => {
    const workers = gains.map((each, seat) => ({ seat, gain: each[metric] ?? 0 }));
    const drift = workers.reduce((sum, { seat, gain }) => sum + (given[seat] === metric ? gain : 0), -decay);
    return { metric, drift, level: 0, bestFirst: workers.sort((a, b) => b.gain - a.gain) };
  });
  return ({ levels }) => {
    const jobs = given.slice();
    for (const tally of tallies) tally.level = (levels[tally.metric] ?? 0) + tally.drift;
    for (let placed = 0; placed < free; placed++) {
      const lowest = tallies.reduce((low, tally) => (tally.level < low.level ? tally : low));
      for (const { seat, gain } of lowest.bestFirst) {
        if (jobs[seat] !== FREE) continue;
        jobs[seat] = lowest.metric;
        lowest.level += gain;
        break;
      }
    }
    return jobs;
  };
}
