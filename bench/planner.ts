// The planner against simple play, the truth of its stated odds, and its speed: npm run bench:planner [seed]
import { randomInt } from "node:crypto";
import { cpus } from "node:os";
import { seededDice } from "../src/domain/engine/dice.ts";
import { metricsInPlay } from "../src/domain/village/metrics.ts";
import { marginFor } from "../src/domain/village/planner/chance.ts";
import { forecast } from "../src/domain/village/planner/forecast.ts";
import { greedyPolicy } from "../src/domain/village/planner/greedy.ts";
import { plannerPolicy, suggestJobs } from "../src/domain/village/planner/planner.ts";
import type { Position } from "../src/domain/village/planner/position.ts";
import type { SimulatedGame } from "../src/domain/village/planner/simulation.ts";
import { startingOdds } from "../src/domain/village/planner/starting-odds.ts";
import type { Village } from "../src/domain/village/week.ts";
import { REFERENCE, randomTable, type Table, winRate } from "./planner-parties.ts";

const seed = Number(process.argv[2] ?? randomInt(1e9));
const dice = seededDice(seed);
const percent = (share: number) => Number((share * 100).toFixed(1));

function expectThat(holds: boolean, claim: string, table: Table): void {
  if (holds) return;
  console.error(`MISSED: ${claim}`, JSON.stringify(table));
  process.exitCode = 1;
}

function rate(table: Table, policyFor: typeof greedyPolicy, games: number, from?: SimulatedGame["from"]): number {
  return winRate({ ...table, policy: policyFor(table.party, table.settings), from }, games, dice(1e9));
}

function timed<T>(work: () => T): { result: T; ms: number } {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return { result, ms: (user + system) / 1000 };
}

function referenceParties() {
  const targets: Record<string, number> = { Expert: 0.82, "Ordinary +9": 0.76 };
  return Object.entries(REFERENCE).map(([party, table]) => {
    const planner = rate(table, plannerPolicy, 100_000);
    expectThat(planner >= (targets[party] ?? 0), `the win rate of ${party}`, table);
    return { party, greedy: percent(rate(table, greedyPolicy, 100_000)), planner: percent(planner) };
  });
}

function freshParties(size: number) {
  const compare = (greedyWins: number) => {
    const table = randomTable(dice, size, greedyWins);
    const greedy = rate(table, greedyPolicy, 4000);
    const planner = rate(table, plannerPolicy, 4000);
    expectThat(size > 8 || planner >= greedy, `never trailing greedy play (${planner} against ${greedy})`, table);
    return { table, greedy, planner, cut: 1 - (1 - planner) / (1 - greedy) };
  };
  const lead = Math.min(...[0.05, 0.2, 0.8, 0.97].map(compare).map(({ greedy, planner }) => planner - greedy));
  const even = Array.from({ length: 8 }, () => compare(0.5));
  for (const { cut, table } of even) expectThat(size < 3 || size > 6 || cut >= 0.4, `cutting losses (${cut})`, table);
  const mean = (key: "greedy" | "planner" | "cut") =>
    percent(even.reduce((sum, row) => sum + row[key], 0) / even.length);
  return {
    size,
    greedy: mean("greedy"),
    planner: mean("planner"),
    "losses cut": mean("cut"),
    "least cut": percent(Math.min(...even.map(({ cut }) => cut))),
    "least lead in uneven games": percent(lead),
  };
}

function earlyPosition(table: Table): Position {
  const seen: Village[] = [];
  const planner = plannerPolicy(table.party, table.settings);
  const policy = (village: Village) => {
    seen.push(village);
    return planner(village);
  };
  winRate({ ...table, policy }, 1, dice(1e9));
  return { ...table, village: seen[dice(Math.min(4, seen.length)) - 1] };
}

function statedOdds(size: number) {
  const trials = Array.from({ length: 3 }, () => {
    const table = randomTable(dice, size, 0.25);
    const position = earlyPosition(table);
    const metrics = metricsInPlay(table.settings);
    const votes = table.party.map((_, seat) => (seat % 2 === 0 ? metrics[dice(metrics.length) - 1] : null));
    const start = timed(() => startingOdds(table.party, table.settings, dice(1e9)));
    const week = timed(() => forecast(position, votes, dice(1e9)));
    const suggestions = timed(() => Array.from({ length: 200 }, () => suggestJobs(position)));
    const games = size <= 5 ? 20_000 : 5000;
    const errors = [
      ...[start.result.asWritten, ...start.result.offers].flatMap(({ bonus, planner, simple }) => {
        const offered = { ...table, settings: { ...table.settings, bonus } };
        return [planner - rate(offered, plannerPolicy, games), simple - rate(offered, greedyPolicy, games)];
      }),
      ...Object.values(week.result).map(
        ({ jobs, chance }) => chance - rate(table, plannerPolicy, games, { village: position.village, jobs }),
      ),
    ];
    const error = Math.max(...errors.map(Math.abs));
    expectThat(error <= marginFor(size), `stating true odds (out by ${error})`, table);
    expectThat(size > 8 || Math.max(start.ms, week.ms) <= (size <= 5 ? 1000 : 2500), "answering in time", table);
    return { error, start: start.ms, week: week.ms, suggest: suggestions.ms / 200 };
  });
  const worst = (key: keyof (typeof trials)[number]) => Math.max(...trials.map((trial) => trial[key]));
  return {
    size,
    "worst error": percent(worst("error")),
    "starting odds ms": Math.round(worst("start")),
    "forecast ms": Math.round(worst("week")),
    "suggestion ms": Number(worst("suggest").toFixed(2)),
  };
}

console.log(`Seed ${seed}, Node ${process.version}, ${cpus()[0]?.model}. Rates are percentages; times are CPU time.`);
console.table(referenceParties());
console.table([1, 2, 3, 4, 5, 6, 7, 8, 12, 24].map(freshParties));
console.table([1, 3, 5, 8, 24].map(statedOdds));
