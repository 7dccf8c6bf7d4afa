import { expect, test } from "vitest";
import { labelsOn, titleOf } from "../support/shown.ts";
import { openTable } from "../support/table.ts";
import { askToUndo, CALM, COLD, metricsOn, onward, PLAGUE, RATS, resolve, STORM, TWICE, withParty } from "./party.ts";

test("a week costs each player one press, and one more resolves it with its working shown", async () => {
  const { start, vote, ana, ben, cal, dee, roll, unrolled } = await withParty();
  const board = await start({}, [STORM]);
  expect(board).toMatchObject({ deferred: false, calls: 1, private: false });
  expect(metricsOn(board)).toEqual({ Food: 0, Warmth: 0, Health: 0, Structure: -10 });
  expect(board.text).toContain("divided by 4 players");

  const voted = await vote(board);
  expect(voted).toMatchObject({ type: "update", deferred: false, calls: 1 });
  expect(voted.text).toContain("**Edda** → Food (+8)");
  expect(voted.message.buttons.find(({ style }) => style === 1).label).toBe("Resolve week 1");

  roll(15, 10, 1, 20, PLAGUE);
  const { past, message: next } = await resolve(ben, voted);
  expect(past).toMatchObject({ type: "update", calls: 1 });
  expect(past.text).toContain("Storm. A gale");
  expect(past.text).toContain("Edda on Food: 1d20 (15) + 4 Farmer + 4 for the trade = 23");
  expect(past.text).toContain("Food 0 → 5 (23 ÷ 4 gives 5)");
  expect(labelsOn(past)).toEqual(["Add to the story"]);
  expect(next.id).not.toBe(past.message.id);
  expect(titleOf(next)).toBe("Winter Village: week 2 of 12");
  expect(next.pinged).toEqual([ana.id, cal.id, dee.id]);
  expect(metricsOn(next)).toEqual({ Food: 5 - 10, Warmth: 4 - 5, Health: 1 - 10, Structure: -10 + 7 });
  expect(unrolled).toEqual([]);
});

test("a 6 brings two events in order, and rats take half the Food from Food and Health", async () => {
  const { start, playWeek } = await withParty();
  const board = await start({ bonus: 40 }, [TWICE, COLD, COLD]);
  expect(metricsOn(board).Warmth).toBe(-20);
  const next = await playWeek(board, [20, 1, 2, 3, TWICE, RATS, STORM]);
  // 68 ÷ 4 = 17 Food, less 10 of decay, is 7: the rats take 3.
  expect(metricsOn(next)).toEqual({ Food: 4, Warmth: -20 + 12 - 5, Health: 12 - 3, Structure: 13 - 10 });
});

test("a check below zero gains nothing and does no harm", async () => {
  const { start, playWeek, cal } = await withParty();
  await cal.command("village skills", { heal: -5 });
  const next = await playWeek(await start(), [1, 1, 1, 1, CALM]);
  expect(next.past.text).toContain("1d20 (1) - 5 Heal = -4");
  expect(metricsOn(next).Health).toBe(0);
});

test("the board warns a week ahead, and the third week begun below zero loses", async () => {
  const { start, playWeek, ana, unrolled } = await withParty();
  let board = await playWeek(await start(), [12, 13, 2, 3, CALM]);
  expect(board.text).not.toContain("Lost next week");
  board = await playWeek(board, [12, 13, 2, 3, CALM]);
  expect(board.text).toContain("Food -10 · Warmth 0 · Health 4 · Structure 6\n⚠️ Week 2 of 3 below zero: Food\n");
  expect(board.text).toContain("Lost next week unless Food gains 20.");

  const lost = await playWeek(board, [12, 13, 2, 3]);
  expect(titleOf(lost)).toBe("Winter Village: lost in week 4");
  expect(lost.text).toContain("Food began 3 weeks in a row below zero");
  expect(lost).toMatchObject({ type: "reply", text: expect.stringContaining("Edda on Food") });
  expect(labelsOn(lost)).toEqual(["Add to the story"]);
  expect((await lost.next()).files[0].description).toContain("Food is -15");
  expect((await ana.command("village skills")).text).not.toContain("feat");
  expect(unrolled).toEqual([]);
});

test("with the event first, it can be what makes a week begin below zero", async () => {
  const { start, gm } = await withParty();
  await gm.command("campaign settings", { "village-order": "event-first" });
  expect((await start({}, [STORM])).text).toContain("Week 1 of 3 below zero: Structure");
});

