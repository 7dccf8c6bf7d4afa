import { expect, test } from "vitest";
import { ASSET_INCOME, income } from "../../src/domain/winter-turn/asset-income.ts";
import { obligationsOf } from "../../src/domain/winter-turn/obligations.ts";
import { payDebt } from "../../src/domain/winter-turn/settling.ts";
import { blankBut, winterFor } from "../support/winter.ts";

const rolling = (faces, Inn, gold = 1000) => winterFor({ gold, assets: { Inn } }).skipTo(income(), ...faces);
const omenOf = (game) => game.edit("assets", "Inn", {}).omen;

/** Faces of `count` d6 that add up to `total`. */
const facesFor = (count, total) => Array.from({ length: count }, (_, die) => Math.floor((total + die) / count));

// Lucrative totals, modest totals, the dice that follow, the gold gained or paid, and the omen left.
const ROWS = [
  [[], [2], [1, 2, 3, 4, 5], -150, 0],
  [[3, 4], [3], [3, 4], -70, 0],
  [[5, 6], [4], [17], -17, 0],
  [[7, 8], [5], [], 0, -2],
  [[9, 10, 11], [6, 7, 8], [3, 4], 7, 0],
  [[12, 13], [9, 10], [3, 4, 5], 12, 2],
  [[14, 15], [11], [4], 40, 0],
  [[16, 17], [12], [3, 4], 70, 0],
  [[18], [], [1, 2, 3, 4, 5], 150, 0],
];

test.each(
  ROWS.flatMap(([lucrative, modest, ...rest]) => [
    ...lucrative.map((total) => ["lucrative", total, ...rest]),
    ...modest.map((total) => ["modest", total, ...rest]),
  ]),
)("a %s asset on %i, then %j, makes %i gp and leaves an omen of %i", (tier, total, faces, gold, omen) => {
  const game = rolling([...facesFor(tier === "modest" ? 2 : 3, total), ...faces], tier);
  if (gold < 0) game.choose("pay");
  expect(game.outcome()).toEqual(blankBut({ gold: 1000 + gold, assets: [`Inn, ${tier}`] }));
  expect(omenOf(game)).toBe(omen);
});

test("each column covers just what its dice can show", () => {
  const span = ({ rows }) => [rows[0].range[0], rows.at(-1).range[1]];
  expect([span(ASSET_INCOME.modest), span(ASSET_INCOME.lucrative)]).toEqual([
    [2, 12],
    [3, 18],
  ]);
});

test("an omen is used once, and never accumulates", () => {
  expect(omenOf(rolling([4, 4, 1, 1], { omen: -2 }))).toBe(0);
  expect(omenOf(rolling([4, 4, 1, 1, 1], { omen: 2 }))).toBe(2);
});

test("an omen carries no total out of its own column", () => {
  expect(rolling([6, 6, 1, 1], { omen: 2 }).turn.told).toContain("Excellent Luck");
  expect(rolling([1, 1, 1, 1, 1], { tier: "lucrative", omen: -2 }).turn.told).toContain("Major Calamity");
});

test("an unpaid bill threatens the asset until it is paid", () => {
  const game = rolling([2, 2, 15], "modest").choose("refuse");
  expect(game.outcome()).toEqual(
    blankBut({ assets: ["Inn, modest, threatened"], owed: ["bill: 15 gp for the bill to save Inn"] }),
  );
  game.act((draft) => payDebt(draft, obligationsOf(draft, game.hero)[0]));
  expect(game.sheet()).toEqual(blankBut({ gold: 985, assets: ["Inn, modest"] }));
});

test("a threatened asset rolls but earns nothing", () => {
  const game = rolling([5, 5], { threatened: true });
  expect([game.outcome().gold, omenOf(game)]).toEqual([1000, 2]);
});

test("a second threat loses the asset, and its old bill with it", () => {
  const game = rolling([2, 2, 15], "modest", 0).skipTo(income(), 2, 2, 9);
  expect(game.choose("Let it go under").outcome()).toEqual(blankBut({ gold: 0 }));
});

test("one asset's profit can pay another's bill", () => {
  const game = winterFor({ gold: 0, assets: { Inn: "modest", Mill: "modest" } }).skipTo(income(), 2, 2, 15, 5, 6, 2);
  expect(game.choose("Pay 15 gp").outcome().gold).toBe(5);
});
