import { expect, test } from "vitest";
import { eventGists, metricGists } from "../../src/domain/village/reference.ts";
import { readDefinition } from "../../src/files/village/definition.ts";
import { bookChallenge } from "../../src/files/village/shipped.ts";
import { FERRY } from "./ferry.ts";

test("the reference gives an event for each face of the d6", () => {
  expect(eventGists(bookChallenge()).map(({ range, title }) => `${range} ${title}`)).toEqual([
    "1,1 Storm",
    "2,2 Rat infestation",
    "3,3 Plague",
    "4,4 Severe cold",
    "5,5 No event",
    "6,6 Roll twice",
  ]);
});

test("the reference gives each metric's skills and decay", () => {
  expect(metricGists(bookChallenge()).map(({ title, gist }) => `${title}: ${gist}`)).toEqual([
    "Food: Raised by Survival or Profession (cook) -4 or Profession (farmer) +4. Falls by 10 each week.",
    "Warmth: Raised by Survival or Profession (lumberjack) +4. Falls by 5 each week.",
    "Health: Raised by Heal. Does not decay.",
    "Structural integrity: Raised by Profession (carpenter) +4. Does not decay.",
    "Morale (optional): Raised by Diplomacy or Perform. Falls by 5 each week.",
  ]);
});

test("the reference says what any challenge's events do", () => {
  expect(eventGists(readDefinition(FERRY)).map(({ gist }) => gist)).toEqual([
    "Hull falls by 8.",
    "If Fresh water is above zero, half of it is lost (round down), and Spirits falls by as much.",
    "Fresh water rises by 5. Spirits falls by 1.",
    "Nothing happens.",
    "Roll 1d4 twice on this table. Both events strike, in order, and doubles stack.",
  ]);
});
