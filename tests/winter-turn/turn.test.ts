import { describe, expect, test } from "vitest";
import { addAsset, loseAsset } from "../../src/domain/winter-turn/assets.ts";
import { addEffect } from "../../src/domain/winter-turn/effects.ts";
import { planJourney } from "../../src/domain/winter-turn/travel-scenes.ts";
import { latestWinter } from "../../src/domain/winter-turn/winters.ts";
import { blankBut, furnish, winterFor } from "../support/winter.ts";

const SCROLL = "loot: A random spell scroll of level 2";

describe("the opening", () => {
  test("rolls and pays nothing, and follows the sheet as it is corrected", () => {
    const game = winterFor();
    expect(game.turn.question.key).toBe("lifestyle");
    game.act((draft) => addAsset(draft, game.hero, "Inn", "modest"));
    expect(game.turn.question.options).toMatchObject([{ label: "Roll income for 1 asset" }]);
    expect(game.sheet().gold).toBe(1000);
  });

  test("heals no bond or asset", () => {
    const game = winterFor({ people: { Bo: "confidant:threatened" }, assets: { Inn: { threatened: true } } });
    expect(game.choose("start", 3, 4).choose("while-away", 16).outcome()).toMatchObject({
      people: ["confidant:threatened"],
      assets: ["Inn, modest, threatened"],
    });
  });
});

describe("a lifestyle", () => {
  test.each([
    ["while-away", 12, [16]],
    ["while-away/personal", 120, [16]],
    ["while-away/build", 600, [16]],
    ["personal", 120, []],
    ["personal/build", 600, []],
    ["build", 600, []],
  ])("%s costs %i gp, once", (plan, cost, faces) => {
    const game = winterFor().choose(plan, ...faces);
    expect([game.sheet().gold, game.record().activity]).toEqual([1000 - cost, plan.split("/")[0]]);
  });

  test("must be affordable, and is chosen knowing the dependents' bill", () => {
    const { turn } = winterFor({ gold: 130, people: { Pip: "dependent", Jo: "dependent" } });
    expect(turn.question.prompt).toContain("2 dependents will cost 24 gp");
    expect(turn.option("personal").detail).toContain("too little for your dependents");
    expect(turn.option("build").barred).toBe("Edda has only 130 gp");
  });

  test("under 12 gp is While Away the Hours, with the shortfall owed", () => {
    expect(winterFor({ gold: 5 }).choose("while-away", 16).outcome()).toEqual(
      blankBut({ gold: 0, owed: ["debt: 7 gp for a winter's bed and board", SCROLL] }),
    );
  });
});

describe("dependents", () => {
  const people = { Mara: "marriage dependent", Pip: "parental dependent", Bo: "confidant dependent" };
  const billed = (gold) => winterFor({ gold, people }).choose("while-away");

  test("cost 12 gp each, in one press", () => {
    expect(billed(100).choose("Pay 36 gp", 16).outcome().gold).toBe(52);
  });

  test("are put out singly until the rest can be paid for", () => {
    const game = billed(40);
    expect(game.turn.option("pay").barred).toBe("Edda has only 28 gp");
    expect(game.turn.preview("Mara")).toContain("The marriage to Mara breaks");
    expect(game.choose("Bo").choose("Pay 24 gp", 16).outcome()).toMatchObject({
      gold: 4,
      people: ["marriage dependent", "parental dependent", "confidant:broken"],
    });
  });

  test("put out, lose every bond but a parental one, which is threatened", () => {
    expect(billed(100).choose("all", 16).outcome()).toMatchObject({
      people: ["marriage:broken", "parental:threatened", "confidant:broken"],
      owed: [expect.stringMatching(/^divorce: Mara/), SCROLL],
    });
  });

  test("are never put out without a press, even with no gold", () => {
    expect(winterFor({ gold: 0, people: { Pip: "dependent" } }).choose("while-away").turn.question.key).toBe("upkeep");
  });

  test("are first billed the winter after they come", () => {
    const game = winterFor().choose("while-away", 1, 7).choose("agree");
    expect(game.outcome().gold).toBe(988);
    expect(game.nextWinter().choose("while-away").turn.option("pay").label).toBe("Pay 12 gp");
  });
});

test("an asset first rolls the winter after it is built", () => {
  const game = winterFor().choose("build").choose("0", 12);
  expect(game.outcome().gold).toBe(400);
  expect(game.nextWinter().choose("start", 5, 6, 3).sheet().gold).toBe(430);
});

test("the stranded roll for assets and keep their dependents, with no lifestyle or activity", () => {
  const game = winterFor({ effects: ["stranded"], assets: { Inn: "modest" }, people: { Pip: "dependent" } });
  expect(game.choose("start", 5, 6, 3).choose("pay").outcome().gold).toBe(1018);
  expect(game.record()).toMatchObject({ activity: null, step: 6 });
});

test("a turn goes on when its character retires, is stranded or loses the asset in question", () => {
  const game = winterFor({ assets: { Inn: "modest" } }).choose("start", 2, 2, 15);
  game.edit("characters", "Edda", { retired: true });
  game.act((draft) => loseAsset(draft, draft.all("assets")[0]));
  game.choose("Carry on");
  game.act((draft) => addEffect(draft, game.hero, "stranded"));
  expect(game.choose("Carry on").outcome().gold).toBe(1000);
});

