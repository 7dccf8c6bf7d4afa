// Trains the planner's network further by self-play, and rewrites its weights:
//   npx tsx bench/planner-train.ts [rounds] [learning rate] && npm run format
import { randomInt } from "node:crypto";
import { writeFileSync } from "node:fs";
import { seededDice } from "../src/domain/engine/dice.ts";
import { metricsInPlay } from "../src/domain/village/metrics.ts";
import {
  appraise,
  LEARNED,
  OUTPUT_ROW,
  readingRow,
  signaller,
  UNITS,
  weekRow,
} from "../src/domain/village/planner/network.ts";
import { conditionsOf, outlookWith } from "../src/domain/village/planner/outlook.ts";
import { plannerPolicy } from "../src/domain/village/planner/planner.ts";
import { averageGains, type Jobs } from "../src/domain/village/planner/position.ts";
import { wins } from "../src/domain/village/planner/simulation.ts";
import { decayOf, type Village } from "../src/domain/village/week.ts";
import { REFERENCE, randomTable, type Table } from "./planner-parties.ts";

const ROUNDS = Number(process.argv[2] ?? 2000);
const RATE = Number(process.argv[3] ?? 0.0005);
const GAMES_A_ROUND = 192;
/** How much of a week's lesson comes from the next week's appraisal, and how little from the weeks beyond. */
const TRUST_IN_NEXT_WEEK = 0.75;

const dice = seededDice(randomInt(2 ** 31));
const weights = [...LEARNED];
const slopes = weights.map(() => 0);

/** Mostly close games, but also parties far too weak or strong, so that the network is never lost. */
function trainingTable(): Table {
  const { party, settings } = randomTable(dice, [1, 2, 3, 3, 4, 4, 4, 5, 5, 6, 8][dice(11) - 1], 0.3 + dice(35) / 100);
  return { party, settings: { ...settings, bonus: settings.bonus + (dice(5) === 1 ? dice(20) - 7 : dice(5) - 3) } };
}

function study({ party, settings }: Table, village: Village, jobs: Jobs) {
  const gains = averageGains(party, settings);
  const inputs = metricsInPlay(settings).map((metric, index) => {
    const seats = jobs.flatMap((job, seat) => (job === metric ? [seat] : []));
    const capacity = gains.reduce((sum, each) => sum + each[metric], 0);
    const readings = outlookWith(seats, metric, party, settings)(village.metrics[metric] - decayOf(metric, settings));
    const conditions = conditionsOf(village, metric, capacity, party.length, settings);
    return { readings, conditions, signal: signaller(weights, index, conditions)(readings) };
  });
  const logOdds = appraise(
    weights,
    village.week,
    inputs.map(({ signal }) => signal),
  );
  return { week: village.week, inputs, chance: 1 / (1 + Math.exp(-logOdds)) };
}

function learn({ week, inputs, chance }: ReturnType<typeof study>, target: number): void {
  for (let unit = 0; unit < UNITS; unit++) {
    const sum = inputs.reduce((total, { signal }) => total + signal[unit], weights[weekRow(week) + unit]);
    if (unit < UNITS - 1 && sum <= 0) continue;
    if (unit < UNITS - 1) slopes[OUTPUT_ROW + unit] += (chance - target) * sum;
    const blame = (chance - target) * weights[OUTPUT_ROW + unit];
    slopes[weekRow(week) + unit] += blame;
    inputs.forEach(({ readings, conditions }, metric) => {
      conditions.forEach((condition, row) => {
        for (let reading = 0; condition !== 0 && reading < readings.length; reading++) {
          slopes[readingRow(metric, row, reading) + unit] += blame * condition * readings[reading];
        }
      });
    });
  }
}

/** TD(λ) over one game. One week in sixteen tries a job at random, and teaches the earlier weeks nothing. */
function playAndLearn(table: Table): void {
  const planner = plannerPolicy(table.party, table.settings, [], weights);
  const metrics = metricsInPlay(table.settings);
  const weeks: { played: ReturnType<typeof study>; planned?: ReturnType<typeof study> }[] = [];
  const policy = (village: Village) => {
    const plan = planner(village);
    const strays = dice(16) === 1;
    const jobs = strays ? plan.with(dice(plan.length) - 1, metrics[dice(metrics.length) - 1]) : plan;
    weeks.push({ played: study(table, village, jobs), planned: strays ? study(table, village, plan) : undefined });
    return jobs;
  };
  let target = Number(wins({ ...table, policy }, (_week, _slot, sides) => dice(sides)));
  for (const { played, planned } of weeks.reverse()) {
    learn(played, target);
    target = planned?.chance ?? TRUST_IN_NEXT_WEEK * played.chance + (1 - TRUST_IN_NEXT_WEEK) * target;
  }
}

const tables = Array.from({ length: Math.min(2500, ROUNDS * 10) }, trainingTable);
const momentum = weights.map(() => 0);
const variance = weights.map(() => 0);
for (let round = 0; round < ROUNDS; round++) {
  for (let game = 0; game < GAMES_A_ROUND; game++) {
    const reference = [REFERENCE.Expert, REFERENCE.Expert, REFERENCE["Ordinary +9"]][dice(10) - 1];
    playAndLearn(reference ?? tables[dice(tables.length) - 1]);
  }
  // Adam, with a rate that falls to nothing.
  const rate = RATE * (1 - round / ROUNDS) ** 2;
  slopes.forEach((slope, index) => {
    momentum[index] = 0.9 * momentum[index] + 0.1 * slope;
    variance[index] = 0.999 * variance[index] + 0.001 * slope ** 2;
    weights[index] -= (rate * momentum[index]) / (Math.sqrt(variance[index] / (1 - 0.999 ** (round + 1))) + 0.1);
  });
  slopes.fill(0);
}

writeFileSync(
  new URL("../src/domain/village/planner/weights.ts", import.meta.url),
  "// bench/planner-train.ts rewrites this file. In thousandths, laid out as network.ts describes.\n" +
    `export const THOUSANDTHS: readonly number[] = ${JSON.stringify(weights.map((weight) => Math.round(weight * 1000)))};\n`,
);
