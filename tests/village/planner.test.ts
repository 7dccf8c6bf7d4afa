import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { REFERENCE, winRate } from "../../bench/planner-parties.ts";
import { metricsInPlay } from "../../src/domain/village/metrics.ts";
import { forecast } from "../../src/domain/village/planner/forecast.ts";
import { greedyPolicy } from "../../src/domain/village/planner/greedy.ts";
import { plannerPolicy, suggestJobs } from "../../src/domain/village/planner/planner.ts";
import { wins } from "../../src/domain/village/planner/simulation.ts";
import { startingOdds } from "../../src/domain/village/planner/starting-odds.ts";
import { imagineWinters } from "../../src/domain/village/planner/winters.ts";

const ZERO = { food: 0, warmth: 0, health: 0, structure: 0, morale: 0 };
const AS_WRITTEN = { morale: false, order: "check-first", bonus: 0 };
const village = (week, metrics, runs = {}) => ({ week, metrics: { ...ZERO, ...metrics }, runs: { ...ZERO, ...runs } });
const rate = (table, policyFor) => winRate({ ...table, policy: policyFor(table.party, table.settings) }, 20_000, 1);
const FREEZING = {
  ...REFERENCE.Expert,
  village: village(6, { food: 8, warmth: -9, health: 6, structure: 6 }, { warmth: 2 }),
};

describe("the simulation", () => {
  function weeksWorked(settings, job, luck) {
    let weeks = 0;
    const policy = ({ week }) => {
      weeks++;
      return [job(week)];
    };
    return { won: wins({ party: [ZERO], settings, policy }, luck), weeks };
  }
  const calm = (_week, _slot, sides) => (sides === 6 ? 5 : 20);
  const inTurn = (week) => metricsInPlay(AS_WRITTEN)[week % 4];

  test("no village falls before week 4, or week 3 under event-first", () => {
    const storms = () => 1;
    expect(weeksWorked(AS_WRITTEN, () => "food", storms)).toEqual({ won: false, weeks: 3 });
    expect(weeksWorked({ ...AS_WRITTEN, order: "event-first" }, () => "food", storms)).toEqual({
      won: false,
      weeks: 2,
    });
  });

  test("the earliest win is after twelve finished weeks", () => {
    const foodFirst = (week) => inTurn(week - 1);
    expect(weeksWorked({ ...AS_WRITTEN, bonus: 30 }, foodFirst, calm)).toEqual({ won: true, weeks: 12 });
  });

  test("a game that never ends is not won", () => {
    const neverMends = (week) => inTurn(week % 3);
    expect(weeksWorked({ ...AS_WRITTEN, bonus: 30 }, neverMends, calm)).toEqual({ won: false, weeks: 52 });
  });

  test("sixty imagined games show each face of a die equally often", () => {
    const winters = imagineWinters(1);
    const faces = Array.from({ length: 60 }, (_, game) => winters(game)(1, 0, 6));
    expect(faces.toSorted()).toEqual([1, 2, 3, 4, 5, 6].flatMap((face) => Array(10).fill(face)));
  });
});

describe("over 20,000 games", () => {
  test.each([
    ["Ordinary", 0],
    ["Ordinary +6", 0.069],
    ["Ordinary +9", 0.485],
    ["Expert", 0.548],
  ])("greedy play with %s matches an independent simulator", (party, expected) => {
    expect(Math.abs(rate(REFERENCE[party], greedyPolicy) - expected)).toBeLessThan(0.01);
  });

  test.each([
    ["Ordinary +9", 0.76],
    ["Expert", 0.82],
  ])("the planner with %s wins at least %d", { timeout: 30_000 }, (party, least) => {
    expect(rate(REFERENCE[party], plannerPolicy)).toBeGreaterThanOrEqual(least);
  });
});

