import { describe, expect, test } from "vitest";
import { drawEvents, EVENTS, eventOn } from "../../src/domain/village/events.ts";
import { bestAptitude, bestTotals, partyLacks, SKILLS } from "../../src/domain/village/skills.ts";
import { atStake } from "../../src/domain/village/stakes.ts";
import {
  checkVillage,
  endWeek,
  failedMetrics,
  gainFrom,
  improve,
  NEW_VILLAGE,
  OPENING_STEPS,
  sufferEvent,
} from "../../src/domain/village/week.ts";

const ZERO = { food: 0, warmth: 0, health: 0, structure: 0, morale: 0 };
const AS_WRITTEN = { morale: false, order: "check-first", bonus: 0 };
const WITH_MORALE = { ...AS_WRITTEN, morale: true };
const THRIVING = { food: 1, warmth: 1, health: 1, structure: 1 };

const village = (week, metrics, runs = {}) => ({ week, metrics: { ...ZERO, ...metrics }, runs: { ...ZERO, ...runs } });
const sheet = (entered) => ({ ...Object.fromEntries(SKILLS.map((skill) => [skill, null])), ...entered });
const afterRolling = (faces, metrics) =>
  drawEvents(() => faces.shift()).reduce(sufferEvent, village(1, metrics)).metrics;

describe("skills", () => {
  test.each([
    ["food", { survival: 5, cook: 8 }, "survival", 0, 5],
    ["food", { survival: 3, cook: 8 }, "cook", -4, 4],
    ["food", { survival: 5, farmer: 2 }, "farmer", 4, 6],
    ["warmth", { survival: 5, farmer: 9 }, "survival", 0, 5],
    ["warmth", { survival: 5, lumberjack: 2 }, "lumberjack", 4, 6],
    ["health", { heal: -1 }, "heal", 0, -1],
    ["structure", { carpenter: 0 }, "carpenter", 4, 4],
    ["structure", { survival: 9 }, null, 0, 0],
    ["structure", { carpenter: -5 }, null, 0, 0],
    ["structure", { caster: 3 }, "caster", 0, 3],
    ["morale", { diplomacy: 2, perform: 6 }, "perform", 0, 6],
    ["morale", { diplomacy: -2 }, "perform", 0, 0],
  ])("%s with %o uses %s", (metric, entered, skill, tableBonus, total) => {
    expect(bestAptitude(sheet(entered), metric)).toEqual({ skill, tableBonus, total, modifier: total - tableBonus });
  });

  test("a blank sheet is +0 at everything, since it has no Profession", () => {
    expect(bestTotals(sheet({}))).toEqual(ZERO);
  });

  test("a caster level counts everywhere, without the table's bonuses", () => {
    expect(bestTotals(sheet({ caster: 3, heal: 7 }))).toEqual({
      food: 3,
      warmth: 3,
      health: 7,
      structure: 3,
      morale: 3,
    });
  });

  test("a party lacks what nobody is any good at, and Morale only when it is in play", () => {
    const party = [sheet({ survival: 6 }), sheet({ heal: 4 })].map(bestTotals);
    expect(partyLacks(party, AS_WRITTEN)).toEqual(["structure"]);
    expect(partyLacks(party, WITH_MORALE)).toEqual(["structure", "morale"]);
  });
});

describe("events", () => {
  test("the table has one row for each face of the d6", () => {
    expect(EVENTS.map(({ range }) => range)).toEqual([1, 2, 3, 4, 5, 6].map((face) => [face, face]));
    expect(() => eventOn(7)).toThrow("no row 7");
  });

  test.each([
    ["a storm takes 10 Structure", [1], {}, { structure: -10 }],
    ["rats take half of Food, rounded down, off Food and Health", [2], { food: 7 }, { food: 4, health: -3 }],
    ["rats find nothing when Food is below zero", [2], { food: -7 }, { food: -7 }],
    ["plague takes 10 Health", [3], { health: 4 }, { health: -6 }],
    ["severe cold takes 10 Warmth", [4], {}, { warmth: -10 }],
    ["a 5 changes nothing", [5], { food: 7 }, { food: 7 }],
    ["a 6 brings both events, not the row of their sum", [6, 1, 3], {}, { structure: -10, health: -10 }],
    ["doubles stack", [6, 4, 4], {}, { warmth: -20 }],
    ["a second wave of rats halves what the first left", [6, 2, 2], { food: 20 }, { food: 5, health: -15 }],
  ])("%s", (_, faces, before, after) => {
    expect(afterRolling(faces, before)).toEqual({ ...ZERO, ...after });
  });

  test("a 6 is followed by two d4, each under a key of its own", () => {
    const rolled = new Map();
    drawEvents((sides, key) => rolled.set(key, sides).get(key));
    expect([...rolled.values()]).toEqual([6, 4, 4]);
  });
});

