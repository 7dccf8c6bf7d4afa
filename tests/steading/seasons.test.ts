import { describe, expect, test } from "vitest";
import { flawIn } from "../../src/domain/engine/table.ts";
import { MOVES } from "../../src/domain/steading/moves/index.ts";
import { SEASON_RESULTS } from "../../src/domain/steading/results.ts";
import { offered, stonetop } from "./stonetop.ts";

const TABLES = [...Object.values(SEASON_RESULTS), ...MOVES.flatMap(({ dice }) => dice?.results ?? [])];

test.each(TABLES)("$name covers every total once", ({ rows }) => {
  const ranges = rows.map(({ range }) => range);
  expect(flawIn(ranges)).toBeUndefined();
  expect(ranges.flat()).toEqual([-Infinity, 6, 7, 9, 10, Infinity]);
});

test("a steading starts at village size, with 1 Surplus, +1 Fortunes and nothing else", () => {
  const expected = { size: "village", fortunes: 1, surplus: 1, population: 0, prosperity: 0, defenses: 0 };
  expect(stonetop().sheet()).toMatchObject(expected);
});

test.each([
  ["spring", 10, 1, []],
  ["spring", 9, 1, ["threat"]],
  ["spring", 7, 1, ["threat"]],
  ["spring", 6, 0, ["threats"]],
  ["summer", 10, 2, []],
  ["summer", 9, 1, []],
  ["summer", 7, 1, []],
  ["summer", 6, 0, ["threat"]],
  ["autumn", 10, 1, []],
  ["autumn", 9, 1, ["threat"]],
  ["autumn", 7, 1, ["threat"]],
  ["autumn", 6, 0, ["threats"]],
])("%s on a %i gives %i gains and %j, then resets Fortunes downward", (name, total, gains, cues) => {
  const { turn, sheet, rows, unrolled } = stonetop({ fortunes: 3 });
  const season = turn(name, [total - 4, 1, ...(name === "summer" ? [1] : [])]);
  for (const gain of ["bounty", "boom"].slice(0, gains)) {
    expect(sheet().fortunes).toBe(3);
    season.choose(gain);
  }
  expect([season.question, sheet().fortunes, unrolled]).toEqual([undefined, 1, []]);
  expect(rows("cues").map(({ kind }) => kind)).toEqual(cues);
  expect(season.told.includes("Don't mark XP")).toBe(total === 6);
});

test.each([
  [{ fortunes: -1 }, {}, [3, 3], "2d6 (3, 3) - 1 Fortunes = 5"],
  [{}, { edge: "advantage" }, [1, 5, 4], "2d6 with advantage (1, 5, 4) + 1 Fortunes = 10"],
  [{}, { edge: "disadvantage" }, [1, 5, 4], "2d6 with disadvantage (1, 5, 4) + 1 Fortunes = 6"],
  [{}, { modifier: -2 }, [5, 4], "2d6 (5, 4) + 1 Fortunes - 2 modifier = 8"],
])("the roll with %j and %j shows its working", (columns, call, faces, working) => {
  expect(stonetop(columns).turn("spring", faces, call).told).toContain(working);
});

test("a malcontent steading resets to +0, and stays malcontent", () => {
  const { turn, sheet } = stonetop({ debilities: ["malcontent"] });
  turn("spring", [1, 1]);
  expect(sheet()).toMatchObject({ fortunes: 0, debilities: ["malcontent"] });
});

describe("summer", () => {
  test.each([
    [[1, 1, 1], 1],
    [[1, 1, 4], 4],
    [[6, 6, 3], 3],
  ])("generates 1d4-1 on %j, before any pick", (faces, surplus) => {
    const { turn, sheet } = stonetop();
    turn("summer", faces);
    expect(sheet().surplus).toBe(surplus);
  });

  test("takes two different gains", () => {
    const season = stonetop().turn("summer", [6, 6, 1]);
    season.choose("bounty");
    expect(offered(season)).toEqual(["boom", "blessing", "trade", "news", "insight"]);
  });
});

describe("gains", () => {
  test.each([
    ["boom", { population: 1 }, []],
    ["blessing", { blessed: true }, []],
    ["bounty", { surplus: 2 }, []],
    ["trade", {}, ["trade"]],
    ["news", {}, ["news"]],
    ["insight", {}, ["insight"]],
  ])("%s gives %j and notes %j for the GM", (gain, changed, cues) => {
    const { turn, sheet, rows } = stonetop();
    turn("spring", [6, 6]).choose(gain);
    expect(sheet()).toMatchObject({ fortunes: 1, surplus: 1, population: 0, blessed: false, ...changed });
    expect(rows("cues").map(({ kind }) => kind)).toEqual(cues);
  });

  test("a boom cannot be picked at Population +3", () => {
    expect(() => stonetop({ population: 3 }).turn("spring", [6, 6]).choose("boom")).toThrow("already +3");
  });

  test("Tor's blessing ends when the season turns, by roll or by hand", () => {
    const [rolled, set] = [stonetop({ blessed: true }), stonetop({ blessed: true })];
    rolled.turn("spring", [1, 1]);
    set.edit({ season: "summer" });
    expect([rolled.sheet().blessed, set.sheet().blessed]).toEqual([false, false]);
  });
});

describe("the harvest", () => {
  test("waits to be brought in, and comes once", () => {
    const { turn, reap, sheet } = stonetop();
    turn("autumn", [1, 1]);
    expect(sheet().surplus).toBe(1);
    reap(3);
    reap();
    turn("winter", [1, 6, 6]);
    expect(sheet().surplus).toBe(3);
  });

  test("is brought in before winter eats, if it was forgotten", () => {
    const { turn, sheet } = stonetop();
    turn("autumn", [1, 1]);
    expect(turn("winter", [3, 4, 6, 6]).told).toMatch(/Surplus 1 → 4.*Surplus 4 → 0/s);
    expect(sheet().harvestOf).toBeNull();
  });

  test("is not doubled by playing autumn again before it is in", () => {
    const { turn, reap, sheet } = stonetop();
    turn("autumn", [1, 1]);
    turn("autumn", [1, 1]);
    reap(2);
    expect(sheet()).toMatchObject({ surplus: 3, harvestOf: null, year: 1 });
  });
});

test.each([
  [null, "spring", 1],
  ["winter", "spring", 2],
  ["spring", "spring", 1],
  ["spring", "autumn", 1],
  ["winter", "autumn", 2],
])("from %s, %s falls in year %i", (from, to, year) => {
  const { turn, sheet } = stonetop({ season: from, turned: from !== null });
  turn(to, [1, 1]);
  expect(sheet()).toMatchObject({ season: to, year });
});
