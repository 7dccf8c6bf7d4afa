import type { Village } from "../rules.ts";
import { greedyPolicy } from "./greedy.ts";
import type { Guide } from "./outlook.ts";
import { polisher } from "./polish.ts";
import type { FixedJobs, Policy, Setup } from "./position.ts";
import { MOST_CREWS, sharer } from "./share-out.ts";
import { type Teams, Workforce } from "./workforce.ts";

/** Work that raises the village's worth by less than this share makes no difference. */
const INDIFFERENT = 1e-6;

/** Follows each week's guide, fitting everyone else around the jobs that are fixed. */
export function plannerPolicy(setup: Setup, guideFor: (week: number) => Guide, fixed: FixedJobs = []): Policy {
  const workforce = new Workforce(setup, fixed);
  const inCrews = workforce.free.length > MOST_CREWS;
  const idle = workforce.muster(workforce.newTeams(), fixed);
  const teams = workforce.newTeams();
  const places = new Float64Array(workforce.metrics);
  const share = sharer(workforce);
  const polish = polisher(workforce);
  const simplePlay = greedyPolicy(setup, fixed);
  const worthWith = (working: Teams, village: Village, { worth }: Guide) =>
    worth.product(worth.layout.locate(village, working, places));

  return (village) => {
    const guide = guideFor(village.week);
    let jobs = share(guide.worth, village);
    const shared = worthWith(workforce.muster(teams, jobs), village, guide);
    if (Math.abs(shared / worthWith(idle, village, guide) - 1) < INDIFFERENT) return simplePlay(village);
    if (inCrews) {
      // Whole crews can be too coarse to cover every metric.
      const simple = simplePlay(village);
      if (worthWith(workforce.muster(teams, simple), village, guide) > shared) jobs = simple.slice();
    }
    polish(village, jobs, guide);
    return jobs;
  };
}
