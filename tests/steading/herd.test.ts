import { expect, test } from "vitest";
import { offered, stonetop } from "./stonetop.ts";

const herding = ([horses, yearlings, foals], columns = {}) => {
  const steading = stonetop({ built: ["Herd of Horses"], ...columns });
  steading.edit({ horses, yearlings, foals });
  return { ...steading, herd: () => Object.values(steading.sheet().herd) };
};

/** Winter's own die and roll, for a steading at Population -1 that is to eat nothing and owe nothing. */
const MILD = [1, 6, 6];

test("13 horses and 5 foals eat 2, and with Surplus 1 and a 4 on the die 9 horses are left", () => {
  const { turn, roll, herd, sheet } = herding([13, 0, 5], { population: -1 });
  const winter = turn("winter");
  expect(offered(winter)).toEqual(["1of2", "0of2"]);
  roll(4, ...MILD);
  winter.choose("Feed it 1 Surplus");
  expect(winter.told).toContain("The herd eats 2 Surplus, and 1 of that goes unpaid");
  expect([herd(), sheet().surplus]).toEqual([[9, 0, 5], 0]);
  expect(winter.told).not.toContain("Shortage");
});

test.each([
  [[5, 0, 9], 0],
  [[5, 1, 0], 1],
  [[9, 2, 0], 1],
  [[12, 0, 0], 2],
  [[40, 2, 0], 7],
])("a herd of %j eats %i, before the steading does", (heads, feed) => {
  const { turn, roll, sheet } = herding(heads, { surplus: 9, population: -1 });
  roll(...MILD);
  const winter = turn("winter");
  if (feed > 0) winter.choose(`Feed it ${feed} Surplus`);
  expect([winter.question, sheet().surplus]).toEqual([undefined, 9 - feed]);
});

test("with no Surplus nothing is asked, and losses take horses, then yearlings, then foals", () => {
  const { turn, herd } = herding([2, 10, 3], { surplus: 0, population: -1 });
  expect(turn("winter", [6, 6, ...MILD]).told).toContain("Horses lost: 2d6 (6, 6) = 12");
  expect(herd()).toEqual([0, 0, 3]);
});

test.each([
  [3, 2, 5],
  [-1, 1, 0],
])("summer ages the herd, and at Fortunes %i a %i brings %i foals", (fortunes, die, foals) => {
  const { turn, herd } = herding([12, 2, 3], { fortunes });
  turn("summer", [1, 1, 1, die]);
  expect(herd()).toEqual([14, 3, foals]);
});

test("a herd that has died out has no foals", () => {
  const { turn, herd } = herding([0, 0, 0]);
  turn("summer", [1, 1, 1]);
  expect(herd()).toEqual([0, 0, 0]);
});

test("an upkeep that the GM has set on the herd stands in for its feed", () => {
  const built = [["Herd of Horses", { surplus: -1, season: "winter" }]];
  const { turn, roll, sheet } = stonetop({ surplus: 5, population: -1, built });
  roll(...MILD);
  turn("winter").choose("Pay 1 Surplus");
  expect([sheet().surplus, sheet().herd.horses]).toEqual([4, 12]);
});

test.each([
  [1, 1],
  [3, 2],
  [4, 2],
])("with the horses, a Pull Together that costs %i spends %i", (cost, spent) => {
  const { move, sheet } = herding([12, 0, 0], { surplus: 2 });
  move("pull-together", { cost, herd: true }, [6, 6]);
  expect(sheet().surplus).toBe(2 - spent);
});

test("a steading with no herd has no horses to edit", () => {
  expect(() => stonetop().edit({ horses: 3 })).toThrow("no Herd of Horses");
});
