import { expect, test } from "vitest";
import { journeyOdds, longOdds, resultOf } from "../../../src/domain/winter-turn/travel-odds.ts";

test.each([
  [21, "passed"],
  [20, "passed"],
  [19, "exhausted"],
  [15, "exhausted"],
  [14, "severe"],
  [-3, "severe"],
])("a save of %i against DC 20 is %s", (total, result) => {
  expect(resultOf(total)).toBe(result);
});

test("a leg stops a party of four with +2 saves 97 times in 100", () => {
  expect(journeyOdds([2, 2, 2, 2], 0, 1).turnBack).toBeCloseTo(1 - (8 / 20) ** 4, 12);
  expect(longOdds(journeyOdds([2, 2, 2, 2], 0, 1).turnBack)).toBe("97%");
});

test("the odds of a journey match a count of every way that its dice can fall", () => {
  const ways = { arrive: 0, turnBack: 0, stranded: 0 };
  for (let fall = 0; fall < 20 ** 4; fall++) {
    const [a, b, c, d] = [0, 1, 2, 3].map((die) => (Math.floor(fall / 20 ** die) % 20) + 1);
    ways[a + 5 <= 14 || b - 1 <= 14 ? "turnBack" : c + 5 <= 14 || d - 1 <= 14 ? "stranded" : "arrive"]++;
  }
  const odds = journeyOdds([5, -1], 0, 2);
  for (const [ending, count] of Object.entries(ways)) expect(odds[ending]).toBeCloseTo(count / 20 ** 4, 12);
});

test.each([
  [[], 5, "100%"],
  [[14], 30, "100%"],
  [[-6], 1, "0%"],
  [[2, 2, 2, 2], 2, "1 in 1,526"],
  [[2, 2, 2, 2], 30, "less than 1 in a billion"],
])("saves of %j over %i legs arrive with a chance of %s", (modifiers, legs, shown) => {
  expect(longOdds(journeyOdds(modifiers, 0, legs).arrive)).toBe(shown);
});
