import { describe, expect, test } from "vitest";
import { THEMES } from "../../src/domain/rows/campaign.ts";
import { buildAssets } from "../../src/domain/winter-turn/build-assets.ts";
import { addEffect } from "../../src/domain/winter-turn/effects.ts";
import { complication } from "../../src/domain/winter-turn/personal-complications.ts";
import { personalMatters } from "../../src/domain/winter-turn/personal-matters.ts";
import { whileAway } from "../../src/domain/winter-turn/while-away.ts";
import { openTable } from "../support/table.ts";
import { furnish, winterFor } from "../support/winter.ts";

const recorded = ({ store }) =>
  store.db.$client.prepare("select summary, story, rolled from journal order by number").all();

describe.each(["preferences", "settings"])("a veil in the %s", (where) => {
  test.each([
    ["pregnancy", [9, 15]],
    ["child-harm", [2, 3, 11, 14, 15]],
    ["affairs", [6, 19]],
    ["marriage", [8, 9]],
  ])("on %s rerolls complications %j, and leaves the record as if they were never rolled", (theme, faces) => {
    const veiled = winterFor({ [where]: { veils: [theme] } }).skipTo(complication(), ...faces, 16);
    const plain = winterFor().skipTo(complication(), 16);
    expect(veiled.outcome()).toEqual(plain.outcome());
    expect(recorded(veiled)).toEqual(recorded(plain));
  });
});

test("a veil stops only its own theme, and only for that player's characters", () => {
  const game = winterFor({ preferences: { veils: ["affairs"] } });
  game.member("Ben", { veils: THEMES });
  expect(game.skipTo(complication(), 8).turn.told).toContain("A public proposal");
});

test("a veiled row gives way to one of its own kind, so the odds shown are the same and still exact", () => {
  const preferences = { veils: THEMES };
  const matters = winterFor({ preferences }).skipTo(personalMatters());
  expect(matters.turn.question.options).toEqual(winterFor().skipTo(personalMatters()).turn.question.options);
  expect(matters.choose("5", 11, 2, 20, 7).turn.told).toContain("1d20 (7) + 5 bought = 12");

  const venture = winterFor({ preferences }).skipTo(buildAssets()).choose("0", 18, 1, 12, 19, 16);
  expect(venture.outcome().assets).toEqual(["The trading post, lucrative"]);
});

test("the table's veil strikes a lesser row, and a player's leaves no gap to notice", () => {
  const lesser = (sheet) => {
    const game = winterFor(sheet).skipTo(personalMatters()).choose("0", 18);
    return game.turn.question.options.map(({ id }) => id);
  };
  expect(lesser({ settings: { veils: ["pregnancy"] } })).toEqual(["18", "14", "12", "1"]);
  expect(lesser({ preferences: { veils: ["pregnancy"] } })).toEqual(["18", "16", "14", "12", "1"]);
});

