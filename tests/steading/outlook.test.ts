import { expect, test } from "vitest";
import { seededDice } from "../../src/domain/engine/dice.ts";
import { Draft } from "../../src/domain/engine/draft.ts";
import { answer, look } from "../../src/domain/engine/procedure.ts";
import { outlookOf } from "../../src/domain/steading/outlook.ts";
import { steadingSheet } from "../../src/domain/steading/steading.ts";
import { turnSeason } from "../../src/domain/steading/turning.ts";
import { stonetop } from "./stonetop.ts";

const AUTUMN = { season: "autumn", turned: true };

test.each([
  // 1d4 beats 2 half the time. Otherwise a 1 leaves 1 and a 2 leaves 0, and 2d6+1 is 9 or less 26 times in 36.
  [{ ...AUTUMN, surplus: 2 }, 1 / 2, 1 / 2 + (1 / 4) * (26 / 36) * (3 / 4 + 1)],
  [{ ...AUTUMN, surplus: 2, fortunes: 3 }, 1 / 2, 1 / 2 + (1 / 4) * (15 / 36) * (3 / 4 + 1)],
  [{ ...AUTUMN, surplus: 8 }, 0, 0],
  [{ ...AUTUMN, surplus: 0 }, 1, 1],
  // A harvest of 1d4 against 1d4 falls short 6 times in 16, and against 2d4 covers both rolls 10 times in 64.
  [{ ...AUTUMN, surplus: 0, harvestOf: 1 }, 6 / 16, 6 / 16 + (26 / 36) * (10 / 16 - 10 / 64)],
  [{ season: "summer", surplus: 0, fortunes: 3 }, 6 / 16, 6 / 16 + (26 / 36) * (10 / 16 - 10 / 64)],
])("the outlook for %j is as worked out by hand", (columns, atOnce, shortage) => {
  const outlook = stonetop(columns).act(outlookOf);
  expect(outlook.atOnce).toBeCloseTo(atOnce, 12);
  expect(outlook.shortage).toBeCloseTo(shortage, 12);
});

/** Plays on to the end of winter, paying upkeep and taking gains that move no stat. */
function endsShort(start, dice, seasons) {
  const draft = new Draft(start, { ...start.world, dice });
  for (const season of seasons) {
    const procedure = turnSeason(draft, { season, rollerId: null, edge: null, modifier: 0 });
    for (let standing = look(draft, procedure); standing; standing = look(draft, procedure)) {
      const option = standing.question.options.find(({ id }) => /^(roll|pay|trade)/.test(id));
      if (!option) return true;
      answer(draft, procedure, standing.question, { option: option.id });
    }
  }
  return steadingSheet(draft).owed > steadingSheet(draft).surplus;
}

/** Runs `play` once for every way that its dice can fall, and sums the chances of those in which it is true. */
function overEveryThrow(play) {
  let sum = 0;
  const faces = [];
  do {
    let thrown = 0;
    const happened = play((sides) => {
      faces[thrown] ??= { face: 1, sides };
      return faces[thrown++].face;
    });
    if (happened) sum += faces.reduce((chance, { sides }) => chance / sides, 1);
    while (faces.length > 0 && faces.at(-1).face === faces.at(-1).sides) faces.pop();
    if (faces.length > 0) faces.at(-1).face++;
  } while (faces.length > 0);
  return sum;
}

test.each([
  { surplus: 2, harvestOf: 1 },
  { surplus: 4, population: 1, fortunes: -1, built: ["Stone Wall", "Standing Watch"] },
  { surplus: 0, size: "hamlet", harvestOf: 1, built: ["Standing Watch", ["Additional Housing", { onFields: true }]] },
  {
    surplus: 3,
    built: [
      ["Weir", { surplus: 2 }],
      ["Keep", { surplus: -9 }],
      ["Inn", { surplus: -1 }],
    ],
  },
])("the outlook for %j equals play over every throw of the dice", (columns) => {
  stonetop({ ...AUTUMN, ...columns }).act((draft) => {
    const played = overEveryThrow((dice) => endsShort(draft, dice, ["winter"]));
    expect(outlookOf(draft).shortage).toBeCloseTo(played, 10);
  });
});

test.each([
  [{ ...AUTUMN, harvestOf: 1, surplus: 10, population: 2, built: ["Township", "Greater Harvest", "Mill"] }, ["winter"]],
  [{ season: "summer", surplus: 2, fortunes: 3, debilities: ["malcontent"] }, ["autumn", "winter"]],
])("the outlook for %j agrees with 1,500 simulated years", (columns, seasons) => {
  const [years, dice] = [1500, seededDice(7)];
  stonetop(columns).act((draft) => {
    const short = Array.from({ length: years }, () => endsShort(draft, dice, seasons)).filter(Boolean).length;
    const { shortage } = outlookOf(draft);
    expect(Math.abs(short / years - shortage)).toBeLessThan(3 * Math.sqrt((shortage * (1 - shortage)) / years));
  });
});

test.each(["boom", "bounty"])("the choice shows what a %s then does to the outlook", (gain) => {
  const { turn, act } = stonetop({ fortunes: 3 });
  const autumn = turn("autumn", [6, 6]);
  const now = () => Math.round(act(outlookOf).shortage * 100);
  const [before, { stake }] = [now(), autumn.option(gain)];
  autumn.choose(gain);
  expect(now()).not.toBe(before);
  expect(stake).toBe(`shortage ${before}% → ${now()}%`);
});

test("the outlook is still for this winter while its upkeep is being paid", () => {
  const built = [
    "Standing Watch",
    ["Weir", { surplus: 2, season: "winter" }],
    ["Inn", { surplus: -1, season: "winter" }],
  ];
  const { turn, act } = stonetop({ ...AUTUMN, surplus: 2, built });
  // 2 + 2 - 1 - 1 leaves 2 to eat, as in the first case above.
  const expected = { nextWinter: false, atOnce: 1 / 2, shortage: expect.closeTo(1 / 2 + (26 / 144) * (7 / 4), 12) };
  const winter = turn("winter");
  expect(act(outlookOf)).toMatchObject(expected);
  winter.choose("pay1");
  expect(act(outlookOf)).toMatchObject(expected);
});
