import { describe, expect, test } from "vitest";
import { BOOK_IMPROVEMENTS } from "../../src/domain/rows/steading.ts";
import { loseImprovement, reward } from "../../src/domain/steading/building.ts";
import { checklistOf, isReady } from "../../src/domain/steading/checklists.ts";
import { builtOf, sizeOf } from "../../src/domain/steading/improvements.ts";
import { dropPlan, makePlan } from "../../src/domain/steading/plans.ts";
import { tickLooseEnd } from "../../src/domain/steading/projects.ts";
import { startAsStonetop } from "../../src/domain/steading/starting-sheet.ts";
import { offered, stonetop } from "./stonetop.ts";

const times = (count, box) => Array(count).fill(box);
/** In a list of boxes, a Pull Together that rolls a 12. */
const PULL = "pull";

/** The shortest way through each checklist, the Surplus that it takes, and what it gives. */
const BOOK = {
  housing: [["engineer", ...times(5, PULL)], 5, { fortunes: 1 }],
  aurochs: [["hillfolk", "plan", "hunt"], 0, { resources: 1 }],
  trades: [["mill", "chandler", "smith", "other"], 0, { prosperity: 1 }],
  "greater-harvest": [["fields"], 0, { fortunes: 1 }],
  stream: [["reservoir", "aqueducts"], 0, { fortunes: 1, resources: 1 }],
  herd: [
    ["site", PULL, "trainer", "horses", "breaking", "tack", PULL, "keeper"],
    1,
    { fortunes: 1, steadingAssets: 1 },
  ],
  reputation: [["lake", "delve", "minstrel"], 0, {}],
  inn: [["site", "engineer", "furnishings", PULL, PULL, "staff"], 2, { fortunes: 1, resources: 1 }],
  market: [["draw", "site", "arbiter", ...times(4, "quiet")], 0, { prosperity: 1 }],
  mill: [[PULL, PULL, "engineer", "power", "site", "miller"], 2, { fortunes: 1, resources: 1 }],
  palisade: [["timber", "engineer", "rope", PULL], 1, { fortunes: 1, fortifications: 1 }],
  raincatching: [["engineer", "roofing", ...times(3, PULL)], 3, { fortunes: 1, resources: 1 }],
  watch: [["veteran", "warriors", "consent"], 0, { fortifications: 1 }],
  wall: [["engineer", "stonecutter", "materials", ...times(4, PULL)], 4, { fortifications: 1 }],
  township: [[...times(4, "seasons"), "housing", "stream", ...times(4, "others"), "government"], 0, {}],
  weapons: [["smith", "ore", "veteran", PULL, ...times(4, "forging")], 1, { defenses: 1, fortifications: 1 }],
  militia: [["veteran", "archery"], 0, {}],
};

test.each(BOOK_IMPROVEMENTS)("%s is finished by its last box and no earlier, at the book's cost and gain", (book) => {
  const [boxes, cost, gives] = BOOK[book];
  const { tick, move, sheet, rows } = stonetop({ fortunes: 0, surplus: 10 });
  for (const box of boxes) {
    expect(rows("improvements")).toEqual([]);
    if (box === PULL) move("pull-together", { project: book }, [6, 6]);
    else tick(book, box);
  }
  const { fortunes, prosperity, defenses, surplus } = sheet();
  const lists = ["resources", "fortifications", "steadingAssets"].map((kind) => [kind, rows(kind).length]);
  const gained = [...Object.entries({ fortunes, prosperity, defenses }), ...lists].filter(([, amount]) => amount);
  expect([rows("improvements").map((each) => each.book), 10 - surplus]).toEqual([[book], cost]);
  expect(Object.fromEntries(gained)).toEqual(gives);
});

