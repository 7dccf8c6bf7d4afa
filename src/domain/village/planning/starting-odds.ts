import { FLAT_BONUSES } from "../../rows/village.ts";
import { marginFor, type WinChance, winChance } from "./chance.ts";
import { plannerPolicy } from "./choice.ts";
import { fortuneUnder } from "./fortune.ts";
import { greedyPolicy } from "./greedy.ts";
import { imagineDice } from "./imagined-dice.ts";
import { makePlan } from "./plan.ts";
import type { Setup } from "./position.ts";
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
const LARGEST_BONUS = FLAT_BONUSES.max;

/** Fixed, so that the same party is always quoted the same odds. */
const SEED = 1;

/** The margin that is enough for choosing which bonuses to offer. */
const ROUGHLY = 0.12;
/** One point of bonus is usually worth twice this or more, so a neighbour would come no nearer to the target. */
const NEAR_ENOUGH = 0.05;
/** Where the planner first reaches the lowest target, simple play usually wins about this often. */
const SIMPLE_AT_FIRST = 0.15;

/** The flat bonus in `rules` is ignored: each figure has its own. */
export function startingOdds({ rules, party }: Setup): StartingOdds {
  const dice = imagineDice(SEED);
  const byBonus = (chanceIn: (setup: Setup) => WinChance) =>
    once((bonus) => chanceIn({ rules: { ...rules, bonus }, party }));
  const simple = byBonus((setup) => winChance(gameFromStart(setup, greedyPolicy(setup)), dice));
  const planned = byBonus((setup) => {
    const plan = makePlan(setup);
    return winChance(gameFromStart(setup, plannerPolicy(setup, plan)), dice, fortuneUnder(setup, plan));
  });

  // Each bonus that is tried takes a plan, so simple play, which takes none, says where to look first.
  let near = nearestBonus(SIMPLE_AT_FIRST, 0, (bonus) => simple(bonus)(ROUGHLY));
  const bonuses = new Set<number>();
  for (const target of TARGETS) {
    near = nearestBonus(target, near, (bonus) => planned(bonus)(ROUGHLY));
    if (near > 0) bonuses.add(near);
  }
  const margin = marginFor(party.length);
  const oddsWith = (bonus: number): Odds => ({ bonus, planner: planned(bonus)(margin), simple: simple(bonus)(margin) });
  return { asWritten: oddsWith(0), offers: [...bonuses].sort((a, b) => a - b).map(oddsWith) };
}

/** Strides out from `guess` until the target is passed, then closes in on it. */
function nearestBonus(target: number, guess: number, chanceWith: (bonus: number) => number): number {
  let short = -1;
  let enough = LARGEST_BONUS + 1;
  for (let bonus = guess, stride = 1; enough - short > 1; stride *= 1.5) {
    if (Math.abs(chanceWith(bonus) - target) <= NEAR_ENOUGH) return bonus;
    if (chanceWith(bonus) < target) short = bonus;
    else enough = bonus;
    if (enough > LARGEST_BONUS) bonus = Math.min(LARGEST_BONUS, short + Math.floor(stride));
    else bonus = short < 0 ? Math.max(0, enough - Math.floor(stride)) : (short + enough) >> 1;
  }
  if (short < 0) return enough;
  return enough > LARGEST_BONUS || target - chanceWith(short) < chanceWith(enough) - target ? short : enough;
}

function once<T>(workOut: (bonus: number) => T): (bonus: number) => T {
  const known: T[] = [];
  return (bonus) => {
    known[bonus] ??= workOut(bonus);
    return known[bonus];
  };
}
