import { describe, expect, test, vi } from "vitest";
import { bestPlay } from "../../bench/planning/best-play.ts";
import { bookRules, randomSetup, unbalancedSetup, winRate } from "../../bench/planning/challenges.ts";
import { greedyGame, leadOverGreedy, plannerChance, positionOf, REFERENCE } from "../../bench/planning/measures.ts";
import { ordinaryChance } from "../../bench/planning/shipped.ts";
import { remembered } from "../../src/commands/village/odds.ts";
import { seededDice } from "../../src/domain/engine/dice.ts";
import { plannerPolicy } from "../../src/domain/village/planning/choice.ts";
import { forecast, prospectOf } from "../../src/domain/village/planning/forecast.ts";
import { fortuneUnder } from "../../src/domain/village/planning/fortune.ts";
import { BATCH, imagineDice } from "../../src/domain/village/planning/imagined-dice.ts";
import { makePlan } from "../../src/domain/village/planning/plan.ts";
import { suggestJobs } from "../../src/domain/village/planning/planner.ts";
import { gameFromStart } from "../../src/domain/village/planning/simulation.ts";
import { startingOdds } from "../../src/domain/village/planning/starting-odds.ts";
import { shippedChallenges } from "../../src/files/village/shipped.ts";
import { isLong, runs } from "../support/runs.ts";

const [FOOD, WARMTH, HEALTH, STRUCTURE] = [0, 1, 2, 3];
const FREEZING = positionOf(REFERENCE.Expert, { week: 6, levels: [8, -9, 6, 6], runs: [0, 2, 0, 0] });
const alone = (terms) => ({ rules: bookRules(terms), party: [[0, 0, 0, 0]] });

describe("an imagined game", () => {
  function played(terms, jobIn, luck) {
    const policy = vi.fn(({ week }) => [jobIn(week)]);
    return { won: gameFromStart(alone(terms), policy)(luck), weeks: policy.mock.calls.length };
  }
  const calm = (_week, _slot, sides) => (sides === 6 ? 5 : 20);
  const storms = () => 1;

  test("is not lost before week 4, or week 3 under event-first", () => {
    expect(played({}, () => FOOD, storms)).toEqual({ won: false, weeks: 3 });
    expect(played({ order: "event-first" }, () => FOOD, storms)).toEqual({ won: false, weeks: 2 });
  });

  test("is won after twelve weeks at the earliest, and never if it does not end", () => {
    expect(played({ bonus: 30 }, (week) => (week - 1) % 4, calm)).toEqual({ won: true, weeks: 12 });
    expect(played({ bonus: 30 }, (week) => week % 3, calm)).toEqual({ won: false, weeks: 52 });
  });

  test("meets each face of a die equally often in a batch", () => {
    const luckOf = imagineDice(1);
    const faces = Array.from({ length: BATCH }, (_, game) => luckOf(game)(1, 0, 6));
    expect(faces.toSorted()).toEqual([1, 2, 3, 4, 5, 6].flatMap((face) => Array(BATCH / 6).fill(face)));
  });

  test("has no fortune on average, so correcting for it cannot bias the odds", () => {
    const setup = REFERENCE["Ordinary +9"];
    const plan = makePlan(setup);
    const [game, fortune] = [gameFromStart(setup, plannerPolicy(setup, plan)), fortuneUnder(setup, plan)];
    const luckOf = imagineDice(2);
    for (let played = 0; played < 1800; played++) game(luckOf(played), fortune);
    expect(Math.abs(fortune.take() / 1800)).toBeLessThan(0.025);
  });
});

describe("strength", () => {
  test.each([
    ["Ordinary +6", 0.069],
    ["Ordinary +9", 0.485],
    ["Expert", 0.548],
  ])("greedy play with %s matches an independent simulator", (party, wins) => {
    expect(Math.abs(winRate(greedyGame(REFERENCE[party]), 10_000, 1) - wins)).toBeLessThan(0.02);
  });

  // So few games show only a fall of a couple of points. The benchmark measures to a tenth.
  test.each([
    ["Ordinary +9", 0.757],
    ["Expert", 0.815],
  ])("the planner with %s wins about %d", (party, target) => {
    const margin = 0.018;
    expect(plannerChance(REFERENCE[party], margin, 1)).toBeGreaterThan(target - margin);
  });

  test.runIf(isLong)("it is within 3 points of best play in a small challenge", () => {
    const setup = randomSetup(seededDice(1), 0.35, { metrics: 3, characters: 3, length: 5, lostAfter: 2, scale: 1 });
    const gap = bestPlay(setup, { lowest: -16, highest: 24 }) - plannerChance(setup, 0.015, 1);
    expect(Math.abs(gap)).toBeLessThan(0.03);
  });

  test("it does not trail greedy play, even where nearly every game is lost", () => {
    for (const seed of runs({ short: 6, long: 80 })) {
      const setup = randomSetup(seededDice(seed), 0.1, {
        characters: 1 + (seed % 3),
        metrics: 3 + (seed % 4),
        length: 10,
      });
      const { lead, error } = leadOverGreedy(setup, 240, seed);
      expect(lead).toBeGreaterThanOrEqual(-2 * error);
    }
  });

  const [, ...others] = shippedChallenges().map(({ definition }) => definition);
  test.each(others)("ordinary parties of three and of six usually win $name, but may lose", (definition) => {
    for (const characters of [3, 6]) {
      const chance = ordinaryChance(definition, characters, 4, 0.15);
      expect(chance).toBeGreaterThan(0.4);
      expect(chance).toBeLessThan(0.9);
    }
  });
});