describe("ending the winter", () => {
  const KEEP = "debt: 12 gp for a winter's keep for dependents";
  const people = { Pip: "parental dependent" };
  const ownDice = { settings: { realDice: true }, preferences: { realDice: true } };

  function ended(game) {
    game.endWinter();
    return game.outcome();
  }

  test("bills whoever took no turn for their dependents, and earns them nothing", () => {
    const game = winterFor({ people, assets: { Inn: "modest" } });
    const absent = game.act((draft) => furnish(draft, { name: "Bran", people }));
    const retired = game.act((draft) => Object.assign(furnish(draft, { name: "Old Tom", people }), { retired: true }));
    expect(ended(game)).toMatchObject({ gold: 1000, owed: [KEEP] });
    expect([game.sheetOf(absent).owed, game.sheetOf(retired).owed]).toEqual([[KEEP], []]);
  });

  test("turns every asset bill already rolled into a debt, and threatens nothing", () => {
    const game = winterFor({ assets: { Inn: "modest", Mill: "modest" } }).choose("start", 2, 2, 15, 2, 2, 9);
    expect(ended(game)).toMatchObject({
      assets: ["Inn, modest", "Mill, modest"],
      owed: ["debt: 9 gp for the bill at Mill", "debt: 15 gp for the bill at Inn"],
    });
  });

  test("keeps the profits and bills that real dice had rolled, and hands the GM a half-rolled asset", () => {
    const assets = { Inn: "modest", Mill: "modest", Dock: "modest", Farm: "modest" };
    const game = winterFor({ assets, ...ownDice }).choose("start");
    for (const faces of ["5 6", "4", "2 2", "15", "1 1"]) game.turn.type(faces);
    expect(ended(game)).toMatchObject({
      gold: 1040,
      owed: [expect.stringMatching(/^thread: .*Dock: .*Terrible Catastrophe/), "debt: 15 gp for the bill at Mill"],
    });
  });

  test("puts nobody out, and refunds an activity that was never rolled", () => {
    expect(ended(winterFor({ people }).choose("build"))).toEqual(blankBut({ people: [people.Pip], owed: [KEEP] }));
    expect(ended(winterFor({ people, gold: 5 }).choose("while-away"))).toMatchObject({ gold: 5, owed: [KEEP] });
  });

  test("refunds a bonus too, but not the dependents' keep", () => {
    const game = winterFor({ people, ...ownDice }).choose("build");
    expect(game.choose("pay").choose("2").sheet().gold).toBe(188);
    expect(ended(game)).toMatchObject({ gold: 988, owed: [] });
  });

  test("lets nobody die of an unanswered bill", () => {
    const game = winterFor({ people: { Bo: "confidant" } }).choose("while-away", 1, 2, 4);
    expect(ended(game)).toEqual(
      blankBut({ gold: 988, people: ["confidant"], owed: ["debt: 100 gp for the doctor's bill"] }),
    );
  });

  test("hands an open choice to the GM with its dice and its row", () => {
    expect(ended(winterFor().choose("personal").choose("0", 19))).toMatchObject({
      gold: 880,
      owed: [expect.stringMatching(/^thread: Left open .* 1d20 \(19\) = 19\. Take this result.* Well rested \(Until/)],
    });
  });

  test("does not take an offer for a bill", () => {
    expect(ended(winterFor().choose("while-away", 15)).owed).toEqual([expect.stringMatching(/^thread: .*Gem traders/)]);
  });
});

test("grief, loneliness and rest end when the next winter opens, and the rest carries over", () => {
  const lasting = ["exhaustion", "faction-broker", "private-broker"];
  const game = winterFor({ effects: ["grief", "loneliness", "rested", ...lasting] });
  game.endWinter();
  expect(game.sheet().effects).toHaveLength(6);
  expect(
    winterFor({ effects: ["grief", "loneliness", "rested", ...lasting] })
      .nextWinter()
      .sheet().effects,
  ).toEqual(lasting);
});

const OWN_DICE = { settings: { realDice: true }, preferences: { realDice: true } };

test("spring reports no death from a scene that was waiting for real dice", () => {
  const game = winterFor({ ...OWN_DICE, people: { Bo: "confidant" } }).choose("while-away");
  game.turn.type("1");
  game.turn.type("4");
  expect(`${game.endWinter().told}`).not.toMatch(/Bo dies|found dead/);
  expect(game.sheet().people).toEqual(["confidant"]);
});

test("an omen is used once, even if spring comes before the profit is rolled", () => {
  const game = winterFor({ ...OWN_DICE, assets: { Inn: { tier: "modest", omen: -2 } } }).choose("start");
  game.turn.type("6 6");
  expect(game.nextWinter().choose("start").turn.question.prompt).toContain("2d6 + 2 omens");
});

test("spring names the host whose bonds a guest strained", () => {
  const game = winterFor();
  game.act((draft) => furnish(draft, { name: "Finn", people: { Mara: "marriage dependent" } }));
  game
    .choose("while-away", 8)
    .choose(/Ask Finn/)
    .choose("agree");
  expect(`${game.endWinter().told}`).toContain("Finn\nTook no turn.\nThe marriage to Mara is threatened");
});

test("a traveller chooses no lifestyle while the first leg waits for real dice", () => {
  const { act, playing, hero, turn } = winterFor({ ...OWN_DICE, conSave: 0 });
  playing(act((draft) => planJourney(draft, latestWinter(draft), [hero], 3))).choose("go");
  expect(turn.question.prompt).toContain("still on the road");
});
