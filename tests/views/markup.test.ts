import { expect, test } from "vitest";
import { wholeNumber } from "../../src/domain/typed.ts";
import { markdown, md } from "../../src/views/markup.ts";
import { clip } from "../../src/views/payload.ts";

test.each([
  ["@everyone", "\\@everyone"],
  ["_Ash_", "\\_Ash\\_"],
  ["**Bo", "\\*\\*Bo"],
  ["[a](https://example.com)", "\\[a\\](https\\://example.com)"],
  ["<@123> `x` ||y||", "\\<\\@123> \\`x\\` \\|\\|y\\|\\|"],
  ["# Loud", "\\# Loud"],
  ["-# quiet", "\\-# quiet"],
  ["1. First", "1\\. First"],
  ["Ash\n  > said\n\t12. So\n- it", "Ash\n  \\> said\n\t12\\. So\n\\- it"],
  ["Clan #2 > 1. Or - so", "Clan #2 > 1. Or - so"],
  ["Fortunes: -1, 2d6 - 1", "Fortunes: -1, 2d6 - 1"],
  ["-1", "-1"],
])("%s stays text", (typed, sent) => {
  expect(markdown(typed)).toBe(sent);
});

test("a template is markup, and its slots are text", () => {
  expect(md`**${"*"}** ${md`_${3}_`}`.source).toBe("**\\*** _3_");
});

test("clipping splits neither a character nor an escape", () => {
  expect([clip("ab😀cd", 4), clip("ab\\*cd", 4), clip("abcd", 4)]).toEqual(["ab…", "ab…", "abcd"]);
});

test.each([
  ["+3", 3],
  ["−1", -1],
  ["1,200", 1200],
  [" 40 ", 40],
])("a form reads %s", (typed, value) => {
  expect(wholeNumber("Food", typed, { min: -5, max: 5000 })).toBe(value);
});

test.each(["7,5", "1.200", "12.5", "", "lots", "1e3", "9000"])("a form refuses %j", (typed) => {
  expect(() => wholeNumber("Food", typed, { min: 0, max: 5000 })).toThrow("Food must be a whole number from 0 to 5000");
});
