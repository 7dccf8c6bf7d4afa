import { expect, test } from "vitest";
import { rangeLabel } from "../../src/domain/engine/table.ts";
import { BUILD_ASSETS } from "../../src/domain/winter-turn/build-assets.ts";
import { PERSONAL_COMPLICATIONS } from "../../src/domain/winter-turn/personal-complications.ts";
import { PERSONAL_MATTERS } from "../../src/domain/winter-turn/personal-matters.ts";
import { WHILE_AWAY } from "../../src/domain/winter-turn/while-away.ts";

test.each([
  { ...PERSONAL_MATTERS, book: "1-11 12-13 14-15 16-17 18-19 20-21 22+" },
  { ...PERSONAL_COMPLICATIONS, book: "1 2-3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20" },
  { ...BUILD_ASSETS, book: "1 2 3 4 5 6-7 8-9 10-11 12-13 14-15 16-17 18-19 20+" },
  { ...WHILE_AWAY, book: "1-7 8 9 10 11 12 13 14 15 16 17-18 19 20" },
])("$name has the book's rows, with no gap or overlap", ({ rows, book }) => {
  expect(rows.map(({ range }) => rangeLabel(range)).join(" ")).toBe(book);
});
