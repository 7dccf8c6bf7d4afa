import { describe, expect, test } from "vitest";
import { benefitsOf } from "../../src/domain/winter-turn/benefits.ts";
import { complication } from "../../src/domain/winter-turn/personal-complications.ts";
import { personalMatters, rollPersonalMatters } from "../../src/domain/winter-turn/personal-matters.ts";
import { blankBut, winterFor } from "../support/winter.ts";

function totalling(total, sheet = {}, game = winterFor(sheet)) {
  const face = Math.min(total, 20);
  return game.skipTo(rollPersonalMatters({ bonus: total - face, advantage: false }), face);
}

const labels = ({ turn }) => turn.question.options.map(({ label }) => label);

test.each([1, 11])("%i rolls a plain d20 on Personal Complications, and asks nothing first", (face) => {
  const game = winterFor({ people: { Mara: "marriage" } });
  game.skipTo(rollPersonalMatters({ bonus: 0, advantage: false }), face, 1, 20);
  expect(game.outcome().effects).toEqual(["ward"]);
});

test.each([12, 13])("%i gains a confidant", (total) => {
  expect(totalling(total).choose("A kindred spirit").outcome()).toEqual(blankBut({ people: ["confidant"] }));
});

describe("14-15", () => {
  const mending = (people, ...faces) => totalling(14, { people }).choose("Mending and vows", ...faces);

  test("repairs 1d3 threatened bonds of the player's choice", () => {
    const people = { Pip: "parental:threatened", Jo: "parental:threatened", Cy: "parental:threatened" };
    const game = mending(people, 2).choose("Cy (child)").choose("Pip (child)");
    expect(game.outcome().people).toEqual(["parental", "parental:threatened", "parental"]);
  });

  test("repairs a married true love as one bond, and never a broken one", () => {
    const game = mending({ Mara: "trueLove:threatened marriage:threatened", Ex: "confidant:broken" }, 1);
    expect(game.outcome().people).toEqual(["trueLove marriage", "confidant:broken"]);
  });

  test("cannot repair a bond that an open matter holds", () => {
    const game = winterFor({ people: { Pip: "parental" } }).skipTo(complication(), 11);
    expect(totalling(15, {}, game).turn.option("Mending and vows").barred).toMatch(/Nothing to repair/);
  });

  test("turns a confidant into a spouse, threat and all", () => {
    const game = mending({ Bo: "confidant", Cy: "confidant:threatened" }).choose("confidant").choose("Cy");
    expect(game.outcome()).toEqual(blankBut({ people: ["confidant", "marriage:threatened"] }));
  });

  test("adds a marriage to a true love", () => {
    expect(mending({ Isa: "trueLove" }).outcome().people).toEqual(["trueLove marriage"]);
  });

  test("with no target at all, leaves only the lesser rows", () => {
    const game = totalling(15);
    expect(() => game.choose("Mending and vows")).toThrow("Nothing to repair, and nobody to marry");
    expect(game.choose("12").outcome().people).toEqual(["confidant"]);
  });

  test("goes back to the lesser rows if its targets die in mid-choice", () => {
    const game = mending({ Bo: "confidant:threatened" });
    game.edit("people", "Bo", { confidant: "broken", dead: true });
    game.choose("Carry on").choose("12");
    expect(game.record().highlights).toEqual(["A kindred spirit"]);
  });
});

test.each([16, 17])("%i gains one person, both child and dependent", (total) => {
  expect(totalling(total).choose("A new child").outcome()).toEqual(blankBut({ people: ["parental dependent"] }));
});

test.each([18, 19])("%i gives temporary hit points of twice the level, until the next winter opens", (total) => {
  const game = totalling(total).choose("Well rested");
  expect(game.act((draft) => benefitsOf(draft, game.hero))[0].text).toMatch(/^6 temporary hit points/);
  expect(game.nextWinter().sheet().effects).toEqual([]);
});

test.each([
  [20, 1, 50],
  [21, 3, 300],
  [20, 4, 633],
  [20, 11, 2500],
  [20, 19, 8333],
  [21, 20, 0],
])("%i at level %i gives the party %i XP, and a trait to rewrite", (total, level, xp) => {
  const game = totalling(total, { level }).choose("A change of heart");
  expect(game.outcome().owed).toEqual([expect.stringContaining("bond, ideal or flaw")]);
  expect(game.record().partyXp).toBe(xp);
});

describe("22+", () => {
  test.each([22, 40])("%i gains a true love", (total) => {
    expect(totalling(total).choose("True love").outcome()).toEqual(blankBut({ people: ["trueLove"] }));
  });

  test("gives XP to someone already in love, even threatened", () => {
    const game = totalling(22, { people: { Isa: "trueLove:threatened" } }).choose("True love");
    expect([game.outcome().people, game.record().partyXp]).toEqual([["trueLove:threatened"], 300]);
  });

  test.each(["grief", "loneliness"])("is barred by %s", (effect) => {
    expect(totalling(22, { effects: [effect] }).turn.option("True love").barred).toMatch(/until next winter/);
  });
});

test("every lesser row is offered before any further die, the complication included", () => {
  const game = totalling(19);
  expect(labels(game)).toEqual([
    "Well rested",
    "16-17: A new child",
    "14-15: Mending and vows",
    "12-13: A kindred spirit",
    "1-11: Nothing goes to plan",
  ]);
  expect(game.choose("1", 20).outcome().effects).toEqual(["ward"]);
});

describe("a bought bonus", () => {
  const offered = (sheet) => winterFor(sheet).skipTo(personalMatters());

  test("costs 50 gp a point, paid before the roll", () => {
    const game = offered().choose("+5 for 250 gp", 7);
    expect(game.turn.told).toContain("1d20 (7) + 5 bought = 12");
    expect(game.sheet().gold).toBe(750);
  });

  test("shows its exact odds", () => {
    expect(offered().turn.option("5").detail).toBe("Complication 55% → 30% · true love 0% → 20%");
  });

  test("counts a sound marriage's advantage, in the odds and in the roll", () => {
    const game = offered({ people: { Mara: "marriage" } });
    expect(game.turn.option("5").detail).toBe("Complication 30% → 9% · true love 0% → 36%");
    expect(game.choose("0", 3, 12).turn.told).toContain("1d20 with advantage (3, 12) = 12");
  });

  test("goes as far as the purse, or until the top row is certain", () => {
    expect(labels(offered({ gold: 149 })).at(-1)).toBe("+2 for 100 gp");
    expect(labels(offered({ gold: 9000 })).at(-1)).toBe("+21 for 1,050 gp");
  });

  test("is not asked of someone with under 50 gp", () => {
    expect(winterFor({ gold: 49 }).skipTo(personalMatters(), 12).turn.question.key).toBe("row");
  });
});

/** The XP from each 5e level to the next, from level 1 on. */
const TO_NEXT_LEVEL = [
  300, 600, 1800, 3800, 7500, 9000, 11_000, 14_000, 16_000, 21_000, 15_000, 20_000, 20_000, 25_000, 30_000, 30_000,
  40_000, 40_000, 50_000, 0,
];

test("every level gives a sixth of its way to the next, rounded down", () => {
  const awarded = (level) => totalling(20, { level }).choose("A change of heart").record().partyXp;
  expect(TO_NEXT_LEVEL.map((_, below) => awarded(below + 1))).toEqual(TO_NEXT_LEVEL.map((xp) => Math.floor(xp / 6)));
});