describe.each(["preferences", "settings"])("with harm to children veiled in the %s", (where) => {
  const guarding = (sheet, settings = {}) =>
    winterFor({ settings, ...sheet, [where]: { ...settings, veils: ["child-harm"] } });

  test("the mob passes over the child, and the dice show only where it fell", () => {
    const people = { Pip: "parental", Bo: "confidant" };
    const game = guarding({ people }).skipTo(complication(), 17, 1, 1, 2);
    expect(game.outcome().people).toEqual(["parental", "confidant:threatened"]);
    expect(recorded(game)).toEqual(recorded(winterFor({ people }).skipTo(complication(), 17, 2)));
  });

  test.each([
    [1, { Pip: "parental", Mara: "marriage" }, "dice"],
    [4, { Pip: "parental confidant" }, "dice"],
    [7, { Pip: "parental dependent" }, "dice"],
    [9, { Pip: "parental" }, "dice"],
    [17, { Pip: "parental" }, "dice"],
    [17, { Pip: "parental", Bo: "confidant" }, "gm"],
    [18, { Pip: "parental confidant", Bo: "confidant" }, "player"],
  ])(
    "complication %i is rolled again unseen where sparing the child would show: %j, picked by %s",
    (face, people, victims) => {
      const game = guarding({ people }, { victims }).skipTo(complication(), face, 16);
      expect(recorded(game)).toEqual(recorded(winterFor({ people }).skipTo(complication(), 16)));
    },
  );

  test("a household with a child is not evicted, and a host's child is not crowded out", () => {
    const people = { Pip: "parental dependent" };
    expect(guarding({ people }).skipTo(whileAway(), 8, 16).record().highlights).toEqual(["Old papers"]);

    const game = guarding({});
    const host = game.act((draft) =>
      furnish(draft, { name: "Finn", people: { ...people, Mara: "marriage dependent" } }),
    );
    game
      .skipTo(whileAway(), 8)
      .choose(/Ask Finn/)
      .choose("agree");
    expect(game.sheetOf(host).people).toEqual(["parental dependent", "marriage:threatened dependent"]);
  });

  test("20 gp is enough to keep a child, and the rest is owed", () => {
    const game = guarding({ gold: 20, people: { Pip: "parental dependent" } }).choose("while-away");
    expect(game.choose("Keep them, and owe 4 gp", 16).outcome()).toMatchObject({
      gold: 0,
      people: ["parental dependent"],
      owed: ["debt: 4 gp for a winter's keep for dependents", expect.stringContaining("scroll")],
    });
  });

  test("honest work cancels that debt too", () => {
    const game = guarding({ gold: 20, people: { Pip: "parental dependent" } }).choose("while-away");
    expect(game.choose("owe", 11).outcome()).toMatchObject({ gold: 20, owed: [] });
  });

  test("a purse that can pay is asked as anyone's is, and one with no child gets no credit", () => {
    const asked = (game) => game.choose("while-away").turn.question.options;
    for (const sheet of [{ people: { Pip: "parental dependent" } }, { gold: 20, people: { Jo: "dependent" } }]) {
      expect(asked(guarding(sheet))).toEqual(asked(winterFor(sheet)));
    }
  });
});

test("a complication that is veiled while it waits for an answer is rolled again", () => {
  const game = winterFor({ gold: 0, people: { Pip: "parental" } }).skipTo(complication(), 2, 4);
  expect(game.turn.option("pay").barred).toBeDefined();
  game.member("Ana", { veils: ["child-harm"] });
  expect(game.choose("Carry on", 16).outcome().people).toEqual(["parental"]);
  expect(game.record().highlights).toEqual(["A family secret"]);
});

test("a prospect who could only become a spouse is not forced on someone who has veiled marriage", () => {
  const game = winterFor({ people: { Bo: "confidant" }, preferences: { veils: ["marriage"] } });
  game.act((draft) => addEffect(draft, game.hero, "prospect", draft.all("people")[0]));
  expect(game.skipTo(buildAssets()).choose("0", 14).outcome().people).toEqual(["confidant"]);
});

describe("with real dice", () => {
  const entering = (veils, faces, ...thrown) => {
    const game = winterFor({ settings: { realDice: true }, preferences: { realDice: true, veils } });
    game.skipTo(complication(), ...thrown).turn.type(faces);
    return [game.turn.told, recorded(game)];
  };

  test("a face that a veil has replaced is recorded as if it had been the one entered", () => {
    expect(entering(["affairs"], "19", 16)).toEqual(entering([], "16"));
  });

  test("a GM who stands in cannot type a table's roll, veil or none, but can have it rolled", async () => {
    const { ana, gm, roll } = await openTable();
    await gm.command("campaign settings", { "real-dice": true });
    await ana.command("character add", { name: "Edda", level: 3, gold: 500 });
    await ana.press(await ana.command("preferences"), "Roll my own dice");
    const asked = await ana.press(await ana.command("winterturn"), /^While Away/);
    expect(await gm.press(asked, "Enter my roll")).toMatchObject({
      private: true,
      text: expect.stringContaining("Only Ana can type in this roll"),
    });
    roll(9);
    const bill = await gm.press(asked, "Roll for me");
    expect((await gm.submit(await gm.press(bill, "Enter my roll"), { answer: "3" })).text).toContain("= 75");
  });
});