describe("suggested jobs", () => {
  test("most of the party is sent to a metric that would lose next week", () => {
    expect(suggestJobs(FREEZING).filter((job) => job === "warmth").length).toBeGreaterThanOrEqual(3);
  });

  test("the others make up for a character who is fixed elsewhere", () => {
    expect(suggestJobs(FREEZING, [null, null, null, "health"])).toEqual(["warmth", "warmth", "warmth", "health"]);
  });

  test("any party gets a job in play for everyone, keeps its fixed jobs, and gets the same from a well-used planner", () => {
    const each = (value) => fc.record({ food: value, warmth: value, health: value, structure: value, morale: value });
    const member = fc.record({
      totals: each(fc.integer({ min: -10, max: 40 })),
      fixed: fc.constantFrom(null, null, "food", "health"),
    });
    const villages = fc.record({
      week: fc.integer({ min: 1, max: 30 }),
      metrics: each(fc.integer({ min: -99, max: 99 })),
      runs: each(fc.nat(2)),
    });
    const anySettings = fc.record({
      morale: fc.boolean(),
      order: fc.constantFrom("check-first", "event-first"),
      bonus: fc.nat(30),
    });
    const members = fc.array(member, { minLength: 1, maxLength: 24, size: "max" });
    const holds = fc.property(members, anySettings, villages, (roster, settings, now) => {
      const party = roster.map(({ totals }) => totals);
      const fixed = roster.map((one) => one.fixed);
      const jobs = suggestJobs({ village: now, party, settings }, fixed);
      expect(jobs).toEqual(fixed.map((job) => job ?? expect.toBeOneOf([...metricsInPlay(settings)])));
      const used = plannerPolicy(party, settings, fixed);
      for (const week of [1, 11, 12, 20]) used({ ...now, week });
      expect(used(now)).toEqual(jobs);
    });
    fc.assert(holds, { seed: 1, numRuns: 150 });
  });
});

describe("the forecast", () => {
  test("with no votes, the votes as they stand are the suggested plan", () => {
    const { plan, voted } = forecast(FREEZING, [], 1);
    expect(plan.jobs).toEqual(suggestJobs(FREEZING));
    expect(plan.chance).toBeGreaterThan(0);
    expect(voted).toEqual(plan);
  });

  test("votes that leave the village to freeze have no chance", () => {
    const votes = ["food", "food", "health", "structure"];
    expect(forecast(FREEZING, votes, 1).voted).toEqual({ jobs: votes, chance: 0 });
  });

  test("on the last week, a lone worker who needs 11 on the d20 wins half the time", () => {
    const last = village(12, { food: 99, warmth: 99, health: -10, structure: 99 }, { health: 2 });
    const { plan } = forecast({ village: last, party: [{ ...ZERO, health: 0 }], settings: AS_WRITTEN }, [], 1);
    // A 10 leaves Health at zero and play goes on, so up to one game in twenty more can be won.
    expect(plan.jobs).toEqual(["health"]);
    expect(plan.chance).toBeGreaterThanOrEqual(0.5);
    expect(plan.chance).toBeLessThanOrEqual(0.55);
  });
});

describe("starting odds", { timeout: 30_000 }, () => {
  test("the Ordinary party has no chance as written, and is offered bonuses near 35%, 60% and 85%", () => {
    const { asWritten, offers } = startingOdds(REFERENCE.Ordinary.party, AS_WRITTEN, 1);
    expect(asWritten).toEqual({ bonus: 0, planner: 0, simple: 0 });
    // A point of bonus is worth about twenty points of chance here, so the nearest is within half of that.
    expect(offers.map(({ planner }, index) => Math.abs(planner - [0.35, 0.6, 0.85][index]) < 0.11)).toEqual([
      true,
      true,
      true,
    ]);
    for (const { planner, simple } of offers) expect(simple).toBeLessThan(planner);
  });

  test("a party that needs no help is offered none", () => {
    const party = REFERENCE.Expert.party.map(() => ({ food: 30, warmth: 30, health: 30, structure: 30, morale: 30 }));
    const { asWritten, offers } = startingOdds(party, AS_WRITTEN, 1);
    expect(asWritten.planner).toBeGreaterThan(0.95);
    expect(offers).toEqual([]);
  });
});
