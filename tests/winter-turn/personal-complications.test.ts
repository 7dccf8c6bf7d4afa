import { describe, expect, test } from "vitest";
import { obligationsOf } from "../../src/domain/winter-turn/obligations.ts";
import { removePerson } from "../../src/domain/winter-turn/people.ts";
import { complication } from "../../src/domain/winter-turn/personal-complications.ts";
import { resolveObligation } from "../../src/domain/winter-turn/settling.ts";
import { blankBut, winterFor } from "../support/winter.ts";

const rolling = (faces, sheet = {}) => winterFor(sheet).skipTo(complication(), ...faces);
const about = (kind, words) => expect.stringMatching(new RegExp(`^${kind}: .*${words}`));
const HEIRLOOM = about("thread", "family history");

describe("1", () => {
  test("threatens every marriage and parental bond, and nothing else", () => {
    const people = { Mara: "marriage", Pip: "parental", Bo: "confidant", Isa: "trueLove" };
    expect(rolling([1], { people }).outcome()).toEqual(
      blankBut({ people: ["marriage:threatened", "parental:threatened", "confidant", "trueLove"] }),
    );
  });

  test("breaks a threatened marriage to a true love, with grief and divorce, but never a parental bond", () => {
    const people = { Mara: "trueLove:threatened marriage:threatened", Pip: "parental:threatened" };
    expect(rolling([1], { people }).outcome()).toEqual(
      blankBut({
        people: ["trueLove:broken marriage:broken", "parental:threatened"],
        effects: ["grief"],
        owed: [about("divorce", "Mara")],
      }),
    );
  });

  test("brings loneliness to someone with neither, and breaks nothing", () => {
    expect(rolling([1], { people: { Isa: "trueLove", Ex: "marriage:broken" } }).outcome()).toEqual(
      blankBut({ people: ["trueLove", "marriage:broken"], effects: ["loneliness"] }),
    );
  });
});

describe("2-3", () => {
  const people = { Bo: "confidant", Isa: "trueLove", Pip: "parental dependent" };

  test.each([2, 3])("on %i shows who is ill, and 1d6 × 25 gp saves them", (face) => {
    const game = rolling([face, 2, 4], { people });
    expect(game.turn.told).toContain("Pip is at death's door");
    expect(game.choose("Pay 100 gp").outcome()).toEqual(blankBut({ gold: 900, people: Object.values(people) }));
  });

  test("unpaid is death, even for a child", () => {
    const game = rolling([2, 2, 4], { people });
    expect(game.turn.preview("refuse")).toEqual(["Pip dies", "The parental bond with Pip breaks"]);
    expect(game.choose("refuse").outcome().people).toEqual(["confidant", "trueLove", "parental:broken dead"]);
  });

  test("a dead spouse and true love brings grief and no divorce", () => {
    const game = rolling([2, 1], { people: { Mara: "trueLove marriage" } }).choose("refuse");
    expect(game.outcome()).toEqual(blankBut({ people: ["trueLove:broken marriage:broken dead"], effects: ["grief"] }));
  });

  test("waits for an empty purse to be filled", () => {
    const game = rolling([2, 4], { gold: 99, people: { Bo: "confidant" } });
    expect(game.turn.option("pay").barred).toBe("Edda has only 99 gp");
    game.edit("characters", "Edda", { gold: 100 });
    expect(game.choose("pay").outcome()).toEqual(blankBut({ gold: 0, people: ["confidant"] }));
  });

  test("is rolled again with only an unmarried true love, whatever the setting", () => {
    const game = rolling([2, 16], { people: { Isa: "trueLove" }, settings: { missingTarget: "nothing" } });
    expect(game.outcome().owed).toEqual([HEIRLOOM]);
  });

  test("keeps its patient when their bond is edited away, and finds another when they are removed", () => {
    const game = rolling([2, 1, 4], { people: { Bo: "confidant", Cy: "confidant" } });
    game.edit("people", "Bo", { confidant: null });
    expect(game.turn.told).toContain("Bo is at death's door");
    game.act((draft) => removePerson(draft, draft.all("people", { name: "Bo" })[0]));
    expect(game.turn.told).toContain("Cy is at death's door");
    expect(game.turn.option("pay").label).toBe("Pay 100 gp");
  });
});

