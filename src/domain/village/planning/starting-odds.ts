import { gamesNeeded, roughly, type WinChance, winChance } from "./chance.ts";
import { greedyPolicy } from "./greedy.ts";
import { imagineDice } from "./imagined-dice.ts";
import { planFromStart } from "./planner.ts";
import type { Policy, Setup } from "./position.ts";
import { gameFromStart } from "./simulation.ts";

/** The chances of winning with a flat bonus, from 0 to 1: following the planner, and under simple play. */
export interface Odds {
  bonus: number;
  planner: number;
  simple: number;
}

export interface StartingOdds {
  asWritten: Odds;
  /** Up to three, smallest bonus first. A target that the rules as written come nearest to has none. */
  offers: Odds[];
}

const TARGETS = [0.35, 0.6, 0.85];
const LARGEST_BONUS = 63;

/** Fixed, so that the same party is always quoted the same odds. */
const SEED = 1;

/** The flat bonus in `rules` is ignored: each figure has its own. */
export function startingOdds({ rules, party }: Setup): StartingOdds {
  const dice = imagineDice(SEED);
  const chanceUnder = (policyFor: (setup: Setup) => Policy, bonus: number) => {
    const setup = { rules: { ...rules, bonus }, party };
    return winChance(gameFromStart(setup, policyFor(setup)), dice);
  };
  const planned = once((bonus) => chanceUnder(planFromStart, bonus));
  const closely = (chance: WinChance) => chance(gamesNeeded(party.length, roughly(chance)));
  const oddsWith = (bonus: number): Odds => ({
    bonus,
    planner: closely(planned(bonus)),
    simple: closely(chanceUnder(greedyPolicy, bonus)),
  });
  const bonuses = new Set(TARGETS.map((target) => nearestBonus(target, (bonus) => roughly(planned(bonus)))));
  return { asWritten: oddsWith(0), offers: [...bonuses].filter((bonus) => bonus > 0).map(oddsWith) };
}

function nearestBonus(target: number, chanceWith: (bonus: number) => number): number {
  let short = 0;
  let enough = LARGEST_BONUS;
  if (chanceWith(short) >= target) return short;
  while (enough - short > 1) {
    const middle = Math.floor((short + enough) / 2);
    if (chanceWith(middle) < target) short = middle;
    else enough = middle;
  }
  return target - chanceWith(short) < chanceWith(enough) - target ? short : enough;
}

function once<T>(workOut: (bonus: number) => T): (bonus: number) => T {
  const known: T[] = [];
  return (bonus) => {
    known[bonus] ??= workOut(bonus);
    return known[bonus];
  };
}
