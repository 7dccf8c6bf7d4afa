import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { rulesOf } from "../../src/domain/village/rules.ts";
import { bookChallenge } from "../../src/files/village/shipped.ts";
import { villageChart } from "../../src/views/village/chart.ts";
import { marksOf } from "../../src/views/village/chart-marks.ts";
import { tracksOf } from "../../src/views/village/tracks.ts";

const [STORM, RATS, PLAGUE, COLD, CALM] = [0, 1, 2, 3, 4];
const ZERO = { food: 0, warmth: 0, health: 0, structure: 0, morale: 0 };
const week = (metrics, ...events) => ({ metrics: { ...ZERO, ...metrics }, events });
const definition = bookChallenge();
const rulesWith = (optional) => rulesOf(definition, { optional, length: 12, order: "check-first", bonus: 0 });
const HISTORY = {
  definition,
  rules: rulesWith(false),
  weeks: [week({}, STORM), week({ food: 7, structure: -4 }, RATS, PLAGUE), week({ food: 2, health: -5 }, CALM)],
  twists: [],
};
const trackOf = (history, id) => tracksOf(history).find(({ metric }) => metric.id === id);

test("each event is marked where it left the metrics that it touched", () => {
  expect(trackOf(HISTORY, "health").points).toEqual([
    { week: 1, value: 0 },
    { week: 2, value: 0 },
    { week: 2, value: -3, cause: RATS },
    { week: 2, value: -13, cause: PLAGUE },
    { week: 3, value: -5 },
  ]);
  expect(trackOf(HISTORY, "food").points.filter(({ cause }) => cause)).toEqual([{ week: 2, value: 4, cause: RATS }]);
});

test("what the GM brought in is marked: an adjustment on its metric, the rest by their weeks", () => {
  const twists = [
    { week: 2, kind: "adjustment", metric: "food", amount: 9 },
    { week: 2, kind: "bonus", metric: null, amount: 3 },
    { week: 3, kind: "event", metric: null, amount: 0 },
  ];
  const history = { ...HISTORY, twists };
  expect(marksOf(history, tracksOf(history)).filter(({ fill }) => fill === "gm")).toMatchObject([
    { text: "GM's adjustment", at: [{ metric: "food", week: 2, value: 4 + 9 }] },
    { text: "GM's bonus", at: [{ week: 2 }] },
    { text: "Event chosen or skipped", at: [{ week: 3 }] },
  ]);
  expect(villageChart(history).altText).toContain("From the GM: 1 adjustment, 1 bonus and 1 event chosen or skipped.");
});

test("the alt text gives each metric in play and the events", () => {
  expect(villageChart(HISTORY).altText).toBe(
    "Chart of the village by week, up to week 3. Food is 2; lowest 0 in week 1, highest 7 in week 2. Warmth is 0. " +
      "Health is -5; lowest -13 in week 2, highest 0 in week 2. Structure is 0; lowest -10 in week 1, highest 0 in week 3. " +
      "Events: Storm once, Rat infestation once, Plague once.",
  );
});

test("the alt text of a very long winter fits Discord's 1,024 characters", () => {
  const weeks = Array.from({ length: 300 }, (_, index) => {
    const metrics = Object.fromEntries(Object.keys(ZERO).map((metric) => [metric, (index - 150) * 999]));
    return week(metrics, STORM, RATS, PLAGUE, COLD);
  });
  const { altText } = villageChart({ ...HISTORY, rules: rulesWith(true), weeks });
  expect(altText).toContain("Morale is 148851");
  expect(altText.length).toBeLessThanOrEqual(1024);
});

test.each([1, 3])("a chart of %i weeks is opaque, so no theme shows through, and names its metrics", async (weeks) => {
  const image = await loadImage(villageChart({ ...HISTORY, weeks: HISTORY.weeks.slice(0, weeks) }).png);
  const context = createCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const pixels = (width) => context.getImageData(0, 0, width, image.height).data;
  expect(pixels(image.width).every((value, index) => index % 4 !== 3 || value === 255)).toBe(true);
  const inkInLabelColumn = pixels(image.width / 5).filter((value, index) => index % 4 === 0 && value < 64);
  expect(inkInLabelColumn.length).toBeGreaterThan(1000);
});
