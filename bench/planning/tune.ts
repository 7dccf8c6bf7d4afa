// Finds the planner's constants by trial and writes them to tuning.ts: npm run tune:planner
import { writeFileSync } from "node:fs";
import { seededDice } from "../../src/domain/engine/dice.ts";
import { imagineDice } from "../../src/domain/village/planning/imagined-dice.ts";
import type { Tuning } from "../../src/domain/village/planning/outlook.ts";
import { makePlan } from "../../src/domain/village/planning/plan.ts";
import { plannerPolicy } from "../../src/domain/village/planning/planner.ts";
import { gameFromStart } from "../../src/domain/village/planning/simulation.ts";
import { bookSetup, solvableSetup, TUNING_SEED } from "./challenges.ts";

/** Each constant starts at the first of its values. */
const CANDIDATES: Record<keyof Tuning, number[]> = {
  firstPrice: [0.5, 1, 2],
  clash: [1.5, 1, 2.2],
  squeeze: [4, 3, 6],
  othersReady: [0.5, 0.3, 0.7],
  othersLast: [0.8, 0.95],
  overtimeWins: [0.85, 0.7, 1],
};
const GAMES = 600;

const dice = seededDice(TUNING_SEED);
const setups = [
  ...Array.from({ length: 12 }, (_, drawn) => bookSetup(dice, 3 + (drawn % 3), 0.45)),
  ...Array.from({ length: 24 }, () => solvableSetup(dice)),
].map((setup) => ({ setup, luckOf: imagineDice(dice(1e9)) }));

function shareWon(tuning: Tuning): number {
  let won = 0;
  for (const { setup, luckOf } of setups) {
    const game = gameFromStart(setup, plannerPolicy(setup, makePlan(setup, [], tuning)));
    for (let played = 0; played < GAMES; played++) if (game(luckOf(played))) won++;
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
    if (won > best) [tuning, best] = [tried, won];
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
