import { type Metric, metricsInPlay, type PerMetric } from "../metrics.ts";
import { decayOf, type VillageSettings } from "../week.ts";
import { averageGains, type Party, type Policy } from "./position.ts";

/** Simple play: whichever metric is heading lowest takes the free character best at it, until none is free. */
export function greedyPolicy(party: Party, settings: VillageSettings): Policy {
  return greedyOver(averageGains(party, settings), settings);
}

/** The same for any workers, by their average gains. `promised` is what others will add to each metric. */
export function greedyOver(gains: readonly PerMetric[], settings: VillageSettings, promised?: PerMetric): Policy {
  const tallies = metricsInPlay(settings).map((metric) => ({
    metric,
    drift: (promised?.[metric] ?? 0) - decayOf(metric, settings),
    level: 0,
    bestFirst: gains.map((each, seat) => ({ seat, gain: each[metric] })).sort((a, b) => b.gain - a.gain),
  }));
  return ({ metrics }) => {
    const jobs = new Array<Metric>(gains.length);
    for (const tally of tallies) tally.level = metrics[tally.metric] + tally.drift;
    for (let placed = 0; placed < gains.length; placed++) {
      const lowest = tallies.reduce((low, tally) => (tally.level < low.level ? tally : low));
      for (const { seat, gain } of lowest.bestFirst) {
        if (jobs[seat]) continue;
        jobs[seat] = lowest.metric;
        lowest.level += gain;
        break;
      }
    }
    return jobs;
  };
}
