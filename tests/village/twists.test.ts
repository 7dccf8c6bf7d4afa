import { expect, test } from "vitest";
import { CALM, metricsOn, PLAGUE, STORM, withParty } from "./party.ts";

const CHECKS = [12, 13, 2, 3];
const HUNT = { metric: "Food", amount: 8, reason: "Brannoc brings down an *elk*." };

test("the GM adjusts a metric: the table is told, the chart marks it, and undo takes it back", async () => {
  const { start, gm, ana, undo } = await withParty();
  await start();
  expect((await ana.command("village adjust", HUNT)).text).toContain("Only the GM");
  expect((await gm.command("village adjust", { ...HUNT, metric: "Morale" })).text).toContain("The jobs in this");
  const told = await gm.command("village adjust", HUNT);
  expect(told.private).toBe(false);
  expect(told.text).toContain("Brannoc brings down an \\*elk\\*.\n▸ Food 0 → 8");
  const chart = async () => (await ana.command("village forecast")).message.files[0].description;
  expect(await chart()).toMatch(/Food is 8;.*From the GM: 1 adjustment\./);

  await undo();
  expect(metricsOn(await ana.command("village board")).Food).toBe(0);
  expect(await chart()).not.toContain("From the GM");
});

test("a bonus goes to one character's check for one week, and a later one takes its place", async () => {
  const { start, playWeek, gm } = await withParty();
  await start();
  await gm.command("village bonus", { character: "Edda", amount: 2 });
  const told = await gm.command("village bonus", { character: "Edda", amount: 8, reason: "A blessing." });
  expect(told.text).toContain("Edda's bonus for week 1: +2 → +8");
  const board = await gm.command("village board");
  expect(board.text).toContain("+8 this week");

  const second = await playWeek(board, [...CHECKS, CALM]);
  expect(metricsOn(second)).toEqual({ Food: (12 + 8 + 8) / 4 - 10, Warmth: 0, Health: 2, Structure: 3 });
  expect(metricsOn(await playWeek(second, [...CHECKS, CALM])).Food).toBe(-3 + (12 + 8) / 4 - 10);
});

test.each([
  ["Storm", [], { Health: 2, Structure: 3 - 10 }],
  ["Skip", [], { Health: 2, Structure: 3 }],
  ["Roll twice", [STORM, PLAGUE], { Health: 2 - 10, Structure: 3 - 10 }],
])("the GM's choice of %s stands in for the next event die, and only that one", async (event, dice, metrics) => {
  const { start, playWeek, gm, unrolled } = await withParty();
  await start();
  expect((await gm.command("village event", { event })).text).toMatch(/Week 2's event (will be|is skipped)/);
  const second = await playWeek(await gm.command("village board"), [...CHECKS, ...dice]);
  expect(metricsOn(second)).toMatchObject(metrics);
  expect((await playWeek(second, [...CHECKS, CALM])).text).toContain("1d6 (5)");
  expect(unrolled).toEqual([]);
});

test("a chosen event can be left to the die again, and a bonus undone", async () => {
  const { start, playWeek, gm, undo } = await withParty();
  await start();
  await gm.command("village event", { event: "Storm" });
  await gm.command("village event", { event: "Roll" });
  await gm.command("village bonus", { character: "Edda", amount: 8 });
  await undo();
  const second = await playWeek(await gm.command("village board"), [...CHECKS, PLAGUE]);
  expect(metricsOn(second)).toEqual({ Food: -5, Warmth: 0, Health: 2 - 10, Structure: 3 });
});

test("the story cannot reach a challenge that has not begun", async () => {
  const { gm } = await withParty();
  await gm.command("campaign settings", { planner: false });
  await gm.command("village start");
  expect((await gm.command("village adjust", HUNT)).text).toContain("has not begun");
});
