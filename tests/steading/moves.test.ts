import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { MOVES } from "../../src/domain/steading/moves/index.ts";
import { enrol } from "../../src/domain/steading/roster.ts";
import { offered, stonetop } from "./stonetop.ts";

const WORN_OUT = ["diminished", "lacking", "malcontent"];

describe("Muster", () => {
  test("at Fortunes +1 and Population +1, a 10 can keep its Fortunes and give Deploy +1 until the season turns", () => {
    const { move, sheet, turn } = stonetop({ population: 1 });
    const muster = move("muster", {}, [4, 5]);
    expect(muster.told).toContain("Fortunes +1 → +0\n2d6 (4, 5) + 1 Population = 10");
    muster.choose("Defenses +1");
    expect(offered(muster)).toEqual(["fortunes", "unled", "promise"]);
    muster.choose("No loss of Fortunes");
    expect([muster.question, sheet().fortunes, sheet().defenses]).toEqual([undefined, 1, 0]);
    expect(move("deploy", {}, [6, 6]).told).toContain("2d6 (6, 6) + 0 Defenses + 1 muster = 13");
    turn("spring", [1, 1]);
    expect(move("deploy", {}, [6, 6]).told).toContain("2d6 (6, 6) + 0 Defenses = 12");
  });

  test("on 7-9 has one pick, and holds until it is stood down", () => {
    const { move, sheet } = stonetop();
    move("muster", {}, [4, 4]).choose("Holds by itself");
    expect(sheet()).toMatchObject({ fortunes: 0, muster: ["unled"] });
    move("stand-down");
    expect(sheet().muster).toEqual([]);
    expect(() => move("stand-down")).toThrow("No muster holds");
  });

  test("on 6 or less costs its Fortunes, marks XP and leaves the GM a note", () => {
    const { move, sheet, rows } = stonetop();
    expect(move("muster", {}, [3, 3]).told).toContain("marks XP");
    expect([sheet().fortunes, sheet().muster, rows("looseEnds").length]).toEqual([0, [], 1]);
  });

  test("at Fortunes -1 waits for its picks, and is spared the disaster by the one that takes the loss back", () => {
    const { move, sheet } = stonetop({ fortunes: -1 });
    const muster = move("muster", {}, [5, 5]);
    muster.choose("Defenses +1");
    muster.choose("No loss of Fortunes");
    expect([muster.question, sheet().fortunes, sheet().debilities]).toEqual([undefined, -1, []]);
  });

  test("whose pick outlasts the season gives nothing in the next", () => {
    const { move, turn, sheet } = stonetop();
    const muster = move("muster", {}, [4, 4]);
    turn("spring", [1, 1]);
    muster.choose("Carry on");
    expect([muster.question, sheet().fortunes, sheet().muster]).toEqual([undefined, 1, []]);
  });

  test("and the watch can take Defenses past +3, on the roll alone", () => {
    const { move, sheet } = stonetop({ defenses: 3, built: ["Standing Watch"] });
    move("muster", {}, [4, 4]).choose("Defenses +1");
    expect(move("deploy", {}, [3, 3]).told).toContain("+ 3 Defenses + 1 muster + 1 Standing Watch = 11");
    expect(sheet().defenses).toBe(3);
  });
});

const [WALL, WATCH] = ["Stone Wall", "Standing Watch"];

