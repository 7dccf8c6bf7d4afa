import { describe, expect, test } from "vitest";
import {
  adjust,
  checkVillage,
  drawEvents,
  endWeek,
  failedMetrics,
  gainFrom,
  newVillage,
  OPENING_STEPS,
  rulesOf,
  sufferEvent,
} from "../../src/domain/village/rules.ts";
import { bestAptitude, partyLacks, totalAt } from "../../src/domain/village/skills.ts";
import { atStake } from "../../src/domain/village/stakes.ts";
import { readDefinition } from "../../src/files/village/definition.ts";
import { bookChallenge } from "../../src/files/village/shipped.ts";
import { FERRY } from "./ferry.ts";

const BOOK = bookChallenge();
const [FOOD, WARMTH, HEALTH, STRUCTURE] = [0, 1, 2, 3];
const TERMS = { optional: false, length: BOOK.length, order: "check-first", bonus: 0 };
const AS_WRITTEN = rulesOf(BOOK, TERMS);
const WITH_MORALE = rulesOf(BOOK, { ...TERMS, optional: true });
const THRIVING = { food: 1, warmth: 1, health: 1, structure: 1 };
const [COOK, FARMER, LUMBERJACK, CARPENTER] = ["cook", "farmer", "lumberjack", "carpenter"].map(
  (trade) => `Profession (${trade})`,
);

function village(week, levels, runs = {}, { metrics } = AS_WRITTEN) {
  const inOrder = (byId) => metrics.map(({ id }) => byId[id] ?? 0);
  return { week, levels: inOrder(levels), runs: inOrder(runs) };
}
const sheet = ({ caster = null, ...skills }) => ({ caster, skills });
const totalsOf = (entered) => BOOK.metrics.map((metric) => totalAt(sheet(entered), metric));
function afterRolling(faces, levels) {
  const struck = village(1, levels);
  for (const row of drawEvents(AS_WRITTEN, () => faces.shift())) sufferEvent(struck, AS_WRITTEN, row);
  return struck;
}

describe("skills", () => {
  test.each([
    ["food", { Survival: 5, [COOK]: 8 }, "Survival", 0, 5],
    ["food", { Survival: 3, [COOK]: 8 }, COOK, -4, 4],
    ["food", { Survival: 5, [FARMER]: 2 }, FARMER, 4, 6],
    ["warmth", { Survival: 5, [FARMER]: 9 }, "Survival", 0, 5],
    ["warmth", { Survival: 5, [LUMBERJACK]: 2 }, LUMBERJACK, 4, 6],
    ["health", { Heal: -1 }, "Heal", 0, -1],
    ["structure", { [CARPENTER]: 0 }, CARPENTER, 4, 4],
    ["structure", { Survival: 9 }, null, 0, 0],
    ["structure", { [CARPENTER]: -5 }, null, 0, 0],
    ["structure", { caster: 3 }, "Caster level", 0, 3],
    ["morale", { Diplomacy: 2, Perform: 6 }, "Perform", 0, 6],
    ["morale", { Diplomacy: -2 }, "Perform", 0, 0],
  ])("%s with %o uses %s", (id, entered, skill, tableBonus, total) => {
    const metric = BOOK.metrics.find((each) => each.id === id);
    expect(bestAptitude(sheet(entered), metric)).toEqual({ skill, tableBonus, total, modifier: total - tableBonus });
  });

  test("a blank sheet is +0 at everything, since it has no Profession", () => {
    expect(totalsOf({})).toEqual([0, 0, 0, 0, 0]);
  });

  test("a caster level counts everywhere, without the table's bonuses", () => {
    expect(totalsOf({ caster: 3, Heal: 7 })).toEqual([3, 3, 7, 3, 3]);
  });

  test("a skill is found whatever the case of its name", () => {
    expect(totalsOf({ HEAL: 7 })[HEALTH]).toBe(7);
  });

  test("a party lacks what nobody is any good at", () => {
    const party = [sheet({ Survival: 6 }), sheet({ Heal: 4 })];
    expect(partyLacks(party, BOOK.metrics).map(({ id }) => id)).toEqual(["structure", "morale"]);
  });
});

