import { greedyPolicy } from "./greedy.ts";
import { type Jobs, type Policy, type Position, partyThisWeek, type Setup } from "./position.ts";

export const planFromStart = (setup: Setup): Policy => greedyPolicy(setup);

/** This week's jobs, fitted around the votes, and the policy for later weeks, fitted around the standing orders. */
export function planFrom(position: Position): { jobs: Jobs; later: Policy } {
  const thisWeek = greedyPolicy({ rules: position.rules, party: partyThisWeek(position) }, position.votes);
  return { jobs: thisWeek(position.village), later: greedyPolicy(position, position.orders) };
}

/** A job for every character, fitted around the votes. The same position always gets the same jobs. */
export const suggestJobs = (position: Position): Jobs => planFrom(position).jobs;