test.each([
  [
    "deploy",
    { debilities: ["diminished"], built: [WALL, WATCH] },
    {},
    "2d6 (6, 5) + 0 Defenses + 1 Standing Watch = 12",
  ],
  ["deploy", { built: ["Palisade"] }, {}, "2d6 with advantage (6, 5, 1) + 0 Defenses = 11"],
  ["deploy", { built: [WALL, WATCH] }, { wall: false, watch: false }, "2d6 (6, 5) + 0 Defenses = 11"],
  ["deploy", { debilities: ["diminished"] }, {}, "2d6 with disadvantage (6, 5, 1) + 0 Defenses = 6"],
  ["deploy", { size: "town", defenses: -1 }, { modifier: 2 }, "2d6 (6, 5) - 1 Defenses + 2 modifier = 12"],
  ["muster", { size: "town" }, {}, "2d6 with advantage (6, 5, 1) + 0 Population = 11"],
  ["muster", { debilities: ["diminished"] }, {}, "2d6 with disadvantage (6, 5, 1) + 0 Population = 6"],
  [
    "trade",
    { season: "winter", prosperity: 1, debilities: ["lacking"] },
    { value: 2 },
    "2d6 with disadvantage (6, 5, 1) + 1 Prosperity - 1 lacking - 2 Value = 4",
  ],
  ["trade", { size: "town" }, { value: 0 }, "2d6 with advantage (6, 5, 1) + 0 Prosperity = 11"],
  ["trade", { size: "town", season: "winter" }, { value: 1 }, "2d6 (6, 5) + 0 Prosperity - 1 Value = 10"],
  ["trade", { debilities: ["diminished"] }, { value: 1 }, "2d6 (6, 5) + 0 Prosperity - 1 Value = 10"],
  ["requisition", { fortunes: 2 }, {}, "2d6 (6, 5) + 2 Fortunes = 13"],
  ["reputation", { built: ["Heroic Reputation"] }, {}, "2d6 (6, 5) + 1 Fortunes = 12"],
])("%s with %j and %j rolls %s", (id, columns, answers, working) => {
  expect(stonetop(columns).move(id, answers, [6, 5, 1]).told).toContain(working);
});

describe("Deploy", () => {
  test("on 7-9 gives its cost to the GM, or from strength to the roller", () => {
    const { move, ana } = stonetop();
    expect(move("deploy", {}, [4, 4]).question.who).toBe("gm");
    expect(move("deploy", { strength: true }, [4, 4]).question.who).toEqual({ memberId: ana });
  });

  test("is from strength, unless told otherwise, once the militia knows a tactic", () => {
    const { move, tick, ana } = stonetop();
    tick("militia", "veteran", "archery");
    expect(move("deploy", {}, [4, 4]).question.who).toEqual({ memberId: ana });
    expect(move("deploy", { strength: false }, [4, 4]).question.who).toBe("gm");
  });

  test("can leave the steading diminished, once", () => {
    const { move, sheet } = stonetop();
    move("deploy", {}, [4, 4]).choose("Diminished");
    expect(sheet().debilities).toEqual(["diminished"]);
    expect(offered(move("deploy", {}, [4, 4, 4]))).toEqual(["less", "death"]);
  });

  test("has the GM name the dead even when the roller picked the cost, and never a neighbour", () => {
    const { move, act, names } = stonetop();
    act((draft) => [enrol(draft, "residents", "Bryn"), enrol(draft, "neighbours", "Tegan")]);
    const deploy = move("deploy", { strength: true }, [4, 4]);
    deploy.choose("A resident dies");
    expect([deploy.question.who, deploy.question.options.map(({ label }) => label)]).toEqual(["gm", ["Bryn"]]);
    expect(() => deploy.type("tegan")).toThrow("Tegan is a neighbour");
    deploy.choose("Bryn");
    expect([names("residents"), names("neighbours")]).toEqual([[], ["Tegan"]]);
  });

  test("cannot use a wall that the steading lacks", () => {
    expect(() => stonetop().move("deploy", { wall: true })).toThrow("no Palisade or Stone Wall");
  });
});

test("Trade & Barter's 7-9 is the GM's pick when buying, and a poor price when selling", () => {
  const { move } = stonetop();
  const buying = move("trade", { value: 0 }, [4, 4]);
  expect([buying.question.who, offered(buying)]).toEqual(["gm", ["dearer", "unwilling", "different"]]);
  const selling = move("trade", { value: 0, selling: true }, [4, 4]);
  expect([selling.question, selling.told]).toEqual([undefined, expect.stringContaining("less than it is worth")]);
  expect(move("trade", { value: 0 }, [3, 3]).told).toContain("Don't mark XP");
});

