import { describe, expect, test } from "vitest";
import { payDebt } from "../../src/domain/winter-turn/settling.ts";
import { whileAway } from "../../src/domain/winter-turn/while-away.ts";
import { blankBut, furnish, winterFor } from "../support/winter.ts";

const rolling = (faces, sheet = {}) => winterFor(sheet).skipTo(whileAway(), ...faces);

function withTable(table, rows, sheet = {}) {
  const game = winterFor(sheet);
  game.act((draft) => rows.map(([from, to, result]) => draft.add("tableRows", { table, from, to, result })));
  return game;
}

test.each([1, 7])("%i rolls on Personal Complications", (face) => {
  expect(rolling([face, 20]).outcome()).toEqual(blankBut({ people: ["parental"], effects: ["ward"] }));
});

describe("8", () => {
  const people = { Pip: "parental dependent" };

  function asking() {
    const game = winterFor({ people });
    const playerId = game.member("Ben");
    const household = { Jo: "marriage dependent", Gran: "dependent", Bo: "confidant" };
    const host = game.act((draft) => furnish(draft, { name: "Bran", playerId, people: household }));
    return { game: game.skipTo(whileAway(), 8).choose("Ask Bran"), host, playerId };
  }

  test("no bond suffers from a move into an asset", () => {
    const game = rolling([8], { people, assets: { Inn: "modest" } });
    expect(game.outcome()).toEqual(blankBut({ people: [people.Pip], assets: ["Inn, modest"] }));
  });

  test("a host must consent, and then their bonded dependents are threatened", () => {
    const { game, host, playerId } = asking();
    expect(game.turn.question.who).toEqual({ memberId: playerId });
    expect(game.turn.preview("agree")).toEqual(["Bran: The marriage to Jo is threatened"]);
    expect(game.choose("agree").outcome().people).toEqual([people.Pip]);
    expect(game.sheetOf(host).people).toEqual(["marriage:threatened dependent", "dependent", "confidant"]);
  });

  test("the guest may withdraw, and ask again", () => {
    const { game } = asking();
    expect(game.turn.option("withdraw").who).toEqual({ memberId: game.playerId });
    expect(game.choose("withdraw").choose("Ask Bran").turn.question.key).toBe("consent");
  });

  test("with nowhere to go, one's own bonded dependents are threatened", () => {
    expect(asking().game.choose("refuse").outcome()).toEqual(
      blankBut({ people: ["parental:threatened dependent"], owed: [expect.stringContaining("Evicted")] }),
    );
  });

  test("the question follows a host who is given away, and lapses if they retire", () => {
    const { game } = asking();
    game.edit("characters", "Bran", { playerId: null });
    expect(game.turn.question.who).toBe("gm");
    game.edit("characters", "Bran", { retired: true });
    expect(game.choose("Carry on").outcome().owed).toHaveLength(1);
  });
});

test.each([
  ["immune", {}],
  ["Pay 75 gp", { gold: 925 }],
  ["suffer", { effects: ["exhaustion 3"] }],
])("9: %s", (choice, changes) => {
  expect(rolling([9, 3]).choose(choice).outcome()).toEqual(blankBut(changes));
});

test("10 runs up 1d6 × 50 gp, paid or owed, and offers one friend as confidant and dependent", () => {
  expect(rolling([10, 2]).choose("keep").outcome()).toEqual(blankBut({ gold: 900, people: ["confidant dependent"] }));
  expect(rolling([10, 2], { gold: 40 }).choose("part").outcome()).toEqual(
    blankBut({ gold: 0, owed: ["debt: 60 gp for the tavern tab"] }),
  );
});

