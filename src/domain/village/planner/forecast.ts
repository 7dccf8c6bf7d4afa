import { gamesNeeded, winChance } from "./chance.ts";
import { plannerPolicy, suggestJobs } from "./planner.ts";
import type { FixedJobs, Jobs, Position } from "./position.ts";
import { imagineWinters } from "./winters.ts";

/** This week's jobs, and the chance of winning with them if the planner is followed afterwards. */
interface Prospect {
  jobs: Jobs;
  chance: number;
}

export interface Forecast {
  plan: Prospect;
  /** The votes as they stand, with the planner fitting the unvoted characters around them. */
  voted: Prospect;
}

export function forecast(position: Position, votes: FixedJobs, seed: number): Forecast {
  const { village, party, settings } = position;
  const policy = plannerPolicy(party, settings);
  const winters = imagineWinters(seed);
  const prospect = (jobs: Jobs): Prospect => ({
    jobs,
    chance: winChance({ party, settings, policy, from: { village, jobs } }, winters)(gamesNeeded(party.length)),
  });
  const plan = prospect(policy(village));
  const votedJobs = suggestJobs(position, votes);
  return { plan, voted: votedJobs.every((job, seat) => job === plan.jobs[seat]) ? plan : prospect(votedJobs) };
}
