import { LRUCache } from "lru-cache";
import { plannerPolicy } from "./choice.ts";
import { makePlan, type Plan } from "./plan.ts";
import { type Jobs, type Position, partyThisWeek } from "./position.ts";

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