describe("Requisition", () => {
  test.each([
    ["Leave it", 1],
    ["Take it anyway", 0],
  ])("refused, then %s, leaves Fortunes at %i", (pick, fortunes) => {
    const { move, sheet } = stonetop();
    const refused = move("requisition", {}, [2, 3]);
    expect(refused.told).toContain("Don't mark XP");
    refused.choose(pick);
    expect(sheet().fortunes).toBe(fortunes);
  });

  test("of half the herd or less treats 6 or less as 7-9", () => {
    const { move, finish, rows } = stonetop();
    finish("herd");
    const asset = rows("steadingAssets")[0].id;
    expect(move("requisition", { asset }, [1, 1]).told).toContain("It takes convincing (7-9)");
    expect(move("requisition", { asset, herd: false }, [1, 1]).told).toContain("Refused");
  });
});

describe("every fall of Fortunes below -1 is the GM's pick of a debility or Population", () => {
  test.each([
    ["disaster", [], []],
    ["muster", [1, 1], []],
    ["muster", [4, 4], ["Defenses +1"]],
    ["requisition", [1, 1], ["Take it anyway"]],
    ["pull-together", [4, 4], ["Fortunes -1"]],
  ])("after %s with %j and %j", (id, faces, picks) => {
    const { move, sheet } = stonetop({ fortunes: -1, debilities: ["malcontent"] });
    const played = move(id, {}, faces);
    for (const pick of picks) played.choose(pick);
    expect([played.question.who, offered(played)]).toEqual(["gm", ["diminished", "lacking", "population"]]);
    played.choose("population");
    expect([played.question, sheet().fortunes, sheet().population]).toEqual([undefined, -1, -1]);
  });

  test("and with nothing left to pick, play goes on", () => {
    const { move } = stonetop({ fortunes: -1, population: -1, debilities: WORN_OUT });
    expect(move("disaster").question).toBeUndefined();
  });
});

test.each([
  [{}, { fortunes: 2, debilities: [] }],
  [{ fortunes: 3 }, { fortunes: 3 }],
  [{ debilities: ["lacking"] }, { fortunes: 1, debilities: [] }],
])("Return Triumphant with %j asks nothing, and leaves %j", (columns, after) => {
  const { move, sheet } = stonetop(columns);
  expect(move("triumph").question).toBeUndefined();
  expect(sheet()).toMatchObject(after);
});

test("Return Triumphant clears only one of several debilities", () => {
  const { move, sheet } = stonetop({ debilities: WORN_OUT });
  move("triumph").choose("Clear lacking");
  expect(sheet()).toMatchObject({ fortunes: 1, debilities: ["diminished", "malcontent"] });
});

test("advantage that is held is spent on the next +Fortunes roll, and on no other", () => {
  const { move, turn } = stonetop();
  move("hold-advantage");
  expect(move("deploy", {}, [6, 6]).told).toContain("2d6 (6, 6)");
  expect(move("requisition", {}, [1, 6, 6]).told).toContain("2d6 with advantage (1, 6, 6)");
  expect(move("requisition", {}, [6, 6]).told).toContain("2d6 (6, 6)");
  move("hold-advantage");
  expect(turn("spring", [1, 1, 2]).told).toContain("2d6 with advantage (1, 1, 2) + 1 Fortunes = 4");
  move("hold-advantage");
  expect(turn("summer", [1, 1, 1], { edge: "disadvantage" }).told).toContain("2d6 (1, 1) + 1 Fortunes = 3");
});