test("4 kills a confidant, whose will leaves 1d6 × 25 gp", () => {
  expect(rolling([4, 5], { people: { Bo: "confidant:threatened", Mara: "marriage" } }).outcome()).toEqual(
    blankBut({ gold: 1125, people: ["confidant:broken dead", "marriage"] }),
  );
});

test.each([
  [5, "confidant", "harm's way"],
  [11, "parental", "held by a foe"],
  [12, "confidant", "Rumours"],
  [14, "parental", "hostage"],
  [14, "confidant", "hostage"],
  [18, "confidant", "item"],
  [18, "marriage", "item"],
])("%i threatens a %s bond until the matter is resolved", (face, bond, words) => {
  const game = rolling([face], { people: { Bo: bond, Isa: "trueLove" } });
  expect(game.outcome()).toEqual(
    blankBut({ people: [`${bond}:threatened`, "trueLove"], owed: [about("threat", words)] }),
  );
  game.act((draft) => resolveObligation(draft, obligationsOf(draft, game.hero)[0]));
  expect(game.sheet()).toEqual(blankBut({ people: [bond, "trueLove"] }));
});

test("resolving the matter does not mend a bond that it broke", () => {
  const game = rolling([12], { people: { Bo: "confidant:threatened" } });
  game.act((draft) => resolveObligation(draft, obligationsOf(draft, game.hero)[0]));
  expect(game.outcome().people).toEqual(["confidant:broken"]);
});

test("5 with no confidant is a threatening letter, and no reroll", () => {
  expect(rolling([5]).outcome()).toEqual(blankBut({ owed: [about("thread", "letter")] }));
});

describe("6", () => {
  test.each([
    [1, "spouse"],
    [2, "spouse"],
    [3, "grown child"],
    [4, "sibling"],
    [5, "sibling"],
    [6, "parent"],
  ])("on %i the admirer is someone's %s", (face, who) => {
    expect(rolling([6, face]).turn.told).toContain(`Someone's ${who} has fallen`);
  });

  test("accepting threatens every marriage and true love once, and gains a confidant", () => {
    const game = rolling([6, 1], { people: { Mara: "trueLove marriage", Jo: "marriage" } }).choose("accept");
    expect(game.outcome().people).toEqual([
      "trueLove:threatened marriage:threatened",
      "marriage:threatened",
      "confidant",
    ]);
  });

  test("15 on Persuasion puts them off", () => {
    expect(rolling([6, 1], { persuasion: 2 }).choose("discourage", 13).outcome()).toEqual(blankBut());
  });

  test("a sound marriage gives advantage, and failing with 1-3 breaks it outright", () => {
    const game = rolling([6, 1], { people: { Mara: "marriage" } }).choose("discourage", 14, 2, 3);
    expect(game.outcome()).toEqual(blankBut({ people: ["marriage:broken"], owed: [about("divorce", "Mara")] }));
  });

  test("failing with 1-3 and no marriage is only drama", () => {
    expect(rolling([6, 1]).choose("discourage", 14, 1).outcome()).toEqual(blankBut());
  });

  test("failing with 4-6 makes a broken confidant, and a threatened marriage gives no advantage", () => {
    const game = rolling([6, 1], { people: { Mara: "marriage:threatened" } }).choose("discourage", 14, 4);
    expect(game.outcome().people).toEqual(["marriage:threatened", "confidant:broken"]);
  });

  test("asks for an unknown Persuasion, and keeps it", () => {
    const game = rolling([6, 1], { persuasion: null }).choose("discourage");
    expect(() => game.turn.type("lots")).toThrow("Persuasion must be a whole number");
    game.roll(16);
    game.turn.type("-1");
    expect(game.turn.told).toContain("1d20 (16) - 1 Persuasion = 15");
    expect(game.edit("characters", "Edda", {}).persuasion).toBe(-1);
  });
});

