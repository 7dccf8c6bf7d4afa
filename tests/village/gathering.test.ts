import { expect, test } from "vitest";
import { drivePolls } from "../support/polls.ts";
import { labelsOn, titleOf } from "../support/shown.ts";
import { openTable } from "../support/table.ts";
import { askToUndo, CALM, pressMore, STORM, withParty } from "./party.ts";

const chanceIn = (text) => Number(/(\d+)%/.exec(text)[1]);
const offersOn = (shown) => labelsOn(shown).filter((label) => label.startsWith("Bonus"));

test("without a bonus the GM sees the odds, and begins with one of the offers", async () => {
  const { gm, ana, roll } = await withParty();
  const odds = await gm.command("village start");
  expect(odds.text).toMatch("As written: **under 1%** (simple play under 1%)");
  const offers = offersOn(odds);
  expect(labelsOn(odds)[0]).toBe("As written (under 1%)");
  expect(odds.message.buttons.filter(({ style }) => style === 1).map(({ label }) => label)).toEqual([offers[1]]);
  expect(offers).toHaveLength(3);
  for (const [place, target] of [35, 60, 85].entries())
    expect(Math.abs(chanceIn(offers[place]) - target)).toBeLessThan(13);

  expect((await ana.press(odds, /^As written/)).text).toContain("Only the GM");
  roll(CALM);
  const board = await gm.press(odds, offers[1]);
  expect(board.text).toContain(`Each check gets ${/\+\d+/.exec(offers[1])[0]} and is divided by 4 players`);
  expect((await gm.press(odds, /^As written/)).private).toBe(true);
});

test("the odds refresh as skills come in from the two forms", async () => {
  const { gm, ana } = await openTable();
  const empty = await gm.command("village start");
  expect(empty.text).toContain("Nobody is in the party yet");
  expect((await ana.press(empty, "Skills: other jobs")).text).toContain("Press Join");

  const joined = await ana.submit(await ana.press(empty, "Join"), { Name: "Edda" });
  expect(joined).toMatchObject({ type: "update", deferred: false, text: expect.stringContaining("No carpenter") });
  const alone = await joined.next();
  expect(alone.text).toMatch("As written: **under 1%");
  expect((await ana.press(alone, "Join")).text).toContain("in the party already");

  const outdoors = await ana.press(alone, "Skills: food and warmth");
  expect((await ana.submit(outdoors, { Survival: "lots" })).text).toContain("Survival must be a whole number");
  await (await ana.submit(outdoors, { Survival: "+50", "Profession (cook)": "3" })).next();
  const skilled = await ana.submit(await ana.press(alone, "Skills: other jobs"), {
    Heal: "50",
    "Profession (carpenter)": "46",
  });
  const refreshed = await skilled.next();
  expect(refreshed.text).toContain("Food +50 · Warmth +50 · Health +50 · Structure +50");
  expect(refreshed.text).not.toContain("No carpenter");
  expect(offersOn(refreshed)).not.toEqual(offersOn(alone));
});

test("odds that arrive after the challenge has begun do not bring the gathering back", async () => {
  const { settle } = drivePolls();
  const table = await withParty();
  const { gm, ana, roll } = table;
  await gm.command("village start");
  const pending = await ana.command("village skills", { heal: 2 });
  roll(CALM);
  expect(titleOf(await gm.press(pending, /^As written/))).toBe("Winter Village: week 1 of 12");
  await settle(table);
  await table.restart();
  expect(titleOf(pending.message.latest())).toBe("Winter Village: the challenge has begun");
  expect(labelsOn(pending.message.latest())).toEqual([]);
});

test("a challenge with a bonus waits for its first member, and begins when one joins by name", async () => {
  const { gm, ana, ben, roll } = await openTable();
  const waiting = await gm.command("village start", { bonus: 5 });
  expect(waiting.text).toContain("Week 1 begins as soon as somebody joins");
  roll(STORM);
  const board = await ana.submit(await ana.press(waiting, "Join"), { Name: "_Ash_" });
  expect(board.text).toContain("**\\_Ash\\_**");
  expect(board.text).toContain("divided by 1 player.");

  await ben.command("character add", { name: "Bo", level: 3, gold: 0 });
  expect((await ben.press(await ben.press(board, "Food"), "Join")).text).toContain("divided by 2 players");
});

test("a caster level counts only once the GM has allowed it, and then with no table bonus", async () => {
  const { gm, ana, start, playWeek } = await withParty();
  const asked = await ana.command("village skills", { caster: 7 });
  expect(asked.message.field("Health")).toBe("+0 Heal");
  expect((await ana.press(asked, /^Allow/)).text).toContain("Only the GM");
  expect((await gm.command("inbox")).text).toContain("Edda's caster level");

  const allowed = await gm.press(asked, "Allow caster level 7");
  expect(allowed.message.field("Structure")).toBe("+7 Caster level");
  expect(allowed.message.field("Food")).toBe("+8 Profession (farmer), counting +4 for the trade");

  const raised = await ana.command("village skills", { caster: 20 });
  expect((await gm.press(asked, "Allow caster level 7")).private).toBe(true);
  expect((await gm.press(raised, "Turn it down")).message.field("Health")).toBe("+7 Caster level");
  const next = await playWeek(await start(), [9, 1, 1, 1, CALM], ["Structure", "Food", "Food", "Food"]);
  expect(next.past.text).toContain("Edda on Structure: 1d20 (9) + 7 Caster level = 16");
});

test("a player cannot set another's skills", async () => {
  const { ben } = await withParty();
  const refused = await ben.command("village skills", { character: "Edda", heal: 9 });
  expect(refused).toMatchObject({ private: true, text: expect.stringContaining("Only Ana or the GM") });
});

test("the forecast weighs the plan against the votes, draws the chart and rolls no real dice", async () => {
  const { start, vote, ana, roll, unrolled } = await withParty();
  const board = await vote(await start({ bonus: 14 }), Array(4).fill("Health"));
  roll(20);
  const forecast = await pressMore(ana, board, "Forecast");
  expect(forecast.private).toBe(true);
  expect(forecast.text).toMatch(/\*\*Edda\*\* → Food \(voted Health\)/);
  const [plan, voted] = ["With this plan", "As the votes stand"].map((name) => chanceIn(forecast.message.field(name)));
  expect(plan).toBeGreaterThan(voted);
  expect(forecast.message.files[0].description).toContain("Chart of the village by week");
  expect(unrolled).toEqual([20]);
  expect((await ana.command("village forecast")).text).toBe(forecast.text);
});

test("the terms that a challenge began on cannot be undone from under it", async () => {
  const { gm, roll } = await withParty();
  await gm.command("campaign settings", { planner: false });
  await gm.command("village start");
  const harder = await gm.command("village start", { morale: true });
  roll(CALM);
  await gm.press(harder, /^As written/);
  expect((await askToUndo(gm, /is started/)).text).toContain("A later action builds on that one");
});

test("a gathering that a return from retirement has given a party can still be begun", async () => {
  const { gm, ana, roll } = await openTable();
  await gm.command("campaign settings", { planner: false });
  await ana.command("character add", { name: "Edda", level: 3, gold: 0 });
  const gathering = await gm.command("village start");
  const retired = await ana.command("character retire");
  await gm.press(gathering, /^As written/);
  await ana.press(retired, labelsOn(retired)[0]);
  expect((await gm.command("inbox")).text).toContain("Pick how to begin");
  roll(CALM);
  expect(titleOf(await gm.press(await gm.command("village board"), /^As written/))).toBe(
    "Winter Village: week 1 of 12",
  );
});
