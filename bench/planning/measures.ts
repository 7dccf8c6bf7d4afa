import { winChance } from "../../src/domain/village/planning/chance.ts";
import { plannerPolicy } from "../../src/domain/village/planning/choice.ts";
import { fortuneUnder } from "../../src/domain/village/planning/fortune.ts";
import { greedyPolicy } from "../../src/domain/village/planning/greedy.ts";
import { imagineDice } from "../../src/domain/village/planning/imagined-dice.ts";
import { makePlan } from "../../src/domain/village/planning/plan.ts";
import type { Position, Setup } from "../../src/domain/village/planning/position.ts";
import { gameFromStart } from "../../src/domain/village/planning/simulation.ts";
import { copyOf, newVillage, type Village } from "../../src/domain/village/rules.ts";
import { bookRules, winRate } from "./challenges.ts";

// biome-ignore format: one row a character
const ORDINARY = [[8, 8, 2, 0], [2, 2, 8, 0], [11, 3, 1, 1], [1, 1, 1, 11]];
// biome-ignore format: one row a character
const EXPERT = [[18, 16, 8, 6], [9, 9, 17, 6], [20, 10, 7, 7], [7, 18, 7, 19]];

/** Nothing is tuned on these. */
export const REFERENCE = {
  Ordinary: { rules: bookRules(), party: ORDINARY },
  "Ordinary +6": { rules: bookRules({ bonus: 6 }), party: ORDINARY },
  "Ordinary +9": { rules: bookRules({ bonus: 9 }), party: ORDINARY },
  Expert: { rules: bookRules(), party: EXPERT },
};

export const plannedGame = (setup: Setup) => gameFromStart(setup, plannerPolicy(setup, makePlan(setup)));
export const greedyGame = (setup: Setup) => gameFromStart(setup, greedyPolicy(setup));

/** Worked out as the bot's own odds are. */
export function plannerChance(setup: Setup, margin: number, seed: number): number {
  const plan = makePlan(setup);
  return winChance(
    gameFromStart(setup, plannerPolicy(setup, plan)),
    imagineDice(seed),
    fortuneUnder(setup, plan),
  )(margin);
}

/** The planner's lead over greedy play on the same dice, and the standard error of that lead. */
export function leadOverGreedy(setup: Setup, games: number, seed: number) {
  const [planned, greedy] = [plannedGame(setup), greedyGame(setup)];
  const luckOf = imagineDice(seed);
  const leads = Array.from(
    { length: games },
    (_, game) => Number(planned(luckOf(game))) - Number(greedy(luckOf(game))),
  );
  return {
    lead: leads.reduce((sum, lead) => sum + lead) / games,
    error: Math.sqrt(leads.filter(Boolean).length) / games,
  };
}

export function positionOf(setup: Setup, village: Village = newVillage(setup.rules)): Position {
  return { ...setup, village, votes: [], orders: [], weekBonuses: [], nextEvent: null };
}

/** One of the first four weeks of a game of greedy play. */
export function earlyPosition(setup: Setup, seed: number): Position {
  const greedy = greedyPolicy(setup);
  const seen: Village[] = [];
  const watched = (village: Village) => {
    seen.push(copyOf(village));
    return greedy(village);
  };
  winRate(gameFromStart(setup, watched), 1, seed);
  return positionOf(setup, seen[seed % Math.min(4, seen.length)]);
}