describe("7", () => {
  test("agreeing gains a dependent with no bond", () => {
    expect(rolling([7]).choose("agree").outcome()).toEqual(blankBut({ people: ["dependent"] }));
  });

  test("refusing threatens one dependent who has a bond", () => {
    const people = { Gran: "dependent", Bo: "confidant", Pip: "parental dependent" };
    expect(rolling([7], { people }).choose("refuse").outcome().people).toEqual([
      "dependent",
      "confidant",
      "parental:threatened dependent",
    ]);
  });

  test("refusing with no such dependent changes nothing", () => {
    expect(rolling([7]).choose("refuse").outcome()).toEqual(blankBut());
  });
});

test.each([
  ["agree", ["marriage:threatened"]],
  ["refuse", []],
])("8, on %s, threatens earlier marriages and true love", (choice, added) => {
  const game = rolling([8], { people: { Mara: "marriage", Isa: "trueLove" } }).choose(choice);
  expect(game.outcome().people).toEqual(["marriage:threatened", "trueLove:threatened", ...added]);
});

test.each([
  ["marry", { people: ["parental", "marriage:threatened dependent", "parental dependent"] }],
  ["Pay 150 gp", { gold: 850, people: ["parental"] }],
  ["refuse", { people: ["parental:threatened"] }],
])("9: %s", (choice, changes) => {
  const game = rolling([9, 3], { people: { Pip: "parental" } }).choose(choice);
  expect(game.outcome()).toEqual(blankBut(changes));
});

describe("10", () => {
  test("costs 1d6 × 50 gp", () => {
    expect(rolling([10, 6]).choose("pay").outcome()).toEqual(blankBut({ gold: 700 }));
  });

  test("may be refused though affordable, and is not asked of an empty purse", () => {
    const owed = [about("thread", "shameful")];
    expect(rolling([10, 6]).choose("refuse").outcome()).toEqual(blankBut({ owed }));
    expect(rolling([10, 6], { gold: 299 }).outcome()).toEqual(blankBut({ gold: 299, owed }));
  });
});

describe("13", () => {
  const assets = { Inn: "modest", Mine: "lucrative" };

  test("costs 1d6 × 50 gp even when the check passes", () => {
    expect(rolling([13, 2, 15], { assets }).outcome()).toEqual(
      blankBut({ gold: 900, assets: ["Inn, modest", "Mine, lucrative"] }),
    );
  });

  test("strips one asset when it fails", () => {
    expect(rolling([13, 2, 14, 2], { assets }).outcome()).toEqual(blankBut({ gold: 900, assets: ["Inn, modest"] }));
  });

  test("has no check without an asset, and what cannot be paid is owed", () => {
    expect(rolling([13, 2], { gold: 30 }).outcome()).toEqual(
      blankBut({ gold: 0, owed: ["debt: 70 gp for legal costs"] }),
    );
  });
});

describe("15", () => {
  const [parent, child] = ["confidant dependent", "parental dependent"];

  test.each([
    [1, [parent, child], "girl"],
    [10, [parent, child], "boy"],
    [11, [parent], "never comes"],
    [19, [parent], "never comes"],
    [12, [child], "comes alone"],
    [18, [child], "comes alone"],
    [20, [], "lose them both"],
  ])("agreeing and rolling %i leaves %j", (face, people, words) => {
    const game = rolling([15]).choose("agree", face);
    expect(game.outcome()).toEqual(blankBut({ people }));
    expect(game.turn.told).toContain(words);
  });

  test.each([
    [2, ["marriage confidant dependent", child]],
    [12, ["marriage:broken dead", child]],
    [20, ["marriage:broken dead"]],
  ])("with a spouse, %i leaves %j", (face, people) => {
    const game = rolling([15], { people: { Mara: "marriage" } });
    expect(game.choose("Mara").choose("agree", face).outcome()).toEqual(blankBut({ people }));
  });

  test.each([
    ["Bo", ["confidant:broken", "marriage"]],
    ["Mara", ["confidant", "marriage confidant:broken"]],
    ["new", ["confidant", "marriage", "confidant:broken"]],
  ])("refusing %s leaves a broken confidant, and no more", (who, people) => {
    const game = rolling([15], { people: { Bo: "confidant", Mara: "marriage" } });
    expect(game.choose(who).choose("refuse").outcome()).toEqual(blankBut({ people }));
  });

  test("never offers a child, the dead or the estranged", () => {
    const people = { Pip: "parental", Gran: "dead", Ex: "marriage:broken", Bo: "confidant" };
    expect(rolling([15], { people }).turn.question.options.map(({ label }) => label)).toEqual(["Someone new", "Bo"]);
  });
});

