// Finds the planner's constants by trial and writes them to tuning.ts: npm run tune:planner
import { writeFileSync } from "node:fs";
import { seededDice } from "../../src/domain/engine/dice.ts";
import { plannerPolicy } from "../../src/domain/village/planning/choice.ts";
import { fortuneUnder } from "../../src/domain/village/planning/fortune.ts";
import { imagineDice } from "../../src/domain/village/planning/imagined-dice.ts";
import type { Tuning } from "../../src/domain/village/planning/outlook.ts";
import { makePlan } from "../../src/domain/village/planning/plan.ts";
import { gameFromStart } from "../../src/domain/village/planning/simulation.ts";
import { bookSetup, randomSetup, TUNING_SEED } from "./challenges.ts";

/** Each constant starts at the first of its values. */
const CANDIDATES: Record<keyof Tuning, number[]> = {
  doubt: [0.07, 0.03, 0.15],
  clash: [1.5, 1.1, 2],
  squeeze: [4, 3, 6],
  firstPrice: [1, 0.5, 2],
  othersReady: [0.7, 0.5],
  othersLast: [0.8, 0.95],
};
const GAMES = 1200;
/** About one standard error of a difference. A smaller gain is no reason to change. */
const NOISE = 0.001;

const dice = seededDice(TUNING_SEED);
const setups = [
  ...Array.from({ length: 18 }, (_, drawn) => bookSetup(dice, 3 + (drawn % 3), 0.45)),
  ...Array.from({ length: 18 }, (_, drawn) =>
    randomSetup(dice, drawn % 2 ? 0.1 : 0.4, { characters: 1 + (drawn % 5) }),
  ),
].map((setup) => ({ setup, luckOf: imagineDice(dice(1e9)) }));

/** Every trial meets the same dice, and their fortune is taken off, so that a small difference shows. */
function shareWon(tuning: Tuning): number {
  let won = 0;
  for (const { setup, luckOf } of setups) {
    const plan = makePlan(setup, [], tuning);
    const game = gameFromStart(setup, plannerPolicy(setup, plan));
    const fortune = fortuneUnder(setup, plan);
    for (let played = 0; played < GAMES; played++) won += Number(game(luckOf(played), fortune)) - fortune.take();
  }
  return won / GAMES / setups.length;
}

const entries = Object.entries(CANDIDATES);
let tuning = Object.fromEntries(entries.map(([name, [first]]) => [name, first])) as unknown as Tuning;
let best = shareWon(tuning);
console.log("At first", best.toFixed(4));
for (const [name, [, ...others]] of entries) {
  for (const value of others) {
    const tried = { ...tuning, [name]: value };
    const won = shareWon(tried);
    console.log(name, value, won.toFixed(4));
    if (won > best + NOISE) [tuning, best] = [tried, won];
  }
}

const file = [
  "// Written by `npm run tune:planner`, which is seeded. It never meets the parties that the planner is judged on.",
  'import type { Tuning } from "./outlook.ts";',
  "",
  "export const TUNING: Tuning = {",
  ...Object.entries(tuning).map(([name, value]) => `  ${name}: ${value},`),
  "};",
  "",
];
writeFileSync(new URL("../../src/domain/village/planning/tuning.ts", import.meta.url), file.join("\n"));
