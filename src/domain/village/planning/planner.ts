import { LRUCache } from "lru-cache";
import { chooser } from "./choice.ts";
import { makePlan, type Plan } from "./plan.ts";
import { type FixedJobs, type Jobs, type Policy, type Position, partyThisWeek, type Setup } from "./position.ts";

/** Follows a plan, fitting everyone else around the jobs that are fixed. */
export function plannerPolicy(setup: Setup, plan: Plan, fixed: FixedJobs = []): Policy {
  const choose = chooser(setup, fixed);
  return (village) => {
    const { worth, judge } = plan(village.week);
    return choose(village, worth, judge);
  };
}

/** A plan takes a few megabytes, and serves a table until its party or its orders change. */
const recentPlans = new LRUCache<string, Plan>({ max: 4 });

export function planFor({ rules, party, orders }: Position): Plan {
  const key = JSON.stringify([rules, party, party.map((_, seat) => orders[seat] ?? null)]);
  const plan = recentPlans.get(key) ?? makePlan({ rules, party }, orders);
  recentPlans.set(key, plan);
  return plan;
}

/** A job for every character, fitted around the votes. The same position always gets the same jobs. */
export function suggestJobs(position: Position): Jobs {
  const thisWeek = { rules: position.rules, party: partyThisWeek(position) };
  return plannerPolicy(thisWeek, planFor(position), position.votes)(position.village);
}
