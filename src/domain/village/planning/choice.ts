import type { Village } from "../rules.ts";
import type { Expectation } from "./expectation.ts";
import { greedyPolicy } from "./greedy.ts";
import type { Judge } from "./outlook.ts";
import { polisher } from "./polish.ts";
import type { FixedJobs, Jobs, Setup } from "./position.ts";
import { MOST_CREWS, sharer } from "./share-out.ts";
import { Workforce } from "./workforce.ts";

/** Work that raises the village's worth by less than this share makes no difference. */
const INDIFFERENT = 1e-6;

/** A week's jobs. Without a judge, they are chosen by the product of the metrics' worths. */
export type Choice = (village: Village, worth: Expectation, judge?: Judge) => Jobs;

export function chooser(setup: Setup, fixed: FixedJobs): Choice {
  const workforce = new Workforce(setup, fixed);
  const inCrews = workforce.free.length > MOST_CREWS;
  const idle = workforce.muster(workforce.newTeams(), fixed);
  const teams = workforce.newTeams();
  const share = sharer(workforce);
  const polish = polisher(workforce);
  const simplePlay = greedyPolicy(setup, fixed);

  return (village, worth, judge) => {
    let jobs = share(worth, village);
    const shared = worth.product(village, workforce.muster(teams, jobs));
    if (Math.abs(shared / worth.product(village, idle) - 1) < INDIFFERENT) return simplePlay(village);
    if (inCrews) {
      // Whole crews can be too coarse to cover every metric.
      const simple = simplePlay(village);
      if (worth.product(village, workforce.muster(teams, simple)) > shared) jobs = simple.slice();
      polish(village, jobs, worth);
    }
    if (judge) polish(village, jobs, worth, judge);
    return jobs;
  };
}
