import { describe, expect, test } from "vitest";
import { THEMES } from "../../src/domain/rows/campaign.ts";
import { buildAssets } from "../../src/domain/winter-turn/build-assets.ts";
import { complication } from "../../src/domain/winter-turn/personal-complications.ts";
import { personalMatters } from "../../src/domain/winter-turn/personal-matters.ts";
import { winterFor } from "../support/winter.ts";

const recorded = ({ store }) =>
  store.db.$client.prepare("select summary, story, rolled from journal order by number").all();

describe.each(["preferences", "settings"])("a veil in the %s", (where) => {
  test.each([
    ["pregnancy", [9, 15]],
    ["child-harm", [2, 3, 11, 14, 15]],
    ["affairs", [6, 19]],
    ["marriage", [8, 9]],
  ])("on %s rerolls complications %j, and leaves the record as if they were never rolled", (theme, faces) => {
    const veiled = winterFor({ [where]: { veils: [theme] } }).skipTo(complication(), ...faces, 16);
    const plain = winterFor().skipTo(complication(), 16);
    expect(veiled.outcome()).toEqual(plain.outcome());
    expect(recorded(veiled)).toEqual(recorded(plain));
  });
});

test("a veil stops only its own theme, and only for that player's characters", () => {
  const game = winterFor({ preferences: { veils: ["affairs"] } });
  game.member("Ben", { veils: THEMES });
  expect(game.skipTo(complication(), 8).turn.told).toContain("A public proposal");
});

test("a veiled row gives way to one of its own kind, so the odds shown are the same and still exact", () => {
  const preferences = { veils: THEMES };
  const matters = winterFor({ preferences }).skipTo(personalMatters());
  expect(matters.turn.question.options).toEqual(winterFor().skipTo(personalMatters()).turn.question.options);
  expect(matters.choose("5", 11, 2, 20, 7).turn.told).toContain("1d20 (7) + 5 bought = 12");

  const venture = winterFor({ preferences }).skipTo(buildAssets()).choose("0", 18, 1, 12, 19, 16);
  expect(venture.outcome().assets).toEqual(["The trading post, lucrative"]);
});

test("the table's veil strikes a lesser row, and a player's leaves no gap to notice", () => {
  const lesser = (sheet) => {
    const game = winterFor(sheet).skipTo(personalMatters()).choose("0", 18);
    return game.turn.question.options.map(({ id }) => id);
  };
  expect(lesser({ settings: { veils: ["pregnancy"] } })).toEqual(["18", "14", "12", "1"]);
  expect(lesser({ preferences: { veils: ["pregnancy"] } })).toEqual(["18", "16", "14", "12", "1"]);
});