test("16 leaves the GM a piece of family history", () => {
  expect(rolling([16]).outcome()).toEqual(blankBut({ owed: [HEIRLOOM] }));
});

describe("17", () => {
  const sheet = { assets: { Inn: "modest" }, people: { Bo: "confidant" } };

  test("destroys an asset or threatens a bond, by dice", () => {
    expect(rolling([17, 1], sheet).outcome()).toEqual(blankBut({ people: ["confidant"] }));
    expect(rolling([17, 2], sheet).outcome()).toEqual(
      blankBut({ assets: ["Inn, modest"], people: ["confidant:threatened"] }),
    );
  });

  test("takes the one that is possible", () => {
    expect(rolling([17], { assets: sheet.assets }).outcome()).toEqual(blankBut());
  });
});

describe("19", () => {
  test.each([
    [15, ["trueLove:threatened"]],
    [14, []],
  ])("with %i on Persuasion gains %j, and threatens a marriage either way", (face, added) => {
    const game = rolling([19, face], { people: { Mara: "marriage" } });
    expect(game.outcome().people).toEqual(["marriage:threatened", ...added]);
  });

  test("has no check for someone in love or grieving", () => {
    expect(rolling([19], { people: { Isa: "trueLove:threatened" } }).outcome().people).toEqual(["trueLove:threatened"]);
    expect(rolling([19], { effects: ["grief"] }).outcome().people).toEqual([]);
  });
});

test("20 gains a parental bond with a ward, who is no dependent", () => {
  expect(rolling([20]).outcome()).toEqual(blankBut({ people: ["parental"], effects: ["ward"] }));
});

describe.each([4, 11, 12, 14, 17, 18])("%i with no possible target", (face) => {
  const people = { Ex: "confidant:broken", Lost: "parental:broken dead" };

  test("is rolled again, visibly", () => {
    const game = rolling([face, 16], { people });
    expect(game.outcome().owed).toEqual([HEIRLOOM]);
    expect(game.turn.told).toContain(`1d20 (${face}) = ${face}`);
    expect(game.record().highlights).toEqual(["A family secret"]);
  });

  test("is a quiet winter under missing-target: nothing", () => {
    const game = rolling([face], { people, settings: { missingTarget: "nothing" } });
    expect(game.outcome()).toEqual(blankBut({ people: Object.values(people) }));
  });
});

test.each(["player", "gm"])("victims: %s hands the pick to them, and shows what it would do", (victims) => {
  const game = rolling([12], { people: { Bo: "confidant", Cy: "confidant:threatened" }, settings: { victims } });
  expect(game.turn.question.who).toEqual(victims === "gm" ? "gm" : { memberId: game.playerId });
  expect(game.turn.preview("Cy")).toContain("The confidant bond with Cy breaks");
  expect(game.choose("Bo").outcome().people).toEqual(["confidant:threatened", "confidant:threatened"]);
});

test("18's thief is a confidant or a spouse, and never a child or an unmarried true love", () => {
  const innocent = { Pip: "parental dependent", Isa: "trueLove", Jo: "dependent" };
  expect(rolling([18, 16], { people: innocent }).outcome().owed).toEqual([HEIRLOOM]);
  for (const [face, thief] of ["Mara", "Bo"].entries()) {
    const game = rolling([18, face + 1], { people: { ...innocent, Mara: "marriage", Bo: "confidant" } });
    expect(game.outcome().owed).toEqual([about("threat", `${thief} has taken an item`)]);
  }
});
