import { marginFor, winChance } from "./chance.ts";
import { plannerPolicy } from "./choice.ts";
import { fortuneUnder } from "./fortune.ts";
import { imagineDice } from "./imagined-dice.ts";
import { planFor, suggestJobs } from "./planner.ts";
import type { Jobs, Position } from "./position.ts";
import { gameFrom } from "./simulation.ts";

/** This week's jobs, and the chance of winning with them, from 0 to 1. */
export interface Prospect {
  readonly jobs: Jobs;
  readonly chance: number;
}

export interface Forecast {
  /** With every job left to the planner, now and later. */
  readonly plan: Prospect;
  /** With this week's votes, and the standing orders in later weeks. The planner fits everyone else around them. */
  readonly voted: Prospect;
}

/** Seeded by the week alone: asking twice gives the same answer, and nothing of the real dice gets in. */
export function prospectOf(position: Position): Prospect {
  const plan = planFor(position);
  const jobs = suggestJobs(position);
  const game = gameFrom(position, jobs, plannerPolicy(position, plan, position.orders));
  const chance = winChance(game, imagineDice(position.village.week), fortuneUnder(position, plan));
  return { jobs, chance: chance(marginFor(position.party.length)) };
}

/** `workOut` gives what `prospectOf` does, from wherever suits the caller. */
export async function forecast(
  position: Position,
  workOut: (position: Position) => Prospect | Promise<Prospect> = prospectOf,
): Promise<Forecast> {
  const plan = await workOut({ ...position, votes: [], orders: [] });
  const agreed =
    position.orders.every((order) => order === null) &&
    position.votes.every((vote, seat) => vote === null || vote === plan.jobs[seat]);
  return { plan, voted: agreed ? plan : await workOut(position) };
}
