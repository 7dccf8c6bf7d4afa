import { describe, expect, test } from "vitest";
import { setPrices } from "../../src/domain/campaign/prices.ts";
import { buildAssets } from "../../src/domain/winter-turn/build-assets.ts";
import { complication } from "../../src/domain/winter-turn/personal-complications.ts";
import { personalMatters } from "../../src/domain/winter-turn/personal-matters.ts";
import { setHouseTable } from "../../src/domain/winter-turn/terms.ts";
import { whileAway } from "../../src/domain/winter-turn/while-away.ts";
import { openTable } from "../support/table.ts";
import { blankBut, furnish, winterFor } from "../support/winter.ts";

const BLANK = { book: null, title: "A row", opening: "", themes: [], gain: null, cost: null, matter: "" };
const row = (from, to, columns) => ({ from, to, ...BLANK, ...columns });

function onTable(table, rows, sheet = {}) {
  const game = winterFor(sheet);
  game.act((draft) => setHouseTable(draft, table, rows));
  return game;
}

describe("house prices", () => {
  const HOUSE = { "while-away": 5, personal: 50, build: 200, keep: 30, personalStep: 10, buildStep: 25 };
  const people = { Pip: "dependent" };
  const priced = (game, prices = HOUSE) => {
    game.act((draft) => setPrices(draft, prices));
    return game;
  };

  test.each([
    [/^While Away/, undefined, 5 + 30],
    [/^Attend/, "+2 for 20 gp", 50 + 30 + 20],
    [/^Build/, "+2 for 50 gp", 200 + 30 + 50],
  ])("are what %s shows and charges", (activity, bonus, total) => {
    const game = priced(winterFor({ people })).choose(activity);
    if (bonus) game.choose("Pay 30 gp").choose(bonus, 12);
    else game.choose("Pay 30 gp", 16);
    expect(game.sheet().gold).toBe(1000 - total);
  });

  test("do not reach a turn under way, but do reach whoever takes none", () => {
    const game = priced(winterFor({ people }).choose("personal"));
    const absent = game.act((draft) => furnish(draft, { name: "Bran", people }));
    expect(game.choose("Pay 12 gp").turn.option("1").label).toBe("+1 for 50 gp");
    game.endWinter();
    expect(game.sheetOf(absent).owed).toEqual(["debt: 30 gp for a winter's keep for dependents"]);
  });

  test("ask nothing for dependents who cost nothing", () => {
    expect(priced(winterFor({ people }), { keep: 0 }).choose("while-away", 11).outcome().people).toEqual(["dependent"]);
  });

  test("are the GM's to set, rise with the lifestyle, and are never charged by a button that shows another", async () => {
    const { ana, gm } = await openTable();
    await ana.command("character add", { name: "Edda", level: 3, gold: 1000 });
    const opening = await ana.command("winterturn");
    expect((await ana.command("campaign settings", { "build-price": 130 })).text).toContain("Only the GM");
    expect((await gm.command("campaign settings", { "build-price": 100 })).text).toContain("12 gp, 120 gp and 100 gp");
    const set = await gm.command("campaign settings", { "build-price": 900, "dependent-keep": 20 });
    expect(set.message.field("Winter Turn prices")).toContain("Build Assets: 900 gp (600 gp in the book)");

    const stale = await ana.press(opening, "Build Assets (600 gp)");
    expect([stale.private, stale.message.field("Gold")]).toEqual([true, "1,000 gp"]);
    expect((await ana.press(stale, "Build Assets (900 gp)")).message.field("Gold")).toBe("100 gp");
  });
});

