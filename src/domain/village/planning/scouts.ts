import { copyOf, newVillage, type Village } from "../rules.ts";
import { imagineDice } from "./imagined-dice.ts";
import type { Jobs, Policy, Setup } from "./position.ts";
import { openWeek, workWeek } from "./simulation.ts";

/** An opened week of an imagined game, and the jobs that were given in it. */
export interface Sighting {
  readonly village: Village;
  readonly jobs: Jobs;
}

/** No forecast uses this seed, so a plan is never rated on the dice that shaped it. */
const SEED = 0;

/** Plays a few games side by side, to see what each week is usually like. A lost game rejoins one that goes on. */
export function scout(setup: Setup, policy: Policy, games: number): Sighting[][] {
  const { rules } = setup;
  const dice = imagineDice(SEED, games);
  let villages = Array.from({ length: games }, () => newVillage(rules));
  return Array.from({ length: rules.length }, (_, past) => {
    const living = villages.filter((village, game) => !openWeek(village, rules, dice(game), null));
    const afresh = { ...newVillage(rules), week: past + 1 };
    const sightings = villages.map((_, game) => {
      const village = living[game % living.length] ?? afresh;
      return { village, jobs: policy(village) };
    });
    villages = sightings.map(({ village, jobs }, game) => {
      const worked = copyOf(village);
      workWeek(worked, setup, jobs, dice(game));
      return worked;
    });
    return sightings;
  });
}
