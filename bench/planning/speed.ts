import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Dice, seededDice } from "../../src/domain/engine/dice.ts";
import { DEFINITION_LIMITS } from "../../src/domain/rows/village-definition.ts";
import { forecast } from "../../src/domain/village/planning/forecast.ts";
import { suggestJobs } from "../../src/domain/village/planning/planner.ts";
import type { Position } from "../../src/domain/village/planning/position.ts";
import type { EventRule } from "../../src/domain/village/rules.ts";
import { bookSetup, randomParty, unbalancedSetup, withBonus } from "./challenges.ts";
import { earlyPosition, positionOf } from "./measures.ts";

/** This thread's own CPU time, which other programs on the machine disturb least. */
async function cpuMs(work: () => unknown): Promise<number> {
  const start = process.threadCpuUsage();
  await work();
  const { user, system } = process.threadCpuUsage(start);
  return (user + system) / 1000;
}

const builtTask = async (checkout: string, name: string) =>
  (await import(pathToFileURL(resolve(checkout, "dist/workers", `${name}.js`)).href)).default;

/** A position in the book's challenge, as the build of 4d42b48 takes it. */
function asBefore({ rules, party, village }: Position) {
  const named = (values: readonly number[]) => ({
    morale: 0,
    ...Object.fromEntries(rules.metrics.map(({ id }, metric) => [id, values[metric]])),
  });
  return {
    village: { week: village.week, metrics: named(village.levels), runs: named(village.runs) },
    party: party.map(named),
    settings: { morale: rules.metrics.length === 5, order: rules.order, bonus: rules.bonus },
  };
}

const PARTIES = 5;

/** Average CPU time of the built tasks, each on a party that it has not met. `baseline` is a built 4d42b48. */
export async function oddsTimes(dice: Dice, sizes: readonly number[], baseline: string | undefined) {
  const [odds, prospect] = [await builtTask(".", "village/odds"), await builtTask(".", "village/forecast")];
  const before = baseline && [await builtTask(baseline, "village-odds"), await builtTask(baseline, "village-forecast")];

  async function timesFor(size: number): Promise<number[]> {
    const position = earlyPosition(bookSetup(dice, size, 0.3), dice(1e9));
    const votes = position.party.map((_, seat) => (seat === 0 ? dice(4) - 1 : null));
    const named = votes.map((vote) => (vote === null ? null : position.rules.metrics[vote].id));
    return [
      await cpuMs(() => odds(position)),
      before ? await cpuMs(() => before[0](asBefore(position))) : Number.NaN,
      await cpuMs(() => forecast({ ...position, votes }, async (asked) => (await prospect(asked)).value)),
      before ? await cpuMs(() => before[1]({ position: asBefore(position), votes: named })) : Number.NaN,
    ];
  }

  // A thread lives for many jobs, so neither side is timed while it is still being compiled.
  for (const size of [3, 5]) await timesFor(size);
  const rows = [];
  for (const size of sizes) {
    const sums = [0, 0, 0, 0];
    for (let drawn = 0; drawn < PARTIES; drawn++) {
      for (const [column, ms] of (await timesFor(size)).entries()) sums[column] += ms / PARTIES;
    }
    const [start, startBefore, week, weekBefore] = sums.map(Math.round);
    const [startFaster, weekFaster] = [startBefore / start, weekBefore / week].map((ratio) => Number(ratio.toFixed(1)));
    rows.push({ size, start, startBefore, startFaster, week, weekBefore, weekFaster });
  }
  return rows;
}

/** A challenge at every limit at once. */
function largestPosition(characters: number, seed: number): Position {
  const { metrics, events, length, lostAfter, amount } = DEFINITION_LIMITS;
  const dice = seededDice(seed);
  const places = Array.from({ length: metrics.max }, (_, metric) => metric);
  const rows = Array.from({ length: events }, (_, row) => row);
  const eventOn = (row: number): EventRule => ({
    halve: { metric: row % metrics.max, andLower: (row + 1) % metrics.max },
    changes: places.map((metric) => ({ metric, amount: dice(21) - 11 })),
    rollTwice: null,
  });
  const rules = {
    metrics: places.map((metric) => ({ id: `m${metric}`, start: amount, decay: 10 })),
    events: [...rows.slice(1).map(eventOn), { halve: null, changes: [], rollTwice: events - 1 }],
    faces: rows,
    length: length.max,
    lostAfter: lostAfter.max,
    order: "check-first" as const,
    bonus: 99,
  };
  return positionOf({ rules, party: randomParty(dice, characters, metrics.max) });
}

/** The longest that a suggestion holds its thread when there is no plan yet. Run first, it meets the code uncompiled. */
export async function suggestionTimes(dice: Dice) {
  const cases = {
    "every limit, 20 characters": () => [largestPosition(20, 0), largestPosition(20, 1)],
    "every limit, 1 to 8": () => [1, 3, 5, 8].map((characters) => largestPosition(characters, characters)),
    "30 random, 20 characters": () =>
      Array.from({ length: 30 }, () => positionOf(withBonus(unbalancedSetup(dice, { characters: 20 }), dice(99)))),
    "the book's, 5 characters": () => [positionOf(bookSetup(dice, 5, 0.3))],
  };
  const rows = [];
  for (const [challenges, positions] of Object.entries(cases)) {
    const times = [];
    for (const position of positions()) times.push(await cpuMs(() => suggestJobs(position)));
    rows.push({ challenges, ms: Math.round(Math.max(...times)) });
  }
  return rows;
}
