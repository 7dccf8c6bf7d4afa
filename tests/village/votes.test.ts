import { expect, test } from "vitest";
import { labelsOn, titleOf } from "../support/shown.ts";
import { CALM, metricsOn, pressMore, resolve, withParty } from "./party.ts";

const voteFor = async (voter, board, Character, Job) =>
  voter.submit(await pressMore(voter, board, "Vote for another"), { Character, Job });

test("votes pressed at once on one board all count, and a vote can change", async () => {
  const { start, ana, ben, cal } = await withParty();
  const board = await start();
  await Promise.all([ana.press(board, "Food"), ben.press(board, "Food"), cal.press(board, "Health")]);
  const { text } = await ben.press(board, "Warmth");
  expect(text).toContain("**Edda** → Food");
  expect(text).toContain("**Brannoc** → Warmth (+7)");
  expect(text).toContain("**Maren** → Health");
  expect(text).toContain("**Frédéric** ⏳ Dee to vote");
});

test("the party decides a job only until its owner votes", async () => {
  const { start, ana, ben, cal } = await withParty();
  const board = await start();
  await voteFor(ben, board, "Edda", "Health");
  const backed = await voteFor(cal, board, "Edda", "Health");
  expect(backed).toMatchObject({ type: "update", private: true });
  expect(backed.text).toContain("**Edda** → Health (+0) ⏳ Ana to vote");
  const { text } = await ana.press(board, "Food");
  expect(text).toContain("**Edda** → Food");
  expect(text).toContain("Votes: Food 1, Health 2");
});

test("under majority the most votes win; a tie goes to the owner, then to the best skill", async () => {
  const { start, ana, ben, cal, dee, gm } = await withParty();
  await gm.command("campaign settings", { "village-votes": "majority" });
  const board = await start();
  await ana.press(board, "Structure");
  expect((await voteFor(ben, board, "Edda", "Food")).text).toContain("**Edda** → Structure");
  expect((await voteFor(cal, board, "Edda", "Food")).text).toContain("**Edda** → Food");

  await voteFor(ana, board, "Maren", "Food");
  expect((await voteFor(dee, board, "Maren", "Health")).text).toContain("**Maren** → Health");
});

test("a player resolves only once every owner has had their say", async () => {
  const { start, vote, ana, ben, cal, guild } = await withParty();
  const board = await vote(await start(), ["Food", "Warmth"]);
  await voteFor(ben, board, "Maren", "Health");
  expect(await ana.press(board, /^Resolve/)).toMatchObject({
    private: true,
    text: expect.stringContaining("still waits on Cal and Dee"),
  });
  expect((await cal.command("inbox")).text).toContain("Vote on a job for week 1");
  expect((await ana.command("inbox")).text).toContain("Nothing waits on you");
  const stranger = guild.addMember("Eve");
  const answers = await Promise.all([
    ...["Food", /^Resolve/].map((label) => stranger.press(board, label)),
    ...["Vote for another", "Standing order"].map((label) => pressMore(stranger, board, label)),
  ]);
  for (const { text } of answers) expect(text).toContain("You have no character in the party");
});

test("a character with no job takes the one that the forecast suggested", async () => {
  const { start, gm, roll } = await withParty();
  const board = await start({ bonus: 15 });
  const suggested = [...(await gm.command("village forecast")).text.matchAll(/\*\*(.+)\*\* → (\w+)/g)];
  roll(10, 10, 10, 10, CALM);
  const { text } = (await resolve(gm, board)).past;
  expect(suggested).toHaveLength(4);
  for (const [, name, job] of suggested) expect(text).toContain(`${name} on ${job} (no vote)`);
});