describe("work and decay", () => {
  test.each([
    [19, 4, 4],
    [20, 4, 5],
    [3, 4, 0],
    [17, 1, 17],
    [-2, 4, 0],
  ])("a check of %i among %i players gains %i", (check, players, gain) => {
    expect(gainFrom(check, players)).toBe(gain);
  });

  test("work raises one metric", () => {
    expect(improve(NEW_VILLAGE, "warmth", 4)).toEqual(village(1, { warmth: 4 }));
  });

  test("a week's end takes 10 Food and 5 Warmth, and 5 Morale when it is in play", () => {
    expect(endWeek(NEW_VILLAGE, AS_WRITTEN)).toEqual(village(2, { food: -10, warmth: -5 }));
    expect(endWeek(NEW_VILLAGE, WITH_MORALE)).toEqual(village(2, { food: -10, warmth: -5, morale: -5 }));
  });
});

describe("winning and losing", () => {
  test("each metric has its own run, and zero resets it", () => {
    const checked = checkVillage(village(5, { food: 0, warmth: -1, health: -9 }, { food: 2, warmth: 1 }), AS_WRITTEN);
    expect(checked.village.runs).toEqual({ ...ZERO, warmth: 2, health: 1 });
    expect(checked.outcome).toBeNull();
  });

  test("the third week begun below zero loses", () => {
    const checked = checkVillage(village(4, { food: -1, warmth: -1 }, { food: 2, warmth: 1 }), AS_WRITTEN);
    expect(checked.outcome).toBe("lost");
    expect(failedMetrics(checked.village)).toEqual(["food"]);
  });

  test.each([
    ["eleven finished weeks are too few", 12, THRIVING, AS_WRITTEN, null],
    ["twelve finished weeks with every metric above zero win", 13, THRIVING, AS_WRITTEN, "won"],
    ["a metric at zero plays on", 13, { ...THRIVING, health: 0 }, AS_WRITTEN, null],
    ["Morale must be above zero too when it is in play", 13, THRIVING, WITH_MORALE, null],
    ["a later week can still win", 20, { ...THRIVING, morale: 1 }, WITH_MORALE, "won"],
  ])("%s", (_, week, metrics, settings, outcome) => {
    expect(checkVillage(village(week, metrics), settings).outcome).toBe(outcome);
  });

  test("the check comes before the event unless the order is event-first", () => {
    expect(OPENING_STEPS).toEqual({ "check-first": ["check", "event"], "event-first": ["event", "check"] });
  });
});

describe("what is at stake", () => {
  const freezing = village(6, { warmth: -9, food: -3 }, { warmth: 2, food: 1 });

  test("Warmth at -9 in its second week below zero must gain 14", () => {
    expect(atStake(freezing, AS_WRITTEN)).toEqual({
      toSurvive: [{ metric: "warmth", gain: 14 }],
      toWin: null,
      exposed: [],
    });
  });

  test("under event-first, next week's event can still undo the work on anything but Food and Morale", () => {
    const stakes = atStake(freezing, { ...WITH_MORALE, order: "event-first" });
    expect(stakes.toSurvive).toEqual([{ metric: "warmth", gain: 14 }]);
    expect(stakes.exposed).toEqual(["warmth", "health", "structure"]);
  });

  test("from week 12 it names what must be gained to end above zero", () => {
    expect(atStake(village(12, { food: 10, warmth: 6, health: 0, structure: 1 }), AS_WRITTEN).toWin).toEqual([
      { metric: "food", gain: 1 },
      { metric: "health", gain: 1 },
    ]);
  });
});