test("a win with Morale pays out, and its attribute is shown through the next challenge alone", async () => {
  const { start, playWeek, ana, ben, gm, restart } = await withParty();
  const jobs = (week) => ["Food", "Warmth", week === 1 ? "Health" : "Morale", week === 2 ? "Structure" : "Morale"];
  let board = await start({ bonus: 30, morale: true });
  for (let week = 1; week < 12; week++) board = await playWeek(board, [10, 10, 10, 10, CALM], jobs(week));
  expect(titleOf(board)).toBe("Winter Village: week 12 of 12");
  expect(board.text).toContain("Won next week");
  const won = await playWeek(board, [10, 10, 10, 10], jobs(12));
  expect(titleOf(won)).toBe("Winter Village: won in week 13");
  expect(metricsOn(won)).toEqual({ Food: 24, Warmth: 72, Health: 11, Structure: 12, Morale: 11 * 21 - 60 });
  expect(won.text).toContain("Each character who worked gains 1 feat, 4 attribute buy points and 1 skill point");
  expect(won.text).toContain("**Rewarded**\nEdda, Brannoc, Maren, Frédéric\n");
  expect((await won.next()).files).toHaveLength(1);

  expect((await ana.select(won, "Wisdom")).text).toContain("Edda takes a +6 morale bonus to Wisdom");
  expect(await ana.select(won, "Charisma")).toMatchObject({ private: true, text: expect.stringContaining("already") });
  expect((await askToUndo(gm, /week 12 resolved/)).text).toMatch(/A later action builds on that one.*Wisdom/);
  const card = await ben.press(await ben.command("inbox"), /Pick an attribute/);
  await ben.select(card, "Strength");
  expect((await ana.command("character sheet")).message.field("Village rewards").split("\n")).toEqual([
    "Earned in 1 win: 1 feat, 4 attribute buy points and 1 skill point.",
    "+6 morale bonus to Wisdom, for one challenge.",
  ]);

  await restart();
  const second = await start();
  const more = await ana.press(second, "More");
  expect(more.text).toContain("+6 morale bonus to Wisdom");
  expect(more.text).toContain("+6 morale bonus to Strength");
  await playWeek(second, [10, 10, 10, 10, CALM]);
  await gm.command("village end");
  expect((await ana.press(await start(), "More")).text).not.toContain("morale bonus");
  expect((await ana.command("village skills")).text).toContain("Earned in 1 win: 1 feat");
});

test("a metric at exactly zero keeps the winter going past week 12", async () => {
  const { start, playWeek } = await withParty();
  let board = await start({ bonus: 30 });
  const noRoofs = ["Food", "Warmth", "Health", "Health"];
  for (let week = 1; week <= 12; week++) board = await playWeek(board, [10, 10, 10, 10, CALM], noRoofs);
  expect(titleOf(board)).toBe("Winter Village: week 13");
  expect(board.text).toContain("Won next week if Structure gains 1.");
  expect(titleOf(await playWeek(board, [10, 10, 10, 10]))).toBe("Winter Village: won in week 14");
});

test("votes cast before a restart still stand, and the old board's buttons still work", async () => {
  const { start, vote, restart, skip, dee, roll } = await withParty();
  const board = await vote(await start(), ["Food", "Warmth"]);
  await restart(() => skip(3_600_000));
  const voted = await vote(board, [null, null, "Health", "Structure"]);
  roll(12, 13, 2, 3, CALM);
  expect(metricsOn(await resolve(dee, voted))).toEqual({ Food: -5, Warmth: 0, Health: 2, Structure: 3 });
});

test("Resolve pressed twice at once, on two copies of the board, resolves one week", async () => {
  const { start, vote, ana, gm, roll, unrolled } = await withParty();
  const board = await vote(await start());
  const copy = await gm.command("village board");
  roll(12, 13, 2, 3, CALM);
  const answers = await Promise.all([ana.press(board, /^Resolve/), gm.press(copy, /^Resolve/)]);
  expect(answers.map((answer) => answer.private).sort()).toEqual([false, true]);
  expect(answers.map(titleOf).sort()).toEqual(["Winter Village: week 1 is over", "Winter Village: week 2 of 12"]);
  expect(unrolled).toEqual([]);

  const late = await ana.press(board, "Warmth");
  expect(late).toMatchObject({ private: true, text: expect.stringContaining("Voting on that week is over") });
  expect(late.text).toContain("Ana to vote");
});

test("undoing a week brings back its metrics and its votes", async () => {
  const { start, playWeek, undo, ana } = await withParty();
  const next = await playWeek(await start(), [12, 13, 2, 3, STORM]);
  await undo();
  const board = await ana.press(next, "Food");
  expect(board.private).toBe(true);
  expect(metricsOn(board)).toEqual({ Food: 0, Warmth: 0, Health: 0, Structure: 0 });
  expect(board.text).toContain("**Frédéric** → Structure");
});

