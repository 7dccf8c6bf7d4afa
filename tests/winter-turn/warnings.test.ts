import { expect, test } from "vitest";
import { winterFor } from "../support/winter.ts";

test("the 300 gp that 8-9 asks for is named before paying for Build Assets, even with nothing left for a bonus", () => {
  expect(winterFor({ gold: 650 }).turn.option("build").detail).toContain("8 or 9 will ask for 300 gp more");
});

test("the owner of the spellcaster's estate is not sold a certain asset", () => {
  const game = winterFor({ gold: 3000, assets: { Estate: { tier: "lucrative", perk: "spellcaster" } } });
  const { turn } = game.choose("start", 3, 3, 3, 1, 1).choose("build");
  expect(turn.question.prompt).toContain("20 or more gives XP and no asset");
  expect(turn.option("19").detail).toContain("lucrative or XP 25% → 100%");
});

test.each([
  ["is grieving", { effects: ["grief"] }, /cannot find true love until next winter.*pick a lesser one/],
  ["has one", { people: { Bo: "trueLove" } }, /already has a true love.*party XP instead/],
])("someone who %s is not sold a true love", (_, sheet, warning) => {
  const { turn } = winterFor({ gold: 2000, ...sheet }).choose("personal");
  expect(turn.question.prompt).toMatch(warning);
  expect(turn.option("21").detail).toBe("Complication 55% → 0% · top result 0% → 100%");
});

test("14-15 names the wedding when that is all it can bring", () => {
  const detailFor = (people) => winterFor({ people }).choose("personal").choose("0", 14).turn.option("14").detail;
  expect(detailFor({ Bo: "confidant" })).toBe("With nothing to repair, you marry Bo.");
  expect(detailFor({ Bo: "confidant", Cy: "confidant" })).toContain("you marry someone of your choosing");
  expect(detailFor({ Bo: "confidant:threatened" })).toContain("Repair 1d3");
});

test("refusing the claimant warns of an only child's bond when the victim is picked by hand", () => {
  const game = winterFor({ settings: { victims: "gm" }, people: { Bo: "parental" } }).choose("while-away", 1, 9, 1);
  expect(game.turn.option("refuse").detail).toBe("One parental bond is threatened");
});