describe("the hunt", () => {
  const hunters = (columns = {}) =>
    stonetop({ season: "spring", built: ["Aurochs Hunting", "Herd of Horses"], ...columns });

  test("on 10+ brings 1d4 Surplus, once a spring", () => {
    const { move, sheet, edit } = hunters({ defenses: 1 });
    expect(move("hunt", {}, [4, 5, 3]).told).toContain("2d6 (4, 5) + 1 Defenses = 10");
    expect(sheet().surplus).toBe(4);
    expect(() => move("hunt")).toThrow("once a season");
    edit({ season: "summer" });
    expect(() => move("hunt")).toThrow("hunted in spring");
  });

  test("on 7-9 brings the Surplus at one cost", () => {
    const { move, sheet, roll } = hunters();
    const hunt = move("hunt", {}, [4, 4, 2]);
    roll(3);
    hunt.choose("Lose horses");
    expect([hunt.question, sheet().surplus, sheet().herd.horses]).toEqual([undefined, 3, 9]);
  });

  test.each([
    ["Go home", 1, 0],
    ["Offend the Hillfolk", 5, 1],
  ])("on 6 or less costs one thing, and then with %s leaves %i Surplus", (second, surplus, notes) => {
    const { move, sheet, roll, rows } = hunters();
    const hunt = move("hunt", {}, [1, 1]);
    hunt.choose("Diminished");
    expect(offered(hunt)).toEqual(["home", "horses", "death", "hillfolk", "overhunt"]);
    roll(4);
    hunt.choose(second);
    expect([sheet().surplus, sheet().debilities, rows("looseEnds").length]).toEqual([surplus, ["diminished"], notes]);
  });

  test("that weakens the aurochs bars next year's, and no other", () => {
    const { move, turn, edit } = hunters();
    move("hunt", {}, [4, 4, 1]).choose("Overhunt");
    const nextSpring = () => [edit({ season: "winter" }), turn("spring", [1, 1])];
    nextSpring();
    expect(() => move("hunt")).toThrow("too few");
    nextSpring();
    expect(move("hunt", {}, [6, 6, 1]).told).toContain("A fine hunt");
  });

  test("loses no horses where there is no herd, and needs its improvement", () => {
    expect(offered(hunters({ built: ["Aurochs Hunting"] }).move("hunt", {}, [4, 4, 1]))).not.toContain("horses");
    expect(() => hunters({ built: [] }).move("hunt")).toThrow("no Aurochs Hunting");
  });
});

describe("the inn", () => {
  test.each([
    [[3, 4], "three questions"],
    [[2, 2], "one question about"],
    [[1, 2], "trouble"],
  ])("rolls %j with Fortunes as they stood for the season's own roll, for %s", (faces, told) => {
    const { turn, move, sheet } = stonetop({ fortunes: 3, built: ["Inn"] });
    expect(turn("spring", [1, 1]).question).toBeUndefined();
    expect(sheet().fortunes).toBe(1);
    expect(move("news", {}, faces).told).toMatch(new RegExp(`\\+ 3 Fortunes.*${told}`, "s"));
  });

  test("has news once a season, and not before the season's roll", () => {
    const { turn, move } = stonetop({ built: ["Inn"] });
    move("news", {}, [6, 6]);
    expect(() => move("news")).toThrow("once a season");
    turn("spring", [], { rollerId: null });
    expect(() => move("news")).toThrow("after the season's own roll");
  });

  test("clears a debility for 1 Surplus, once a season", () => {
    const { turn, move, sheet } = stonetop({ surplus: 2, debilities: WORN_OUT, built: ["Inn"] });
    move("gathering").choose("Clear lacking");
    expect(() => move("gathering")).toThrow("once a season");
    turn("spring", [1, 1]);
    move("gathering").choose("Clear malcontent");
    expect(sheet()).toMatchObject({ surplus: 0, debilities: ["diminished"] });
    turn("autumn", [1, 1]);
    expect(() => move("gathering")).toThrow("takes 1 Surplus");
  });
});

test("no two moves share an id, and none is left out of the list", async () => {
  const folder = new URL("../../src/domain/steading/moves/", import.meta.url);
  const files = await Promise.all(readdirSync(folder).map((name) => import(new URL(name, folder).href)));
  const defined = files.flatMap((file) => Object.values(file).filter((each) => each.opening));
  expect(MOVES.map(({ id }) => id).sort()).toEqual([...new Set(defined.map(({ id }) => id))].sort());
});
