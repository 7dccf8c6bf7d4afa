import { expect, test } from "vitest";
import { benefitsOf, penaltiesOf } from "../../src/domain/winter-turn/benefits.ts";
import { winterFor } from "../support/winter.ts";

function inForce(ruleOf, ...bonds) {
  const { act, hero } = winterFor({ people: Object.fromEntries(bonds.map((bond, n) => [`Person ${n}`, bond])) });
  return act((draft) => ruleOf(draft, hero).map(({ name, text }) => `${name}: ${text}`));
}

test.each(["trueLove", "marriage", "confidant", "parental"])("a %s bond gives its benefit only while sound", (bond) => {
  expect(inForce(benefitsOf, bond)).toHaveLength(1);
  expect(inForce(benefitsOf, `${bond}:threatened`, `${bond}:broken dead`)).toEqual([]);
});

test.each(["marriage", "confidant"])("one sound %s among several gives the benefit, once", (bond) => {
  expect(inForce(benefitsOf, bond, bond, `${bond}:threatened`)).toEqual(inForce(benefitsOf, bond));
});

test("a married true love gives both benefits", () => {
  expect(inForce(benefitsOf, "trueLove marriage")).toEqual(inForce(benefitsOf, "trueLove", "marriage"));
});

test("each sound parental bond rerolls one damage die", () => {
  expect(inForce(benefitsOf, "parental", "parental", "parental:threatened")).toEqual([
    "Parental: once a long rest, reroll 2 damage dice",
  ]);
});

test("a broken confidant is hostile only while they live", () => {
  expect(inForce(penaltiesOf, "confidant:broken dead", "confidant:broken")).toEqual([
    expect.stringMatching(/^Person 1: starts hostile.*disadvantage on Charisma/),
  ]);
});