test("with the planner off there is no forecast, and the unvoted do what they are best at", async () => {
  const { start, gm, ana, roll } = await withParty();
  await gm.command("campaign settings", { planner: false });
  const gathering = await gm.command("village start");
  expect(gathering).toMatchObject({ deferred: false, text: expect.not.stringContaining("%") });
  const board = await start();
  expect(labelsOn(await ana.press(board, "More"))).not.toContain("Forecast");
  expect((await ana.command("village forecast")).text).toContain("The planner is off");
  roll(12, 13, 2, 3, CALM);
  expect(metricsOn(await resolve(gm, board))).toEqual({ Food: -5, Warmth: 0, Health: 2, Structure: 3 });
});

test("the GM votes in an absent owner's place, on the record", async () => {
  const { start, gm } = await withParty();
  const voted = await gm.submit(await gm.press(await start(), "Health"), { Character: "Maren" });
  expect(voted.text).toContain("The GM acts for Maren.");
  expect(voted.text).toMatch(/\*\*Maren\*\* → Health \(\+6\)\n/);
});

test("a standing order is the owner's vote each week, until they vote otherwise or lift it", async () => {
  const { start, playWeek, ana, ben } = await withParty();
  const first = await start({ bonus: 30 });
  await ana.press(first, "Health");
  const ordered = await ana.submit(await pressMore(ana, first, "Standing order"), { Job: "Food" });
  expect(ordered.text).toContain("**Edda** → Food (+8) 🔁 standing order");
  const others = [null, "Warmth", "Health", "Structure"];
  const second = await playWeek(first, [1, 1, 1, 1, CALM], others);
  expect(second.past.text).toContain("Edda on Food:");
  const third = await playWeek(second, [1, 1, 1, 1, CALM], others.with(0, "Health"));
  expect(third.past.text).toContain("Edda on Health:");
  expect(third.text).toContain("**Edda** → Food (+8) 🔁 standing order");
  expect((await ana.press(third, "Food")).text).toContain("**Edda** → Food (+8)\n-# Standing order: Food");
  await ana.command("village order", { job: "Warmth" });

  expect((await ben.command("village order", { job: "none", character: "Edda" })).text).toContain("Only Ana or the GM");
  expect((await ana.command("village order", { job: "morale" })).text).toContain("The jobs in this challenge are");
  expect((await ana.command("village order", { job: "none" })).text).toContain("Ana to vote");
});

test("the divisor follows the GM's excusing and adding, and the excused have no say", async () => {
  const { start, playWeek, gm, ana, dee } = await withParty();
  const first = await start();
  await voteFor(dee, first, "Maren", "Food");
  expect((await ana.command("village excuse", { character: "frederic" })).text).toContain("Only the GM");
  const excused = await gm.command("village excuse", { character: "frederic" });
  expect(excused.text).toContain("divided by 3 players");
  expect(excused.text).toContain("**Maren** ⏳ Cal to vote");
  expect((await pressMore(dee, first, "Join")).text).toContain("was excused");
  const second = await playWeek(excused, [13, 14, 3, CALM], ["Food", "Warmth", "Health"]);
  expect(metricsOn(second)).toEqual({ Food: 7 - 10, Warmth: 7 - 5, Health: 3, Structure: 0 });

  await gm.command("village add", { character: "Frédéric" });
  await ana.command("character add", { name: "Pip", level: 2, gold: 0 });
  const five = await gm.command("village add", { character: "Pip" });
  expect(five.text).toContain("divided by 5 players");
  expect((await ana.press(five, "More")).text).toContain("level 2, in a challenge meant for level 3");
  expect((await ana.submit(await ana.press(five, "Food"), { Character: "Pip" })).text).toContain("**Pip** → Food");
  expect((await gm.command("village add", { character: "Pip" })).text).toContain("already");
  expect(titleOf(five)).toBe("Winter Village: week 2 of 12");
});

test("a standing order for Morale lapses if the challenge begins without it", async () => {
  const { gm, ana, start, roll } = await withParty();
  await gm.command("campaign settings", { planner: false });
  await gm.command("village start", { morale: true });
  await ana.command("village order", { job: "morale" });
  const board = await start({ morale: false });
  roll(12, 13, 2, 3, CALM);
  expect((await resolve(gm, board)).past.text).toContain("Edda on Food (no vote)");
});