describe("suggested jobs", () => {
  test("most of the party is sent to a metric that would lose next week", () => {
    expect(suggestJobs(FREEZING).filter((job) => job === WARMTH).length).toBeGreaterThanOrEqual(3);
  });

  test("the others make up for a character who is voted elsewhere", () => {
    const votes = [null, null, null, HEALTH];
    expect(suggestJobs({ ...FREEZING, votes })).toEqual([WARMTH, WARMTH, WARMTH, HEALTH]);
  });

  test("in any position, votes are kept, everyone gets a job in play, and the chance is a chance", () => {
    for (const seed of runs({ short: 8, long: 150 })) {
      const dice = seededDice(seed);
      const setup = unbalancedSetup(dice);
      const { metrics, length, lostAfter } = setup.rules;
      const orders = setup.party.map(() => (seed % 5 === 0 || dice(4) === 1 ? dice(metrics.length) - 1 : null));
      const village = {
        week: dice(length + 5),
        levels: metrics.map(() => (dice(5) === 1 ? dice(4001) - 2001 : dice(41) - 11)),
        runs: metrics.map(() => dice(lostAfter) - 1),
      };
      const { jobs, chance } = prospectOf({ ...positionOf(setup, village), votes: orders, orders });
      expect(jobs).toEqual(orders.map((job) => job ?? expect.toBeOneOf([...metrics.keys()])));
      expect(chance).toBeGreaterThanOrEqual(0);
      expect(chance).toBeLessThanOrEqual(1);
    }
  });
});

describe("the forecast", () => {
  test("votes that agree with the plan are not worked out again", async () => {
    const workOut = vi.fn(prospectOf);
    const { plan, voted } = await forecast({ ...FREEZING, votes: suggestJobs(FREEZING) }, workOut);
    expect(plan.jobs).toEqual(suggestJobs(FREEZING));
    expect(voted).toEqual(plan);
    expect(workOut).toHaveBeenCalledOnce();
  });

  test("votes that leave the village to freeze have no chance", async () => {
    const votes = [FOOD, FOOD, HEALTH, STRUCTURE];
    expect((await forecast({ ...FREEZING, votes })).voted).toEqual({ jobs: votes, chance: 0 });
  });

  test("a standing order counts in later weeks, as a vote does not", () => {
    const votes = [HEALTH, HEALTH, HEALTH, HEALTH];
    const stocked = {
      ...positionOf(REFERENCE.Expert, { week: 6, levels: [30, 20, 0, 20], runs: [0, 0, 0, 0] }),
      votes,
    };
    expect(prospectOf(stocked).chance).toBeGreaterThan(0.8);
    expect(prospectOf({ ...stocked, orders: votes }).chance).toBe(0);
  });

  test("in the last week, a lone worker who needs 11 on the d20 wins half the time, and more with a bonus", () => {
    const last = positionOf(alone({}), { week: 12, levels: [99, 99, -10, 99], runs: [0, 0, 2, 0] });
    // One less leaves Health at zero and play goes on, which wins up to one more game in twenty.
    expect(prospectOf(last)).toEqual({ jobs: [HEALTH], chance: expect.closeTo(0.55, 1) });
    expect(prospectOf({ ...last, weekBonuses: [5] }).chance).toBeCloseTo(0.8, 1);
  });
});

describe("starting odds", () => {
  test("the Ordinary party has no chance as written, and is offered bonuses near 35%, 60% and 85%", () => {
    const { asWritten, offers } = startingOdds(REFERENCE.Ordinary);
    expect(asWritten).toEqual({ bonus: 0, planner: 0, simple: 0 });
    // A point of bonus is worth about twenty points of chance here, so the nearest is within half of that.
    for (const [place, target] of [0.35, 0.6, 0.85].entries()) {
      expect(Math.abs(offers[place].planner - target)).toBeLessThan(0.11);
      expect(offers[place].simple).toBeLessThan(offers[place].planner);
    }
  });

  test("a party that needs no help is offered none", () => {
    const { asWritten, offers } = startingOdds({ rules: bookRules(), party: Array(4).fill([30, 30, 30, 30]) });
    expect(asWritten.planner).toBeGreaterThan(0.95);
    expect(offers).toEqual([]);
  });

  test("a question is worked out once, whoever asks and however soon, unless the work failed", async () => {
    const workOut = vi.fn(async (_, { week }) => week).mockRejectedValueOnce(new Error("Too busy"));
    const ask = remembered(workOut);
    await expect(ask("Ana", { week: 1 })).rejects.toThrow("Too busy");
    const answers = await Promise.all([ask("Ana", { week: 1 }), ask("Ben", { week: 1 }), ask("Ben", { week: 2 })]);
    expect([...answers, await ask("Cal", { week: 1 })]).toEqual([1, 1, 2, 1]);
    expect(workOut).toHaveBeenCalledTimes(3);
  });
});