describe("a house table", () => {
  test("keeps a book row's mechanics under the GM's range, title and opening words", () => {
    const bones = row(1, 20, { book: 14, title: "Bleached bones", opening: "The dune has ribs." });
    const game = onTable("while-away", [bones]).skipTo(whileAway(), 3);
    expect(game.outcome().owed).toEqual([expect.stringContaining("CR 2 monster")]);
    expect(game.turn.told).toContain("Bleached bones\nThe dune has ribs.");
    expect(game.turn.told).not.toContain("snowdrift");
  });

  test("still names the victim, and keeps the book's veil", () => {
    const rows = [row(1, 10, { book: 11, title: "Slavers", opening: "Dust rises." }), row(11, 20, { gain: 5 })];
    const people = { Pip: "parental" };
    expect(onTable("complications", rows, { people }).skipTo(complication(), 4).turn.told).toContain(
      "Dust rises.\nPip does",
    );
    const veiled = onTable("complications", rows, { people, preferences: { veils: ["child-harm"] } });
    expect(veiled.skipTo(complication(), 4, 12).outcome()).toEqual(blankBut({ gold: 1005, people: ["parental"] }));
  });

  test("has rows of the GM's own, which gain and cost gold and leave a matter in the inbox", () => {
    const caravan = { title: "A caravan", gain: { dice: "2d6", times: 10 }, cost: 100, matter: "Who sent it?" };
    const game = onTable("while-away", [row(1, 20, caravan)], { gold: 20 }).skipTo(whileAway(), 9, 3, 4);
    expect(game.outcome()).toEqual(blankBut({ gold: 0, owed: ["debt: 10 gp for A caravan", "thread: Who sent it?"] }));
  });

  test("veils a row of the GM's own by its theme, and is quiet if every row is veiled", () => {
    const tryst = row(1, 10, { title: "A tryst", themes: ["affairs"] });
    const sheet = { preferences: { veils: ["affairs"] } };
    const some = onTable("while-away", [tryst, row(11, 20, { title: "Rain" })], sheet).skipTo(whileAway(), 2, 15);
    const all = onTable("while-away", [{ ...tryst, to: 20 }], sheet).skipTo(whileAway(), 2);
    expect([some, all].map((game) => game.record().highlights)).toEqual([["Rain"], ["A quiet winter after all"]]);
    expect(all.turn.told).not.toContain("tryst");
  });

  test("veils a row that the leads arrive at", () => {
    const rows = [row(1, 10, { book: 8 }), row(11, 12, { book: 18 }), row(13, null, { book: 16 })];
    const game = onTable("build-assets", rows, { settings: { veils: ["marriage"] } }).skipTo(buildAssets());
    expect(game.choose("0", 10).choose("pay", 1, 3).outcome().assets).toEqual(["The trading post, lucrative"]);
  });

  test("rolls again, openly, for a row that is left out", () => {
    const game = onTable("while-away", [row(1, 10, { gain: 1 }), row(12, 19, { gain: 2 })]).skipTo(
      whileAway(),
      11,
      20,
      12,
    );
    expect(game.outcome().gold).toBe(1002);
    expect(game.turn.told).toMatch(/no row for 11[\s\S]*no row for 20/);
  });

  test("ends quietly when none of its complications has anyone to befall", () => {
    const game = onTable("complications", [row(1, 20, { book: 11 })]).skipTo(complication(), 5);
    expect([game.outcome(), game.record().highlights]).toEqual([blankBut(), ["A quiet winter after all"]]);
  });

  test("gives the odds, the bonuses on offer and the lesser rows", () => {
    const rows = [row(1, 5, { book: 1 }), row(11, 15, { title: "A feast", cost: 7 }), row(16, null, { book: 22 })];
    const game = onTable("personal-matters", rows).skipTo(personalMatters());
    // 6 to 10 are rolled again, so each row has 5 of the 15 faces that count. At +5, none is a complication.
    expect(game.turn.option("0").detail).toBe("Complication 33% · true love 33%");
    expect(game.turn.option("5").detail).toBe("Complication 33% → 0% · true love 33% → 67%");
    expect(game.turn.question.options.at(-1).id).toBe("15");
    expect(game.choose("0", 17).turn.option("11-15: A feast").detail).toBe("Pay 7 gp, or owe what you lack.");
  });

  test("warns of the leads where it has them, and not if they are off", () => {
    const warning = (rows) => onTable("build-assets", rows).turn.option("build").detail;
    expect(warning([row(1, 4, { book: 8 }), row(5, null, { book: 10 })])).toContain(
      "A result of 1 to 4 will ask for 300",
    );
    expect(warning([row(1, null, { book: 10 })])).not.toContain("300");
  });

  test("lets a result pass that is barred and has nothing under it", () => {
    const game = onTable("personal-matters", [row(1, null, { book: 14 })]).skipTo(personalMatters(), 9);
    expect([game.outcome(), game.record().highlights]).toEqual([blankBut(), ["A quiet winter after all"]]);
  });

  test("never leaves a row that a player has veiled as the only way on, and asks everyone alike", () => {
    const rows = [row(1, 5, { themes: ["affairs"], cost: 50 }), row(6, null, { book: 14 })];
    const [veiled, plain] = [["affairs"], []].map((veils) =>
      onTable("personal-matters", rows, { gold: 49, preferences: { veils } }).skipTo(personalMatters(), 9),
    );
    expect(veiled.turn.question.options).toEqual(plain.turn.question.options);
    expect(veiled.choose("Let it pass").outcome()).toEqual(blankBut({ gold: 49 }));
  });

  test("is finished on by a turn that began on it, and is then forgotten", () => {
    const gains = (gain) => (draft) => setHouseTable(draft, "while-away", [row(1, 20, { gain })]);
    const people = { Pip: "dependent" };
    const fromTheBook = winterFor({ people }).choose("while-away");
    fromTheBook.act(gains(1));
    expect(fromTheBook.choose("pay", 16).record().highlights).toEqual(["Old papers"]);

    const game = winterFor({ people });
    game.act(gains(100));
    game.choose("while-away").act(gains(200));
    game.act((draft) => setHouseTable(draft, "while-away"));
    expect(game.choose("pay", 16).outcome().gold).toBe(1000 - 24 + 100);
    game.act(gains(300));
    expect(game.act((draft) => draft.all("houseTables").length)).toBe(1);
  });
});
