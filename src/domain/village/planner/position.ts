import { type Metric, type PerMetric, perMetric } from "../metrics.ts";
import { gainFrom, type Village, type VillageSettings } from "../week.ts";

/** The best totals of each character taking part, before the GM's flat bonus. */
export type Party = readonly PerMetric[];

/** A week that has been opened (checked, and its events suffered) and now waits for jobs. */
export interface Position {
  village: Village;
  party: Party;
  settings: VillageSettings;
}

/** One job for each character, in the party's order. */
export type Jobs = readonly Metric[];

/** The jobs already decided, in the party's order; null leaves a character to the planner. */
export type FixedJobs = readonly (Metric | null)[];

export type Policy = (village: Village) => Jobs;

/** What each character adds to each metric in an average week. */
export function averageGains(party: Party, { bonus }: VillageSettings): PerMetric[] {
  return party.map((totals) =>
    perMetric((metric) => {
      let sum = 0;
      for (let face = 1; face <= 20; face++) sum += gainFrom(face + totals[metric] + bonus, party.length);
      return sum / 20;
    }),
  );
}