describe("a Pull Together for a project", () => {
  const mill = (faces, columns = {}) => {
    const steading = stonetop(columns);
    return { ...steading, pull: steading.move("pull-together", { project: "mill" }, faces) };
  };

  test("at Fortunes -1, on a 7 and picking the Fortunes, ticks its box and has the GM pick a debility or Population", () => {
    const { pull, ticked, ana } = mill([3, 4], { fortunes: -1 });
    expect([pull.question.who, offered(pull)]).toEqual([
      { memberId: ana },
      ["fortunes", "badly", "consequence", "further"],
    ]);
    pull.choose("Fortunes -1");
    expect(ticked("mill")).toEqual(["build"]);
    expect([pull.question.who, offered(pull)]).toEqual(["gm", ["diminished", "lacking", "malcontent", "population"]]);
  });

  test.each([
    [[5, 5], null, { ticks: 1, fortunes: 1, notes: [] }],
    [[4, 4], "Fortunes -1", { ticks: 1, fortunes: 0, notes: [] }],
    [[4, 4], "Done badly", { ticks: 1, fortunes: 1, notes: [] }],
    [[4, 4], "A consequence", { ticks: 1, fortunes: 1, notes: [null] }],
    [[4, 4], "A further cost", { ticks: 0, fortunes: 1, notes: ["build"] }],
    [[3, 3], null, { ticks: 0, fortunes: 1, notes: ["build"] }],
  ])("with %j and %s spends its Surplus and leaves %j", (faces, pick, expected) => {
    const { pull, ticked, sheet, rows } = mill(faces);
    expect(sheet().surplus).toBe(0);
    if (pick) pull.choose(pick);
    const notes = rows("looseEnds").map(({ box }) => box);
    expect({ ticks: ticked("mill").length, fortunes: sheet().fortunes, notes }).toEqual(expected);
  });

  test("that went wrong can be ticked from the GM's note, which goes once the box is full", () => {
    const { move, tick, act, rows, names } = stonetop({ surplus: 2 });
    tick("palisade", "timber", "engineer", "rope");
    for (const _ of [1, 2]) move("pull-together", { project: "palisade" }, [1, 1]);
    act((draft) => tickLooseEnd(draft, draft.all("looseEnds")[0]));
    expect([names("improvements"), rows("looseEnds")]).toEqual([["Palisade"], []]);
  });

  test("pays its price before the project that it finishes gives Fortunes", () => {
    const { move, tick, sheet } = stonetop({ fortunes: 3 });
    tick("palisade", "timber", "engineer", "rope");
    move("pull-together", { project: "palisade" }, [4, 4]).choose("Fortunes -1");
    expect(sheet().fortunes).toBe(3);
  });

  test("is refused with too little Surplus, with another still open, or with no work left", () => {
    const { move, edit, pull } = mill([4, 4]);
    const again = () => move("pull-together", { project: "mill" }, []);
    edit({ surplus: 1 });
    expect(again).toThrow("still being played");
    pull.choose("Done badly");
    move("pull-together", { project: "mill" }, [6, 6]);
    expect(again).toThrow("no Pull Together left");
    expect(() => move("pull-together", { project: "housing" })).toThrow("takes 1 Surplus, and the steading has 0");
  });

  test("waits for the needs ahead of it on a list that goes in order, unless the GM makes it", () => {
    const { move, tick, ticked } = stonetop();
    tick("inn", "site");
    expect(() => move("pull-together", { project: "inn" })).toThrow("first needs an engineer and furnishings");
    move("pull-together", { project: "inn" }, [6, 6], { isGm: true });
    expect(ticked("inn")).toEqual(["site", "build"]);
  });

  test("gives nothing more if the GM has finished the project meanwhile", () => {
    const { pull, finish, sheet } = mill([4, 4]);
    finish("mill");
    pull.choose("Done badly");
    expect([pull.told, sheet().fortunes]).toEqual([expect.stringContaining("no box left"), 2]);
  });
});