describe("11", () => {
  test("refunds the lifestyle that was lived, and the dependents", () => {
    const game = winterFor({ people: { Pip: "dependent" } });
    expect(game.choose("while-away/build").choose("pay", 11).outcome()).toEqual(blankBut({ people: ["dependent"] }));
  });

  test("refunds a debt for them that was paid off before the roll", () => {
    const game = winterFor({ gold: 5, people: { Pip: "dependent" } }).choose("while-away");
    game.edit("characters", "Edda", { gold: 100 });
    game.act((draft) => payDebt(draft, draft.all("obligations")[0]));
    expect(game.choose("pay", 11).outcome()).toMatchObject({ gold: 105, owed: [] });
    expect(game.endWinter().told).toContain("Gold: +100 gp");
  });

  test("cancels a debt for them", () => {
    expect(winterFor({ gold: 5 }).choose("while-away", 11).outcome()).toEqual(blankBut({ gold: 5 }));
  });
});

test.each([
  [12, 3, "1 roll on the Research table"],
  [13, 4, "2 rolls on the Idyllic gathering table"],
  [13, 5, "3 rolls on the Idyllic gathering table"],
  [14, 9, "The corpse of a CR 4 monster, to be rendered if possible"],
  [16, 16, "A random spell scroll of level 5"],
  [16, 17, "A random spell scroll of level 6"],
])("%i at level %i leaves the GM: %s", (face, level, text) => {
  expect(rolling([face], { level }).outcome()).toEqual(blankBut({ owed: [`loot: ${text}`] }));
});

test.each([
  ["research", [12, 3], ["Rue"]],
  ["gathering", [13, 6, 2], ["Rue", "Sage"]],
])("an uploaded %s table is rolled at once", (table, faces, finds) => {
  const rows = [
    [3, 6, "Rue"],
    [1, 2, "Sage"],
  ];
  const game = withTable(table, rows).skipTo(whileAway(), ...faces);
  expect(game.outcome()).toEqual(blankBut());
  expect(game.turn.told.match(/(?<=Found: ).*/g)).toEqual(finds);
});

describe("15", () => {
  test("says that the table is missing before it takes 200 gp", () => {
    const game = rolling([15]);
    expect(game.turn.question.prompt).toContain("has not been uploaded");
    expect(game.choose("Pay 200 gp").outcome()).toEqual(
      blankBut({ gold: 800, owed: ["loot: 1 roll on the Vein Results table, at +2"] }),
    );
  });

  test("adds proficiency to a roll on the uploaded table, which may run past its die", () => {
    const rows = [
      [1, 20, "Quartz"],
      [21, 26, "Star ruby"],
    ];
    const game = withTable("veins", rows).skipTo(whileAway(), 15).choose("pay", 19);
    expect(game.turn.told).toContain("1d20 (19) + 2 proficiency = 21\nFound: Star ruby");
  });

  test("can be passed up", () => {
    expect(rolling([15]).choose("refuse").outcome()).toEqual(blankBut());
  });
});

test.each([
  [17, "one", "60 watches on one project"],
  [18, "six", "10 watches on each of six projects"],
])("%i gives crafting time: %s", (face, choice, text) => {
  expect(rolling([face]).choose(choice).outcome().owed).toEqual([`loot: Crafting: ${text}`]);
});

test("19 rolls Personal Matters with advantage, which a marriage does not stack, and allows a lesser row", () => {
  const game = rolling([19, 4, 18], { people: { Mara: "marriage" } }).choose("12");
  expect(game.outcome()).toEqual(blankBut({ people: ["marriage", "confidant"] }));
});

describe("20", () => {
  test.each([
    [[1, 1], "A dog .* very young"],
    [[2, 2], "A cat .* one-eyed"],
    [[3, 3], "A rat .* short of a leg"],
    [[4, 4], "A raccoon .* ancient"],
    [[5, 5], "A weasel .* fleas"],
    [[6, 6, 2, 2], "A raven .* one-eyed and short of a leg"],
  ])("%j shows the animal before asking: %s", (faces, words) => {
    expect(rolling([20, ...faces]).turn.told).toMatch(new RegExp(words));
  });

  test("a stray that is kept is a parental bond and a dependent", () => {
    expect(rolling([20, 1, 1]).choose("keep").outcome().people).toEqual(["parental dependent"]);
    expect(rolling([20, 1, 1]).choose("shoo").outcome()).toEqual(blankBut());
  });
});
