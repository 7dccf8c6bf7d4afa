import { type Dice, seededDice } from "../../src/domain/engine/dice.ts";
import { greedyPolicy } from "../../src/domain/village/planning/greedy.ts";
import type { Party, Setup } from "../../src/domain/village/planning/position.ts";
import { type Game, gameFromStart } from "../../src/domain/village/planning/simulation.ts";
import { type EventRule, type Rules, rulesOf, type Terms } from "../../src/domain/village/rules.ts";
import { bookChallenge } from "../../src/files/village/shipped.ts";

/** The constants are tuned on what this seed draws, so nothing is judged on it. */
export const TUNING_SEED = 1000;

/** Plain seeded dice with none of the forecast's dealing, so that this can judge the forecast. */
export function winRate(game: Game, games: number, seed: number): number {
  const dice = seededDice(seed);
  const luck = (_week: number, _slot: number, sides: number) => dice(sides);
  let won = 0;
  for (let played = 0; played < games; played++) if (game(luck)) won++;
  return won / games;
}

export const withBonus = ({ rules, party }: Setup, bonus: number): Setup => ({ rules: { ...rules, bonus }, party });

const between = (dice: Dice, low: number, high: number) => low + dice(high - low + 1) - 1;
const oneOf = <T>(dice: Dice, choices: readonly T[]) => choices[dice(choices.length) - 1];

export interface Size {
  metrics: number;
  characters: number;
  length: number;
  lostAfter: number;
  /** Multiplies every start, decay and change. */
  scale: number;
}

function randomEvent(dice: Dice, { metrics, scale }: Size): EventRule {
  const metric = dice(metrics) - 1;
  const other = (metric + dice(metrics - 1)) % metrics;
  const blow = { metric, amount: -between(dice, 3, 12) * scale };
  const side = { metric: other, amount: between(dice, -5, 5) * scale };
  const kind = dice(8);
  if (kind === 1) return { halve: { metric, andLower: dice(3) > 1 ? other : null }, changes: [], rollTwice: null };
  return { halve: null, changes: kind === 2 ? [] : kind <= 4 ? [blow, side] : [blow], rollTwice: null };
}

function randomRules(dice: Dice, size: Size): Rules {
  const { length, lostAfter, scale } = size;
  const events = Array.from({ length: between(dice, 3, 7) }, () => randomEvent(dice, size));
  const faces = events.flatMap((_, row) => (dice(4) === 1 ? [row, row] : [row]));
  if (dice(2) === 1) {
    events.push({ halve: null, changes: [], rollTwice: between(dice, 2, faces.length) });
    faces.push(events.length - 1);
  }
  const metrics = Array.from({ length: size.metrics }, (_, place) => ({
    id: `m${place}`,
    // Where one bad week loses, a challenge that starts from nothing is decided by its first event.
    start: (lostAfter === 1 ? between(dice, 8, 20) : oneOf(dice, [0, 0, 0, 5, 10, 20, -5])) * scale,
    decay: (place > 0 && dice(3) === 1 ? 0 : between(dice, 2, 10)) * scale,
  }));
  return { metrics, events, faces, length, lostAfter, order: dice(3) === 1 ? "event-first" : "check-first", bonus: 0 };
}

export function randomParty(dice: Dice, characters: number, metrics: number): Party {
  const shape = oneOf(dice, ["specialists", "specialists", "scattered", "alike", "one star", "one gap"]);
  const gap = dice(metrics) - 1;
  const template = Array.from({ length: metrics }, () => dice(9) - 1);
  return Array.from({ length: characters }, (_, seat) => {
    const talents = [dice(metrics) - 1, dice(metrics) - 1];
    return template.map((alike, metric) => {
      if (shape === "alike") return alike;
      if (shape === "scattered") return dice(15) - 3;
      if (shape === "one star") return seat === 0 ? 9 + dice(10) : dice(4) - 2;
      if (shape === "one gap" && metric === gap) return 0;
      return talents.includes(metric) ? 5 + dice(8) : dice(4) - 1;
    });
  });
}

/** The setup with the flat bonus, which may be a penalty, at which greedy play wins nearest to `greedyWins`. */
export function balanced(setup: Setup, greedyWins: number): Setup {
  let nearest = { setup, miss: Number.POSITIVE_INFINITY };
  for (let low = -15, high = 240; low <= high;) {
    const bonus = (low + high) >> 1;
    const tried = withBonus(setup, bonus);
    const over = winRate(gameFromStart(tried, greedyPolicy(tried)), 200, 1) - greedyWins;
    if (Math.abs(over) <= nearest.miss) nearest = { setup: tried, miss: Math.abs(over) };
    if (over < 0) low = bonus + 1;
    else high = bonus - 1;
  }
  return nearest.setup;
}

/** A random challenge and party. Whatever `fixed` leaves open is drawn too, mostly from what a table would play. */
export function unbalancedSetup(dice: Dice, fixed: Partial<Size> = {}): Setup {
  const size = {
    metrics: between(dice, 2, 6),
    characters: dice(4) === 1 ? between(dice, 7, 20) : between(dice, 1, 6),
    length: dice(8) === 1 ? dice(52) : between(dice, 5, 16),
    lostAfter: oneOf(dice, [1, 2, 2, 3, 3, 3, 4, 6]),
    scale: oneOf(dice, [1, 1, 1, 1, 1, 1, 2, 5]),
    ...fixed,
  };
  return { rules: randomRules(dice, size), party: randomParty(dice, size.characters, size.metrics) };
}

export const randomSetup = (dice: Dice, greedyWins: number, fixed?: Partial<Size>): Setup =>
  balanced(unbalancedSetup(dice, fixed), greedyWins);

/** Three metrics and three characters, few enough weeks and small enough numbers to be solved exactly. */
export function solvableSetup(dice: Dice): Setup {
  const size = { metrics: 3, characters: 3, length: between(dice, 5, 12), lostAfter: oneOf(dice, [1, 2, 2, 3, 3]) };
  return randomSetup(dice, oneOf(dice, [0.15, 0.35, 0.6]), { ...size, scale: 1 });
}

export const bookRules = (terms: Partial<Terms> = {}): Rules => {
  const book = bookChallenge();
  return rulesOf(book, { optional: false, length: book.length, order: "check-first", bonus: 0, ...terms });
};

/** A random party for the book's challenge, with or without Morale. */
export function bookSetup(dice: Dice, characters: number, greedyWins: number): Setup {
  const rules = bookRules({ optional: dice(4) === 1 });
  return balanced({ rules, party: randomParty(dice, characters, rules.metrics.length) }, greedyWins);
}
