import { gamesNeeded, winChance } from "./chance.ts";
import { imagineDice } from "./imagined-dice.ts";
import { planFrom } from "./planner.ts";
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
function prospectOf(position: Position): Prospect {
  const { jobs, later } = planFrom(position);
  const chance = winChance(gameFrom(position, jobs, later), imagineDice(position.village.week));
  return { jobs, chance: chance(gamesNeeded(position.party.length)) };
}

export function forecast(position: Position): Forecast {
  const plan = prospectOf({ ...position, votes: [], orders: [] });
  const agreed =
    position.orders.every((order) => order === null) &&
    position.votes.every((vote, seat) => vote === null || vote === plan.jobs[seat]);
  return { plan, voted: agreed ? plan : prospectOf(position) };
}