describe("finishing", () => {
  test("Township at Population +3 makes a town at Population +0", () => {
    const { finish, act, sheet } = stonetop({ population: 3 });
    finish("township");
    expect([act(sizeOf), sheet().population]).toEqual(["town", 0]);
  });

  test("the Stone Wall replaces the Palisade", () => {
    const { finish, names, sheet } = stonetop();
    finish("palisade");
    finish("wall");
    expect([names("improvements"), names("fortifications")]).toEqual([["Stone Wall"], ["The stone wall"]]);
    expect(sheet().fortunes).toBe(2);
  });

  test("the herd replaces the draft horses with twelve of its own", () => {
    const { finish, names, act, sheet } = stonetop();
    act(startAsStonetop);
    finish("herd");
    expect(names("steadingAssets")).toEqual(["Two ploughs", "Two carts", "A wagon", "The herd of horses"]);
    expect(sheet().herd).toEqual({ horses: 12, yearlings: 0, foals: 0 });
  });

  test("housing on the fields takes 1 from the harvest", () => {
    const { tick, finish, turn, reap } = stonetop();
    tick("housing", "fields");
    finish("housing");
    turn("autumn", [1, 1]);
    expect(reap(3).told).toContain("1d4 (3) - 1 Additional Housing = 2");
  });

  test("takes no stat past +3, and happens once", () => {
    const { finish, sheet, act } = stonetop({ fortunes: 3 });
    finish("mill");
    expect(sheet().fortunes).toBe(3);
    expect(() => finish("mill")).toThrow("has Mill already");
    expect(() => act((draft) => reward(draft, "mill"))).toThrow("applied already");
  });
});

describe("needs that the sheet can see", () => {
  const ALL_BUT_SEASONS = ["Additional Housing", "Raincatching", "Mill", "Inn", "Palisade", "Heroic Reputation"];
  const townToBe = (built) => {
    const steading = stonetop({ population: 3, surplus: 50, season: "winter", built });
    steading.tick("township", "government");
    const faces = { spring: [1, 1], summer: [1, 1, 1], autumn: [1, 1], winter: [1, 1, 6, 6] };
    const play = (...seasons) => seasons.map((season) => steading.turn(season, faces[season]));
    return { ...steading, play, ready: () => steading.act((draft) => isReady(draft, checklistOf(draft, "township"))) };
  };

  test("make Township ready after four seasons running at Population +3", () => {
    const { play, ready, names } = townToBe(ALL_BUT_SEASONS);
    play("spring", "summer", "autumn");
    expect(ready()).toBe(false);
    play("winter");
    expect([ready(), names("improvements")]).toEqual([true, ALL_BUT_SEASONS]);
  });

  test("start counting again after a dip", () => {
    const { play, ready, edit } = townToBe(ALL_BUT_SEASONS);
    play("spring", "summer");
    for (const population of [2, 3]) edit({ population });
    play("autumn", "winter");
    expect(ready()).toBe(false);
  });

  test("count no improvement twice", () => {
    const { play, ready } = townToBe(ALL_BUT_SEASONS.slice(0, -1));
    play("spring", "summer", "autumn", "winter");
    expect(ready()).toBe(false);
  });
});

describe("what is lost", () => {
  test("Expanded Trades goes with the only Mill, and takes back its Prosperity", () => {
    const { tick, act, sheet, names } = stonetop({ built: ["Mill", "Raincatching"] });
    const lose = (book) => act((draft) => loseImprovement(draft, builtOf(draft, book)));
    tick("trades", "potter", "weaver", "smith");
    lose("raincatching");
    expect(sheet().prosperity).toBe(1);
    lose("mill");
    expect([sheet().prosperity, names("improvements")]).toEqual([0, []]);
  });

  test("the Market goes when a need is unticked, and comes back with it", () => {
    const { tick, untick, sheet } = stonetop();
    tick("market", ...BOOK.market[0]);
    untick("market", "arbiter");
    expect(sheet().prosperity).toBe(0);
    tick("market", "arbiter");
    expect(sheet().prosperity).toBe(1);
  });

  test("unpaid Weapons of War take back their Defenses, and must be earned afresh", () => {
    const { tick, finish, turn, sheet, names, ticked } = stonetop({ surplus: 0 });
    tick("weapons", "bought");
    finish("weapons");
    turn("spring", [1, 1]);
    expect([sheet().defenses, names("fortifications"), ticked("weapons")]).toEqual([0, [], []]);
  });
});

