import { describe, expect, test } from "vitest";
import { buildAssets } from "../../src/domain/winter-turn/build-assets.ts";
import { complication } from "../../src/domain/winter-turn/personal-complications.ts";
import { blankBut, winterFor } from "../support/winter.ts";

const again = (game, ...faces) => game.skipTo(buildAssets()).choose("0", ...faces);
const rolling = (faces, sheet = {}) => again(winterFor(sheet), ...faces);
const FAVOUR = expect.stringMatching(/^favour: /);

test.each([
  [[1, 4], { owed: ["debt: 200 gp for loans"] }],
  [[2], { owed: [FAVOUR] }],
  [[3], { people: [""], effects: ["prospect"] }],
  [[4], { effects: ["faction-broker"], owed: [FAVOUR] }],
  [[5], { assets: ["The faction's front, modest"], owed: [FAVOUR] }],
  [[6], { people: ["confidant"], effects: ["private-broker"] }],
  [[7], { people: ["confidant"], effects: ["private-broker"] }],
  [[12], { assets: ["The shipping company, modest"], people: ["confidant"] }],
  [[13], { assets: ["The shipping company, modest"], people: ["confidant"] }],
  [[14], { assets: ["The fort, modest", "The mercenary company, modest"] }],
  [[15], { assets: ["The fort, modest", "The mercenary company, modest"] }],
  [[16], { assets: ["The trading post, lucrative"], people: ["confidant", "confidant"] }],
  [[17], { assets: ["The trading post, lucrative"], people: ["confidant", "confidant"] }],
  [[18], { assets: ["The country estate, lucrative"], people: ["confidant", "marriage"] }],
  [[19], { assets: ["The country estate, lucrative"], people: ["confidant", "marriage"] }],
  [[20], { assets: ["The spellcaster's estate, lucrative"] }],
])("rolling %j gives %j", (faces, changes) => {
  expect(rolling(faces).outcome()).toEqual(blankBut(changes));
});

test("2 loses one asset, and then no favour is owed", () => {
  const game = rolling([2, 1], { assets: { Inn: "modest", Mine: "lucrative" } });
  expect(game.outcome()).toEqual(blankBut({ assets: ["Mine, lucrative"] }));
});

test.each(["confidant", "marriage"])("3's prospect waits for an asset, and can then become a %s", (bond) => {
  const game = again(rolling([3]).nextWinter(), 1, 1);
  expect(game.outcome().effects).toEqual(["prospect"]);
  again(game.nextWinter(), 14).choose(bond);
  expect(game.outcome()).toMatchObject({ people: [bond], effects: [] });
});

test("a prospect who has been made an enemy is not won with the next asset", () => {
  const game = rolling([3]).nextWinter().skipTo(complication(), 15);
  game.choose(/well-connected/).choose("refuse");
  expect(again(game.nextWinter(), 14).outcome()).toMatchObject({ people: ["confidant:broken"], effects: [] });
});

test("4's +4 lasts and does not stack", () => {
  const game = again(rolling([4]).nextWinter(), 1);
  expect(game.turn.told).toContain("1d20 (1) + 4 broker = 5");
  expect(game.sheet().effects).toEqual(["faction-broker"]);
});

test("6-7's advantage lasts", () => {
  expect(again(rolling([6]).nextWinter(), 20, 1).turn.told).toContain("1d20 with advantage (20, 1) = 20");
});

describe("8-9", () => {
  test("300 gp adds a d6 to the modified total", () => {
    const game = rolling([5], { effects: ["faction-broker"] }).choose("Pay 300 gp", 5);
    expect(game.outcome()).toMatchObject({ gold: 700, assets: ["The fort, modest", "The mercenary company, modest"] });
  });

  test("landing on 9 offers it again", () => {
    const game = rolling([8]).choose("pay", 1).choose("pay", 3);
    expect(game.outcome()).toMatchObject({ gold: 400, assets: ["The shipping company, modest"] });
  });

  test("declined or unaffordable, it gives nothing", () => {
    expect(rolling([9]).choose("refuse").outcome()).toEqual(blankBut());
    expect(rolling([8], { gold: 299 }).outcome()).toEqual(blankBut({ gold: 299 }));
  });
});

test.each([
  [10, "inn"],
  [11, "storefront"],
])("%i lets the player open a modest %s", (face, trade) => {
  const game = rolling([face]).choose(trade);
  expect(game.outcome()).toEqual(blankBut({ assets: [`The ${trade}, modest`] }));
  expect(game.edit("assets", `The ${trade}`, {}).perk).toBe("lodgings");
});

test("18-19 leaves earlier vows untouched", () => {
  const game = rolling([18], { people: { Mara: "trueLove marriage" } });
  expect(game.outcome().people).toEqual(["trueLove marriage", "confidant", "marriage"]);
});

test("20+ gives XP only to the owner of that very asset, whatever it is now called", () => {
  const game = rolling([20], { assets: { Mine: "lucrative" } });
  game.edit("assets", "The spellcaster's estate", { name: "Owlhall" });
  expect(game.record().partyXp).toBe(0);
  expect(again(game, 20).outcome().assets).toEqual(["Mine, lucrative", "Owlhall, lucrative"]);
  expect(game.record().partyXp).toBe(300);
});

test("a bonus costs 100 gp a point, after its odds and a warning of the 300 gp", () => {
  const game = winterFor().skipTo(buildAssets());
  expect(game.turn.question.prompt).toContain("300 gp");
  expect(game.turn.option("3").detail).toBe("Setback 10% → 0% · success 55% → 70% · lucrative 25% → 40%");
  expect(game.choose("+3 for 300 gp", 20).outcome()).toMatchObject({
    gold: 700,
    assets: ["The spellcaster's estate, lucrative"],
  });
});

test("a full sheet holds up no turn, and namesakes are told apart", () => {
  const many = (count, value) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`No. ${n}`, value]));
  const sheet = { people: many(100, "confidant"), assets: { ...many(49, "modest"), "The trading post": "lucrative" } };
  const { people, assets } = rolling([16], sheet).outcome();
  expect([people.length, assets.at(-1)]).toEqual([102, "The trading post 2, lucrative"]);
});
