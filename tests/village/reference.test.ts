import { expect, test } from "vitest";
import { EVENT_TABLE, METRIC_GISTS } from "../../src/domain/village/reference.ts";

test("the reference gives an event for each face of the d6", () => {
  expect(EVENT_TABLE.rows.map(({ range, title }) => `${range} ${title}`)).toEqual([
    "1,1 Storm",
    "2,2 Rat infestation",
    "3,3 Plague",
    "4,4 Severe cold",
    "5,5 No event",
    "6,6 Roll twice",
  ]);
});

test("the reference gives each metric's skills and decay", () => {
  expect(METRIC_GISTS.map(({ title, gist }) => `${title}: ${gist}`)).toEqual([
    "Food: Raised by Survival or Profession (cook) -4 or Profession (farmer) +4. Falls by 10 a week.",
    "Warmth: Raised by Survival or Profession (lumberjack) +4. Falls by 5 a week.",
    "Health: Raised by Heal. Does not decay.",
    "Structural integrity: Raised by Profession (carpenter) +4. Does not decay.",
    "Morale (optional): Raised by Diplomacy or Perform. Falls by 5 a week.",
  ]);
});
