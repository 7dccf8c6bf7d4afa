import { describe, expect, test } from "vitest";
import { typedGold, typedPurse } from "../../src/domain/coins.ts";
import { oneLine, visible, wholeNumber } from "../../src/domain/typed.ts";
import { bestNamed } from "../../src/domain/words.ts";
import { openTable } from "../support/table.ts";

const ANY = { min: -5000, max: 5000 };

describe("coins", () => {
  test.each([
    ["3 pp 5 gp", 35],
    ["3pp5gp", 35],
    ["2 platinum, 1 gold and 20 silver pieces", 23],
    ["-3 pp 5 gp", -35],
    ["50g", 50],
    ["50 gold", 50],
    ["50 GP.", 50],
    ["1.2k", 1200],
    ["1,5k gp", 1500],
    ["1,200", 1200],
    ["1 200 gp", 1200],
    ["7,5", 7],
    ["−1", -1],
    ["-5 sp", 0],
    ["５０", 50],
  ])("%s is %d gp", (typed, gold) => expect(typedGold("Gold", typed, ANY)).toBe(gold));

  test.each(["12 5", "3 pp 5", "5 gp - 3 sp", "5 geese", "1e3", "lots", "", "5001", "1.2.3", "5 kg"])(
    "%j is refused",
    (typed) => expect(() => typedGold("Gold", typed, ANY)).toThrow("is no amount of gold"),
  );

  test("a point before three digits could be either mark", () => {
    expect(() => typedGold("Gold", "1.200", ANY)).toThrow("could mean 1200 or 1.2");
  });

  test("a sign changes a purse, and a bare amount replaces it", () => {
    expect(["3", "+3", "−2 pp"].map((typed) => typedPurse("Gold", typed, 100))).toEqual([3, 103, 80]);
    expect(() => typedPurse("Gold", "-101", 100)).toThrow("from -100 gp");
  });
});

test("a whole number may have a sign, and no gap", () => {
  expect(["+ 3", "−1", "(2)", "3.0"].map((typed) => wholeNumber("It", typed, ANY))).toEqual([3, -1, -2, 3]);
  expect(() => wholeNumber("Level", "1 2", ANY)).toThrow("Level must be a whole number");
});

describe("names", () => {
  const found = (names, typed) =>
    bestNamed(
      names.map((name) => ({ name })),
      typed,
    ).map(({ name }) => name);

  test.each([
    ["Ka’el", "ka'el"],
    ["Strauß", "STRAUSS"],
    ["Søren Łuk", "soren luk"],
    ["“Red” Edda", '"red" edda'],
    ["Anne–Marie", "anne-marie"],
    ["Edda Stormborn", "edda"],
  ])("%s is found by %s", (name, typed) => expect(found(["Bram", name], typed)).toEqual([name]));

  test("the closest match wins, and a first name that two have finds both", () => {
    expect(found(["Ka’el", "Ka'el"], "Ka'el")).toEqual(["Ka'el"]);
    expect(found(["Edda Stormborn", "Edda"], "edda")).toEqual(["Edda"]);
    expect(found(["Edda Stormborn", "Edda Grey", "Eddard"], "edda")).toEqual(["Edda Stormborn", "Edda Grey"]);
  });

  test.each(["\u3164", "\u2800\u2800", "\u200b\u200d", "\u115f\ufe0f", "\u0301", "\u202e"])("%j is blank", (name) => {
    expect(() => oneLine("The name", name)).toThrow("cannot be blank");
  });

  test("direction marks and invisible letters go, and what joins a picture or a word stays", () => {
    expect(visible("\u202eEd\u200bda\u200f \u3164\u2067Grey")).toBe("Edda Grey");
    for (const name of ["👩‍👩‍👧", "❄️", "می‌خواهم"]) expect(visible(name)).toBe(name);
  });
});

test("options take coins, and a look-up takes a first name that only one has", async () => {
  const { gm } = await openTable();
  await gm.command("character add", { name: "Ka’el the Red", level: 1, gold: "10 pp" });
  const spend = () => gm.command("character gold", { character: "ka'el", amount: "-3 pp 5 gp" });
  expect((await spend()).text).toContain("100 gp → 65 gp");
  await gm.command("character add", { name: "Ka’el the Grey", level: 1, gold: "0" });
  expect((await spend()).text).toContain("More than one character");
});
