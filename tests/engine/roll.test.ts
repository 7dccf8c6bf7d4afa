import { expect, test } from "vitest";
import { chanceOf, working } from "../../src/domain/engine/roll.ts";
import { flawIn, rowAt, table } from "../../src/domain/engine/table.ts";

const plus = (amount, label) => [{ amount, label }];

test.each([
  [{ dice: "2d6", plus: plus(1, "Fortunes") }, [4, 3], "2d6 (4, 3) + 1 Fortunes = 8"],
  [{ dice: "2d6", plus: plus(-1, "Fortunes") }, [4, 3], "2d6 (4, 3) - 1 Fortunes = 6"],
  [{ dice: "1d6", times: 50, label: "Bill" }, [3], "Bill: 1d6 (3) × 50 = 150"],
  [{ dice: "1d20", edge: "advantage" }, [4, 17], "1d20 with advantage (4, 17) = 17"],
  [{ dice: "2d6", edge: "disadvantage" }, [6, 1, 3], "2d6 with disadvantage (6, 1, 3) = 4"],
  [{ dice: "1d4", plus: plus("1d4", "Greater Harvest") }, [1, 4], "1d4 (1) + 1d4 (4) Greater Harvest = 5"],
  [{ dice: "1d4", plus: plus(-2, "Wall"), atLeast: 0 }, [1], "1d4 (1) - 2 Wall = -1, which counts as 0"],
])("shows its working: %j", (roll, faces, shown) => {
  expect(working(roll, faces)).toBe(shown);
});

test.each([
  [{ dice: "1d20" }, 11, 11 / 20],
  [{ dice: "1d20", plus: plus(5, "bought") }, 11, 6 / 20],
  [{ dice: "1d20", edge: "advantage" }, 11, (11 / 20) ** 2],
  [{ dice: "2d6" }, 6, 15 / 36],
  [{ dice: "2d6", edge: "advantage" }, 6, 42 / 216],
  [{ dice: "1d4", plus: plus(-2, "Wall"), atLeast: 0 }, 0, 2 / 4],
])("knows its exact odds: %j at most %i", (roll, most, chance) => {
  expect(chanceOf(roll, (total) => total <= most)).toBeCloseTo(chance, 12);
});

const rows = (...ranges) => ranges.map((range) => ({ range, title: range.join("-") }));

test("a table with a gap or an overlap cannot be made", () => {
  expect(() => table("Weather", rows([1, 3], [6, 8]))).toThrow("Weather: nothing covers 4-5");
  expect(() => table("Weather", rows([1, 3], [3, 8]))).toThrow("Weather: 1-3 overlaps 3-8");
  expect(flawIn([[4, 2]])).toBe("4-2 runs backwards");
});

test("a total past either end of a table takes the row at that end", () => {
  const weather = table("Weather", rows([2, 3], [4, 6]));
  expect([0, 3, 4, 9].map((total) => rowAt(weather, total).title)).toEqual(["2-3", "2-3", "4-6", "4-6"]);
});
