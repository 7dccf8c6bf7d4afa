import { describe, expect, test } from "vitest";
import { SEASONS } from "../../src/domain/rows/steading.ts";
import { offered, stonetop } from "./stonetop.ts";

/** What each season does to Surplus when every die but the 2d6 adds nothing, and all upkeep is paid. */
function yearWith(improvement, { population = 0, total = 6 } = {}) {
  return SEASONS.map((name) => {
    const { turn, sheet, roll } = stonetop({ built: [improvement], surplus: 20, population, fortunes: 0 });
    const eaten = improvement === "Township" ? [1, 1] : [1];
    roll(...(name === "winter" ? [...eaten, 6, 6] : [total - 1, 1, ...(name === "summer" ? [1] : [])]));
    const season = turn(name);
    while (season.question) season.choose(/^Pay|^Trade/);
    return sheet().surplus - 20 + (name === "winter" ? eaten.length + population : 0);
  });
}

test.each([
  ["Standing Watch", {}, [-1, -1, -1, -1]],
  ["Weapons of War", {}, [-1, 0, 0, 0]],
  ["Well-Trained Militia", {}, [0, -1, 0, 0]],
  ["Harnessing the Stream", { total: 7 }, [1, 0, 0, 0]],
  ["Harnessing the Stream", { total: 6 }, [0, 0, 0, 0]],
  ["Raincatching", { total: 7 }, [0, 1, 0, 0]],
  ["Raincatching", { total: 6 }, [0, 0, 0, 0]],
  ["Market", { population: 1 }, [1, 1, 1, 0]],
  ["Market", { population: 0 }, [0, 0, 0, 0]],
  ["Township", { population: 2 }, [3, 3, 0, 0]],
  ["Township", { population: 0 }, [1, 1, 0, 0]],
  ["Township", { population: -1 }, [0, 0, 0, 0]],
  ["Stone Wall", {}, [0, 0, 0, 1]],
  ["Additional Housing", {}, [0, 0, 0, 1]],
  [["Orchard", { surplus: 1, season: "autumn" }], {}, [0, 0, 1, 0]],
  [["Shrine", { surplus: -1, season: "spring" }], {}, [-1, 0, 0, 0]],
  [["Weir", { surplus: 2 }], {}, [2, 2, 2, 2]],
  ["Palisade", {}, [0, 0, 0, 0]],
])("%j with %j moves Surplus by %j from spring to winter", (improvement, circumstances, expected) => {
  expect(yearWith(improvement, circumstances)).toEqual(expected);
});

test("at Population +3 with Township, Housing and Wall, winter rolls 2d6+1 and then 2d6+2", () => {
  const built = ["Township", "Additional Housing", "Stone Wall"];
  const { told } = stonetop({ population: 3, surplus: 20, built }).turn("winter", [2, 3, 3, 3, 2, 3]);
  expect(told).toContain("2d6 (2, 3) + 3 Population - 1 Additional Housing - 1 Stone Wall = 6");
  expect(told).toContain("2d6 (2, 3) + 3 Population - 1 Additional Housing = 7");
});

test("winter never gives Surplus back", () => {
  const { turn, sheet } = stonetop({ population: -1, built: ["Additional Housing", "Stone Wall"] });
  expect(turn("winter", [1, 3, 3, 1]).told).toContain("= -2, which counts as 0");
  expect(sheet()).toMatchObject({ surplus: 1, owed: 0 });
});

test.each([
  [["Greater Harvest", "Mill"], [2, 3], "1d4 (2) + 1d4 (3) Greater Harvest + 1 Mill = 6", 7],
  [[["Additional Housing", { onFields: true }]], [1], "1d4 (1) - 1 Additional Housing = 0", 1],
  [["Additional Housing"], [1], "1d4 (1) = 1", 2],
])("the harvest with %j is one formula", (built, faces, working, surplus) => {
  const { turn, reap, sheet } = stonetop({ built });
  turn("autumn", [1, 1]);
  expect(reap(...faces).told).toContain(`Harvest: ${working}`);
  expect(sheet().surplus).toBe(surplus);
});