describe("events", () => {
  test("the table has one row for each face of the d6", () => {
    expect(AS_WRITTEN.faces).toEqual([0, 1, 2, 3, 4, 5]);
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
    expect(afterRolling(faces, before)).toEqual(village(1, after));
  });

  test("a 6 is followed by two d4, each under a key of its own", () => {
    const rolled = new Map();
    drawEvents(AS_WRITTEN, (sides, key) => rolled.set(key, sides).get(key));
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
    const worked = newVillage(AS_WRITTEN);
    adjust(worked, WARMTH, 4);
    expect(worked).toEqual(village(1, { warmth: 4 }));
  });

  test("a week's end takes 10 Food and 5 Warmth, and 5 Morale when it is in play", () => {
    const [plain, harder] = [newVillage(AS_WRITTEN), newVillage(WITH_MORALE)];
    endWeek(plain, AS_WRITTEN);
    endWeek(harder, WITH_MORALE);
    expect(plain).toEqual(village(2, { food: -10, warmth: -5 }));
    expect(harder.levels).toEqual([-10, -5, 0, 0, -5]);
  });
});

describe("winning and losing", () => {
  test("each metric has its own run, and zero resets it", () => {
    const checked = village(5, { food: 0, warmth: -1, health: -9 }, { food: 2, warmth: 1 });
    expect(checkVillage(checked, AS_WRITTEN)).toBeNull();
    expect(checked.runs).toEqual([0, 2, 1, 0]);
  });

  test("the third week begun below zero loses", () => {
    const checked = village(4, { food: -1, warmth: -1 }, { food: 2, warmth: 1 });
    expect(checkVillage(checked, AS_WRITTEN)).toBe("lost");
    expect(failedMetrics(checked, AS_WRITTEN)).toEqual([FOOD]);
  });

  test.each([
    ["eleven finished weeks are too few", 12, THRIVING, AS_WRITTEN, null],
    ["twelve finished weeks with every metric above zero win", 13, THRIVING, AS_WRITTEN, "won"],
    ["a metric at zero plays on", 13, { ...THRIVING, health: 0 }, AS_WRITTEN, null],
    ["Morale must be above zero too when it is in play", 13, THRIVING, WITH_MORALE, null],
    ["a later week can still win", 20, { ...THRIVING, morale: 1 }, WITH_MORALE, "won"],
  ])("%s", (_, week, metrics, rules, outcome) => {
    expect(checkVillage(village(week, metrics, {}, rules), rules)).toBe(outcome);
  });

  test("the check comes before the event unless the order is event-first", () => {
    expect(OPENING_STEPS).toEqual({ "check-first": ["check", "event"], "event-first": ["event", "check"] });
  });
});

describe("what is at stake", () => {
  const freezing = village(6, { warmth: -9, food: -3 }, { warmth: 2, food: 1 });

  test("Warmth at -9 in its second week below zero must gain 14", () => {
    expect(atStake(freezing, AS_WRITTEN)).toEqual({
      toSurvive: [{ metric: WARMTH, gain: 14 }],
      toWin: null,
      exposed: [],
      helped: [],
    });
  });

  test("under event-first, next week's event can still undo the work on anything but Food and Morale", () => {
    const rules = { ...WITH_MORALE, order: "event-first" };
    expect(atStake(village(12, {}, {}, rules), rules).exposed).toEqual([WARMTH, HEALTH, STRUCTURE]);
    expect(atStake(freezing, { ...AS_WRITTEN, order: "event-first" }).exposed).toEqual([WARMTH]);
  });

  test("an event that the GM has chosen or skipped leaves only what it can do", () => {
    const rules = rulesOf(readDefinition(FERRY), { ...TERMS, length: 1, order: "event-first" });
    const swings = (choice) => atStake(newVillage(rules), rules, choice);
    expect(swings(2)).toMatchObject({ exposed: [2], helped: [1] });
    expect(swings(4)).toMatchObject({ exposed: [0, 2], helped: [1] });
    expect(swings("skip")).toMatchObject({ exposed: [], helped: [] });
  });

  test("from week 12 it names what must be gained to end above zero", () => {
    expect(atStake(village(12, { food: 10, warmth: 6, health: 0, structure: 1 }), AS_WRITTEN).toWin).toEqual([
      { metric: FOOD, gain: 1 },
      { metric: HEALTH, gain: 1 },
    ]);
  });
});
