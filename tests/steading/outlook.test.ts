import { expect, test } from "vitest";
import { seededDice } from "../../src/domain/engine/dice.ts";
import { outlookOf } from "../../src/domain/steading/outlook.ts";
import { isLong } from "../support/runs.ts";
import { endsShort, simulate } from "./simulation.ts";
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
  // Twelve horses eat 2, which leaves the 2 of the first case.
  [{ ...AUTUMN, surplus: 4, built: ["Herd of Horses"] }, 1 / 2, 1 / 2 + (1 / 4) * (26 / 36) * (3 / 4 + 1)],
  [{ season: "summer", surplus: 0, fortunes: 3 }, 6 / 16, 6 / 16 + (26 / 36) * (10 / 16 - 10 / 64)],
])("the outlook for %j is as worked out by hand", (columns, atOnce, shortage) => {
  const outlook = stonetop(columns).act(outlookOf);
  expect(outlook.atOnce).toBeCloseTo(atOnce, 12);
  expect(outlook.shortage).toBeCloseTo(shortage, 12);
});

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
  { surplus: 4, favoured: true, fortunes: -1, size: "hamlet", built: ["Herd of Horses"] },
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
    const played = overEveryThrow((dice) => endsShort(draft, dice));
    expect(outlookOf(draft).shortage).toBeCloseTo(played, 10);
  });
});

const TOWN = { population: 3, surplus: 0, built: ["Township", "Market", "Stone Wall", "Weapons of War"] };

test("after a winter, a town with no Surplus is told about 64%, for the yields and upkeep still to come", () => {
  const { shortage, nextWinter } = stonetop({ ...TOWN, season: "winter", turned: true }).act(outlookOf);
  expect([Math.round(shortage * 100), nextWinter]).toEqual([64, true]);
});

const BUSY = ["Standing Watch", "Harnessing the Stream", "Raincatching", "Well-Trained Militia", "Greater Harvest"];
const WINTERS = isLong ? 20_000 : 150;

test.each([
  ["before any season", { built: BUSY, surplus: 3 }],
  ["after a winter", { ...TOWN, season: "winter", turned: true }],
  ["with a debt that cannot be paid", { built: BUSY.slice(1), season: "winter", turned: true, owed: 2 }],
  [
    "with spring unclaimed",
    { built: BUSY, surplus: 3 },
    ({ turn }) => turn("spring", [], { rollerId: null, modifier: -3 }),
  ],
  ["at spring's gain", { built: BUSY, surplus: 2 }, ({ turn }) => turn("spring", [6, 6])],
  ["before foals grow", { season: "spring", surplus: 3, built: ["Herd of Horses"] }, ({ edit }) => edit({ foals: 6 })],
  ["at summer's upkeep", { built: BUSY, surplus: 4 }, ({ turn }) => turn("summer", [1, 1, 2]).choose("pay1")],
  ["after summer", { season: "summer", surplus: 2, fortunes: 3, debilities: ["malcontent"] }],
  [
    "before the harvest",
    { ...AUTUMN, harvestOf: 1, surplus: 10, population: 2, built: ["Township", "Greater Harvest", "Mill"] },
  ],
  ["with a skip to winter waiting", { surplus: 4 }, ({ turn }) => [turn("spring", [6, 6]), turn("winter")]],
  [
    "with a second winter waiting",
    { surplus: 5 },
    ({ turn, edit }) => [turn("winter", [], { rollerId: null }), edit({ season: "autumn" }), turn("winter")],
  ],
  ["at winter's loss", { surplus: 0, built: BUSY.slice(1) }, ({ turn }) => turn("winter", [4])],
])(
  "the outlook %s agrees with simulated play",
  (_, columns, setUp = () => {}) => {
    const steading = stonetop(columns);
    setUp(steading);
    steading.act((draft) => {
      const { excess, variance } = simulate(draft, seededDice(7), WINTERS, outlookOf(draft).shortage);
      expect(variance).toBeGreaterThan(WINTERS / 20);
      expect(Math.abs(excess)).toBeLessThan(3 * Math.sqrt(variance));
    });
  },
  600_000,
);

test("letting an improvement go, or the herd go short, shows what that does to the outlook", () => {
  const winter = stonetop({ ...AUTUMN, surplus: 5, built: ["Standing Watch", "Herd of Horses"] }).turn("winter");
  // With 2, 3 and 4 left to eat, by the sums of the first case above.
  expect([winter.option("pay1").stake, winter.option("lose").stake]).toEqual([undefined, "shortage 82% → 66%"]);
  winter.choose("pay1");
  expect(["2of2", "1of2", "0of2"].map((id) => winter.option(id).stake)).toEqual([
    undefined,
    "shortage 82% → 66%",
    "shortage 82% → 45%",
  ]);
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