test("summer's Surplus is one formula, and a boom does not add to it afterwards", () => {
  const { turn, sheet } = stonetop({ population: 1, built: ["Raincatching", "Market", "Township"] });
  const summer = turn("summer", [3, 3, 2]);
  expect(summer.told).toContain("1d4 (2) - 1 + 1 Raincatching + 1 Market + 2 Township = 5");
  summer.choose("boom");
  expect(sheet().surplus).toBe(6);
});

describe("upkeep", () => {
  test.each([
    ["Standing Watch", "spring", "Let it disband", 0],
    ["Weapons of War", "spring", "Lose it", 0],
    ["Well-Trained Militia", "summer", "Lose a tactic", 1],
  ])("of %s can be refused in %s", (name, season, refusal, left) => {
    const { turn, sheet, rows } = stonetop({ built: [name] });
    turn(season, season === "summer" ? [1, 1, 1] : [1, 1]).choose(refusal);
    expect([sheet().surplus, rows("improvements").length]).toEqual([1, left]);
  });

  test("that cannot be paid is not asked about", () => {
    const { turn, rows } = stonetop({ built: ["Standing Watch", "Weapons of War"] });
    const spring = turn("spring", [1, 1]);
    spring.choose("Pay 1 Surplus");
    expect(spring.told).toContain("Weapons of War goes unpaid, for want of Surplus");
    expect(rows("improvements")).toMatchObject([{ name: "Standing Watch" }]);
  });

  test("can be paid from the season's bounty", () => {
    const spring = stonetop({ surplus: 0, built: ["Standing Watch"] }).turn("spring", [6, 6]);
    spring.choose("bounty");
    expect(offered(spring)).toEqual(["pay1", "lose"]);
  });

  test("is not lost to a press of Pay once the Surplus has gone", () => {
    const { turn, edit, rows } = stonetop({ built: ["Standing Watch"] });
    const spring = turn("spring", [1, 1]);
    edit({ surplus: 0 });
    expect(() => spring.choose("Pay 1 Surplus")).toThrow("has 0 Surplus");
    expect(rows("improvements")).toHaveLength(1);
  });
});

describe("Pull Together", () => {
  test.each([
    [{ population: 2 }, [4, 4], "2d6 (4, 4) + 2 Population = 10\nDone (10+)"],
    [{ blessed: true }, [3, 3], "2d6 (3, 3) + 0 Population + 1 Tor's blessing = 7\nDone, at a cost"],
    [{ population: -1 }, [3, 4], "2d6 (3, 4) - 1 Population = 6\nTrouble"],
    [{ size: "hamlet" }, [6, 1, 2], "2d6 with disadvantage (6, 1, 2) + 0 Population = 3"],
    [{ debilities: ["diminished"] }, [6, 1, 2], "2d6 with disadvantage (6, 1, 2) + 0 Population = 3"],
    [{ built: ["Township"] }, [6, 1, 2], "2d6 with advantage (6, 1, 2) + 0 Population = 8"],
    [{ size: "town", debilities: ["diminished"] }, [6, 1], "2d6 (6, 1) + 0 Population = 7"],
  ])("with %j", (columns, faces, told) => {
    expect(stonetop(columns).move("pull-together", {}, faces).told).toContain(told);
  });
});

describe("the weather", () => {
  const weather = (columns, faces) => stonetop(columns).move("weather", {}, faces);

  test("is one Die of Fate", () => {
    expect(weather({}, [2]).told).toContain("The weather is a 2");
  });

  test("under Tor's blessing is the player's pick of two, even the lower", () => {
    const sky = weather({ blessed: true }, [2, 5]);
    expect(offered(sky)).toEqual(["2", "5"]);
    sky.choose("2");
    expect(sky.told).toContain("The weather is a 2");
  });

  test("needs no pick when both dice agree", () => {
    expect(weather({ blessed: true }, [4, 4]).told).toContain("The weather is a 4");
  });
});
