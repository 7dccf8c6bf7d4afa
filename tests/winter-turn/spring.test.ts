import { describe, expect, test } from "vitest";
import { changeGold } from "../../src/domain/campaign/characters.ts";
import { addAsset, loseAsset, removeAsset } from "../../src/domain/winter-turn/assets.ts";
import { die, threaten } from "../../src/domain/winter-turn/bonds.ts";
import { addEffect } from "../../src/domain/winter-turn/effects.ts";
import { addDebt, leaveToGm } from "../../src/domain/winter-turn/obligations.ts";
import { payDebt, resolveObligation } from "../../src/domain/winter-turn/settling.ts";
import { logMessage } from "../../src/views/procedure.ts";
import { openTable } from "../support/table.ts";
import { furnish, winterFor } from "../support/winter.ts";

const first = (draft, kind) => draft.all(kind)[0];

/** What the summary says, under its opening line. */
const summaryOf = (game) => game.endWinter().told.split("\n").slice(1);

test("a bill that is left unpaid, then paid in the inbox, counts in the gold and leaves no threat", async () => {
  const { ana, gm, roll } = await openTable();
  await ana.command("character add", { name: "Edda", level: 3, gold: 1000 });
  await ana.command("asset add", { name: "Inn", tier: "modest" });
  roll(1, 2, 3, 4);
  const bill = await ana.press(await ana.command("winterturn"), /^Roll income/);
  const lifestyle = await ana.press(bill, "Leave it unpaid");
  await ana.press(await ana.command("inbox"), /^Pay 70 gp/);
  roll(16);
  const { message } = await ana.press(lifestyle, /^While Away/);
  expect(message.field("Copy to your sheet")).toBe("Gold: -82 gp this winter");
  expect(message.field("To paste into Avrae")).toBe("`!game coinpurse -82gp`");

  const { text } = await gm.command("winter end");
  expect(text).toContain("Gold: -82 gp, and now 918 gp");
  expect(text).not.toContain("threatened");
  await ana.command("character gold", { amount: 500 });
  expect((await ana.command("winterturn")).message.field("Copy to your sheet")).toBe("Gold: -82 gp this winter");
});

describe("a turn's gold", () => {
  test("is how far the purse has moved, by a gift as well", () => {
    const game = winterFor().choose("while-away", 9, 2);
    game.act((draft) => changeGold(draft, first(draft, "characters"), 100));
    expect(summaryOf(game.choose("pay"))).toContain("Gold: +38 gp, and now 1,038 gp");
  });

  test("leaves out a correction at the opening, and counts a debt paid there", () => {
    const game = winterFor();
    game.edit("characters", "Edda", { gold: 300 });
    game.act((draft) => payDebt(draft, addDebt(draft, game.hero, 50, "loans")));
    expect(summaryOf(game.choose("while-away", 11))).toContain("Gold: -50 gp, and now 250 gp");
  });
});

describe("the summary", () => {
  test("gives a stranding that came after a finished turn", () => {
    const game = winterFor().choose("while-away", 11);
    game.act((draft) => addEffect(draft, game.hero, "stranded"));
    expect(summaryOf(game)).toEqual([
      "Edda",
      "While Away the Hours: Honest work.",
      "Stranded on the road until spring.",
      "Gold: no change, and now 1,000 gp",
    ]);
  });

  test("gives an asset that was lost in a divorce", () => {
    const game = winterFor({ people: { Mara: "marriage dependent" }, assets: { Inn: "modest" } });
    game.choose("start", 2, 3).choose("while-away").choose("all", 11);
    game.act((draft) => resolveObligation(draft, first(draft, "obligations"), first(draft, "assets")));
    expect(summaryOf(game).slice(3)).toEqual(["The marriage to Mara is broken", "Inn is lost"]);
  });

  test("gives a bond as it stands, under the name that its person has now", () => {
    const game = winterFor({ people: { Bo: "confidant" } }).choose("while-away", 1, 14);
    game.act((draft) => resolveObligation(draft, first(draft, "obligations")));
    game.edit("people", "Bo", { name: "Boris" });
    expect(summaryOf(game).slice(3)).toEqual(["All is well with Boris again"]);
  });

  test("repeats nothing from an earlier winter, and calls no slip of the pen a loss", () => {
    const game = winterFor({ people: { Bo: "confidant", Isa: "trueLove marriage" }, assets: { Inn: "modest" } });
    game.act((draft) => {
      die(draft, first(draft, "people"), "");
      loseAsset(draft, first(draft, "assets"));
    });
    game.nextWinter().act((draft) => {
      removeAsset(draft, addAsset(draft, game.hero, "Mil", "modest"));
      threaten(draft, draft.all("people")[1], "");
    });
    expect(summaryOf(game)).toEqual(["Edda", "Took no turn.", "The marriage to true love Isa is threatened"]);
  });

  test("dates an older debt, so that two winters' keep does not read as a double charge", () => {
    expect(summaryOf(winterFor({ people: { Pip: "dependent" } }).nextWinter()).slice(2)).toEqual([
      "Owes 12 gp for a winter's keep for dependents (from winter 1)",
      "Owes 12 gp for a winter's keep for dependents",
    ]);
  });

  test("opens every page with a name", () => {
    const game = winterFor();
    game.act((draft) => {
      for (const hero of [game.hero, furnish(draft, { name: "Bran" })]) {
        for (let n = 0; n < 50; n++) leaveToGm(draft, hero, `Matter ${n}`);
      }
    });
    const { id } = game.endWinter();
    const topOf = (page) => game.act((draft) => logMessage(draft.need("procedures", id), page).body[0].source);
    expect([1, 2].map(topOf)).toEqual(["**Edda, continued**", "**Bran, continued**"]);
  });
});

test("the record says whose keep is owed by someone who took no turn", () => {
  const game = winterFor();
  game.act((draft) => furnish(draft, { name: "Finn", people: { Pip: "dependent" } }));
  game.endWinter();
  const story = game.store.db.$client.prepare("select story from journal order by number desc").pluck().get();
  expect(story).toMatch(/Finn"[^}]*},[^}]*Owed: 12 gp/);
});

test("a hostage who has died needs no rescuing", () => {
  const game = winterFor({ people: { Bo: "confidant" } }).choose("while-away", 1, 14);
  expect(game.sheet().owed).toEqual([expect.stringContaining("needs rescuing")]);
  game.act((draft) => die(draft, first(draft, "people"), ""));
  expect(game.sheet().owed).toEqual([]);
  expect(summaryOf(game).slice(3)).toEqual(["Bo dies"]);
});

test("a turn cut off at its result gives the GM the row, and not only the total", () => {
  const game = winterFor().choose("personal").choose("5", 20);
  game.endWinter();
  expect(game.sheet().owed).toEqual([expect.stringMatching(/= 25\. .* True love \(Gain a true love/)]);
});

test("the summary of a crowded campaign counts a list that is past one character's share", () => {
  const game = winterFor();
  game.act((draft) => {
    for (let n = 1; n < 20; n++) furnish(draft, { name: `Hero ${n}` });
    for (let n = 0; n < 51; n++) leaveToGm(draft, game.hero, "A matter");
    leaveToGm(draft, draft.all("characters")[1], "A small matter");
  });
  expect(game.endWinter().told).toMatch(/51 debts and threads are open: see[\s\S]*Open thread: A small matter/);
});