test("a check is its owner's to roll by hand, and the last die brings the next board", async () => {
  const { start, playWeek, ana, ben, cal, gm, roll, restart } = await withParty();
  await gm.command("campaign settings", { "real-dice": true });
  for (const player of [ben, cal]) await player.press(await player.command("preferences"), /own dice/i);
  const waiting = await playWeek(await start(), [12]);
  expect(waiting.text).toContain("Brannoc on Warmth: roll 1d20 + 3 Lumberjack + 4 for the trade.");
  expect((await waiting.next()).pinged).toEqual([ben.id]);
  expect((await ana.press(waiting, "Roll for me")).private).toBe(true);
  expect((await ana.press(waiting, /roll the rest/)).text).toContain("Only the GM");
  expect((await gm.command("village excuse", { character: "Maren" })).text).toContain("being rolled");

  await restart();
  const second = await ben.submit(await ben.press(waiting, /^Enter/), { answer: "17" });
  await cal.command("village skills", { heal: 40 });
  roll(3, CALM);
  const next = await onward(await cal.submit(await cal.press(second, /^Enter/), { answer: "2" }));
  expect(titleOf(next)).toBe("Winter Village: week 2 of 12");
  expect(next.past.text).toContain("= 24 (entered by hand)");
  expect(metricsOn(next)).toEqual({ Food: -5, Warmth: 1, Health: 2, Structure: 3 });

  const again = await playWeek(next, [12]);
  roll(13, 2, 3, CALM);
  const third = await onward(await gm.press(again, /roll the rest/));
  expect(titleOf(third)).toBe("Winter Village: week 3 of 12");
  expect((await gm.press(again, /roll the rest/)).private).toBe(true);
});

test("only the GM starts and ends a challenge, and only one runs at a time", async () => {
  const { start, ana, gm } = await withParty();
  expect((await ana.command("village board")).text).toContain("/village start");
  expect((await ana.command("village start", { bonus: 0 })).text).toContain("Only the GM");
  const board = await start();
  expect(await gm.command("village start")).toMatchObject({ private: true, text: expect.stringContaining("week 1") });
  expect((await ana.command("village end")).text).toContain("Only the GM");
  expect(titleOf(await gm.command("village end"))).toBe("Winter Village: ended in week 1");
  expect((await ana.press(board, "Food")).private).toBe(true);
  expect((await gm.command("village end")).text).toContain("No village challenge is under way");
});

test("one person in two campaigns votes in each for that campaign's character", async () => {
  const { start, ana, gm, guild, roll } = await withParty();
  const other = guild.addChannel("other");
  await gm.in(other).command("campaign new", { name: "Second", channel: other });
  await ana.in(other).command("character add", { name: "Wynn", level: 3, gold: 0 });
  roll(CALM);
  const second = await gm.in(other).command("village start", { bonus: 0 });
  const first = await start();
  expect((await ana.press(second, "Health")).text).toContain("**Wynn** → Health");
  expect((await ana.press(first, "Food")).text).toContain("**Edda** → Food");
  const thread = guild.addThread(other);
  expect((await ana.in(thread).command("village board")).text).toContain("**Wynn** → Health");
});

test("twenty characters with the longest names can all be read, and their names stay text", async () => {
  const { guild, gm } = await openTable({ seed: 1 });
  const names = Array.from({ length: 21 }, (_, place) => `@everyone ${100 + place} `.padEnd(80, "_"));
  for (const [place, name] of names.entries()) {
    await guild.addMember(`Player ${place}`).command("character add", { name, level: 1, gold: 0 });
  }
  const first = await gm.command("village start", { bonus: 99, morale: true });
  expect(first.text).toContain("leaves out 1 other");
  expect((await gm.command("village add", { character: names[20] })).text).toContain("at most 20");

  const second = await resolve(gm, first);
  expect(labelsOn(second.past)).toContain("Read from the start");
  expect(second.text).toContain("20 with no job yet. More lists everyone.");
  let page = await gm.press(second, "More");
  const listed = [];
  for (;;) {
    expect(page.text).not.toContain("…");
    expect(page.message.pinged).toEqual([]);
    listed.push(...page.text.matchAll(/^\*\*\\@everyone (\d+)/gm));
    if (page.message.buttons.find(({ label }) => label === "More ▶").disabled) break;
    page = await gm.press(page, "More ▶");
  }
  expect(listed).toHaveLength(20);
  expect((await gm.command("village forecast")).text).not.toContain("…");
});