describe("the militia", () => {
  test("drills the tactic that the roller picks, and earns Defenses with its second alone", () => {
    const { tick, move, roll, sheet } = stonetop({ surplus: 3 });
    tick("militia", "veteran");
    const defenses = ["Readiness", "Archery", "Skirmishing"].map((tactic) => {
      const drill = move("pull-together", { project: "militia" });
      expect(offered(drill)).not.toContain("cavalry");
      roll(6, 6);
      drill.choose(tactic);
      return sheet().defenses;
    });
    expect([defenses, sheet().surplus]).toEqual([[0, 1, 1], 0]);
  });

  test("can learn cavalry with the herd, and a drill that is called off costs nothing", () => {
    const { move, sheet } = stonetop({ built: ["Herd of Horses"] });
    const drill = move("pull-together", { project: "militia" });
    expect(offered(drill)).toContain("cavalry");
    drill.choose("Not now");
    expect([drill.question, sheet().surplus]).toEqual([undefined, 1]);
  });

  test("unpaid in summer loses the tactic that the roller picks, and under two its Defenses", () => {
    const { tick, turn, sheet, ticked } = stonetop({ surplus: 0 });
    tick("militia", "archery", "readiness", "veteran");
    expect(sheet().defenses).toBe(1);
    turn("summer", [1, 1, 1]).choose("Archery");
    expect([sheet().defenses, ticked("militia")]).toEqual([0, ["readiness", "veteran"]]);
  });

  test("that a table already had has its tactics recorded without a change to Defenses", () => {
    const { tick, turn, sheet } = stonetop({ defenses: 1, surplus: 0, built: ["Well-Trained Militia"] });
    tick("militia", "archery", "formations");
    expect(sheet().defenses).toBe(1);
    turn("summer", [1, 1, 1]).choose("Archery");
    expect(sheet().defenses).toBe(0);
  });
});

describe("a plan", () => {
  const planned = (steps) => {
    const steading = stonetop({ surplus: 3 });
    const replan = (typed) => steading.act((draft) => ({ ...makePlan(draft, "A bridge", typed) }));
    return { ...steading, replan, plan: replan(steps) };
  };

  test("is ticked off, with its own Pull Together and cost, and then leaves the sheet", () => {
    const { plan, tick, move, sheet, rows } = planned("Fell oaks, and haul them; Pull Together for 2 Surplus");
    tick(plan.id, plan.steps[0].id);
    expect(move("pull-together", { project: plan.id }, [6, 6]).told).toContain("A bridge is finished");
    expect([sheet().surplus, sheet().fortunes, rows("projects"), rows("improvements")]).toEqual([1, 1, [], []]);
  });

  test("keeps the ticks of the steps that an edit leaves", () => {
    const { plan, tick, replan } = planned("Timber; Rope; Nails");
    tick(plan.id, plan.steps[0].id, plan.steps[1].id);
    expect(replan("A ford\nrope\nNails").ticked).toEqual([plan.steps[1].id]);
  });

  test("that is dropped in mid-roll leaves the roll to end harmlessly", () => {
    const { plan, move, act, rows } = planned("Pull Together");
    const pull = move("pull-together", { project: plan.id }, [4, 4]);
    act((draft) => dropPlan(draft, draft.need("projects", plan.id)));
    pull.choose("A further cost");
    expect([pull.question, rows("looseEnds")]).toMatchObject([undefined, [{ projectId: null }]]);
  });

  test.each([
    [";", "1 to 20 steps"],
    [times(21, "Dig").join(";"), "1 to 20 steps"],
    ["Pull Together for 21 Surplus", "from 0 to 20"],
    ["x".repeat(81), "at most 80"],
  ])("of %s is refused", (steps, why) => {
    expect(() => planned(steps)).toThrow(why);
  });
});
