// The planner's strength, the truth of its odds and its speed:
// npm run bench:planner -- [part...] [--seed N] [--solve N] [--baseline a built checkout of 4d42b48]
import { randomInt } from "node:crypto";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { type Dice, seededDice } from "../../src/domain/engine/dice.ts";
import { marginFor } from "../../src/domain/village/planning/chance.ts";
import { plannerPolicy } from "../../src/domain/village/planning/choice.ts";
import { prospectOf } from "../../src/domain/village/planning/forecast.ts";
import { planFor } from "../../src/domain/village/planning/planner.ts";
import { gameFrom } from "../../src/domain/village/planning/simulation.ts";
import { startingOdds } from "../../src/domain/village/planning/starting-odds.ts";
import { shippedChallenges } from "../../src/files/village/shipped.ts";
import { bestPlay } from "./best-play.ts";
import { randomSetup, solvableSetup, TUNING_SEED, winRate, withBonus } from "./challenges.ts";
import { earlyPosition, greedyGame, leadOverGreedy, plannedGame, plannerChance, REFERENCE } from "./measures.ts";
import { ordinaryChance } from "./shipped.ts";
import { oddsTimes, suggestionTimes } from "./speed.ts";

const { values, positionals } = parseArgs({
  options: { seed: { type: "string" }, solve: { type: "string", default: "4" }, baseline: { type: "string" } },
  allowPositionals: true,
});
const seed = Number(values.seed ?? randomInt(TUNING_SEED + 1, 1e9));
const percent = (share: number) => Number((share * 100).toFixed(1));

function expectThat(holds: boolean, claim: string): void {
  if (holds) return;
  console.error(`MISSED: ${claim}`);
  process.exitCode = 1;
}

async function suggestion(dice: Dice) {
  const rows = await suggestionTimes(dice);
  for (const { challenges, ms } of rows) expectThat(ms <= 250, `suggesting jobs within 250 ms for ${challenges}`);
  return rows;
}

function book(dice: Dice) {
  const targets: Record<string, number> = { Expert: 0.815, "Ordinary +9": 0.757 };
  return Object.entries(REFERENCE).map(([party, setup]) => {
    const planner = winRate(plannedGame(setup), party in targets ? 100_000 : 20_000, dice(1e9));
    expectThat(planner >= (targets[party] ?? 0), `the win rate of ${party}`);
    return { party, greedy: percent(winRate(greedyGame(setup), 20_000, dice(1e9))), planner: percent(planner) };
  });
}

function exact(dice: Dice) {
  return Array.from({ length: Number(values.solve) }, (_, drawn) => {
    const setup = solvableSetup(dice);
    const { length, lostAfter, order } = setup.rules;
    const [best, planner] = [bestPlay(setup), plannerChance(setup, 0.009, dice(1e9))];
    console.log(`  ${drawn + 1} of ${values.solve}: ${percent(planner)} against ${percent(best)}`);
    expectThat(best - planner <= 0.03, `coming within 3 points of best play in challenge ${drawn}`);
    const greedy = percent(winRate(greedyGame(setup), 10_000, dice(1e9)));
    return {
      length,
      lostAfter,
      order,
      greedy,
      planner: percent(planner),
      best: percent(best),
      gap: percent(best - planner),
    };
  });
}

function greedy(dice: Dice) {
  return [0.1, 0.3, 0.5, 0.8, 0.95].map((greedyWins) => {
    const trials = Array.from({ length: 20 }, () => leadOverGreedy(randomSetup(dice, greedyWins), 600, dice(1e9)));
    const behind = trials.filter(({ lead, error }) => lead < -2 * error).length;
    expectThat(behind === 0, `never trailing greedy play where it wins ${percent(greedyWins)}%`);
    const leads = trials.map(({ lead }) => lead).sort((a, b) => a - b);
    return { greedyWins: percent(greedyWins), leastLead: percent(leads[0]), medianLead: percent(leads[10]), behind };
  });
}

function accuracy(dice: Dice) {
  return [1, 3, 5, 8, 20].map((characters) => {
    const setup = randomSetup(dice, 0.3, { characters, metrics: 4, length: 10, scale: 1 });
    const games = characters <= 5 ? 12_000 : 3000;
    const { asWritten, offers } = startingOdds(setup);
    const errors = [asWritten, ...offers].flatMap(({ bonus, planner, simple }) => [
      planner - winRate(plannedGame(withBonus(setup, bonus)), games, dice(1e9)),
      simple - winRate(greedyGame(withBonus(setup, bonus)), games, dice(1e9)),
    ]);
    const position = earlyPosition(setup, dice(1e9));
    const { jobs, chance } = prospectOf(position);
    errors.push(chance - winRate(gameFrom(position, jobs, plannerPolicy(setup, planFor(position))), games, dice(1e9)));
    const worst = Math.max(...errors.map(Math.abs));
    expectThat(worst <= marginFor(characters), `stating true odds for ${characters}`);
    return { characters, figures: errors.length, worstError: percent(worst), margin: percent(marginFor(characters)) };
  });
}

async function speed(dice: Dice) {
  const rows = await oddsTimes(dice, [5, 1, 3, 4, 8, 20], values.baseline);
  if (!values.baseline) return rows.map(({ size, start, week }) => ({ size, start, week }));
  expectThat(Math.min(rows[0].startFaster, rows[0].weekFaster) >= 3, "being three times as fast for five characters");
  return rows;
}

function shipped() {
  const [, ...others] = shippedChallenges();
  return others.map(({ definition }) => ({
    challenge: definition.name,
    ...Object.fromEntries(
      [3, 4, 5, 6].map((size) => [`party of ${size}`, percent(ordinaryChance(definition, size, 10, 0.1))]),
    ),
  }));
}

const PARTS = { suggestion, speed, book, greedy, accuracy, shipped, exact };
const unknown = positionals.find((name) => !(name in PARTS));
if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`);

console.log(`Seed ${seed}, Node ${process.version}, ${cpus()[0]?.model}. Chances are percentages, times milliseconds.`);
for (const [name, part] of Object.entries(PARTS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.log(name);
  console.table(await part(seededDice(seed)));
}
