import { expect, test } from "vitest";
import { file } from "../files/uploads.ts";
import { drivePolls } from "../support/polls.ts";
import { labelsOn, titleOf } from "../support/shown.ts";
import { CALM, onward, pressMore, resolve, STORM, withParty } from "./party.ts";

const WEEK = [12, 13, 2, 3, CALM];

const withMetrics = (count) => {
  const metrics = [..."ABCDEF"].slice(0, count).map((name) => `  ${name}: { skills: { Heal: 0 } }`);
  return { file: file(["name: Many", "length: 3", "metrics:", ...metrics].join("\n"), "many.yaml") };
};

test.each([
  [2, ["A", "B", "Resolve week 1", "Nudge", "Join", "Forecast", "More"]],
  [5, ["A", "B", "C", "D", "E", "Resolve week 1", "More"]],
  [6, ["A", "B", "C", "D", "E", "F", "More"]],
])("a board of %i metrics has at most seven buttons, and the rest are under More", async (count, labels) => {
  const { start, ana } = await withParty();
  const board = await start(withMetrics(count), []);
  expect(labelsOn(board)).toEqual(labels);
  const more = await ana.press(board, "More");
  expect(more.private).toBe(true);
  expect(labelsOn(more)).toEqual([
    "Vote for another",
    "Standing order",
    "Resolve week 1",
    "Nudge",
    "Join",
    "Forecast",
    "Skills",
  ]);
});

test("six jobs make way for Resolve once every vote is in, and a vote can still change", async () => {
  const { start, vote, ana } = await withParty();
  const ready = await vote(await start(withMetrics(6), []), ["A", "B", "C", "D"]);
  expect(labelsOn(ready)).toContain("Resolve week 1");
  expect((await ana.select(ready, "F")).text).toContain("**Edda** → F");
});

test("resolving with votes missing asks first, says what those characters will do, and then they do it", async () => {
  const { start, vote, gm, ben, roll, unrolled } = await withParty();
  await gm.command("campaign settings", { planner: false });
  const board = await vote(await start(), ["Food", "Warmth"]);
  roll(...WEEK);
  const asked = await gm.press(board, /^Resolve/);
  expect(asked.private).toBe(true);
  expect(asked.text).toContain("At what they do best:\n**Maren** → Health\n**Frédéric** → Structure");

  await ben.submit(await pressMore(ben, board, "Vote for another"), { Character: "Maren", Job: "Food" });
  const again = await gm.press(asked, "Resolve anyway");
  expect(again.text).toContain("As the rest of the party has voted:\n**Maren** → Food");
  expect(unrolled).toEqual(WEEK);

  const [first, second] = await Promise.all([gm.press(again, "Resolve anyway"), gm.press(again, "Resolve anyway")]);
  expect(first.text).toMatch(/without waiting for every vote.*Maren on Food:.*Frédéric on Structure \(no vote\)/s);
  expect(second).toMatchObject({ private: true, text: expect.stringContaining("Voting on that week is over") });
  expect(titleOf(second)).toBe("Winter Village: week 2 of 12");
});

test("with village-auto-resolve a week is one press each, and undo takes back the dice but not the vote", async () => {
  const { start, vote, gm, roll, undo, unrolled } = await withParty();
  await gm.command("campaign settings", { "village-auto-resolve": true });
  const board = await vote(await start(), ["Food", "Warmth", "Health"]);
  expect(board.text).toContain("Waiting on Dee · The last vote resolves the week");
  roll(...WEEK);
  const next = await onward(await vote(board, [null, null, null, "Structure"]));
  expect(next.past.text).toContain("Frédéric on Structure:");
  expect(titleOf(next)).toBe("Winter Village: week 2 of 12");
  expect(unrolled).toEqual([]);
  expect((await undo()).text).toContain("**Frédéric** → Structure");
});

test("with village-auto-resolve, changing a job in a week that waits on nobody rolls no dice", async () => {
  const { start, gm, ana, ben, cal, dee } = await withParty();
  await start();
  for (const player of [ana, ben, cal, dee]) await player.command("village order", { job: "food" });
  await gm.command("campaign settings", { "village-auto-resolve": true });
  const board = await ana.command("village order", { job: "warmth" });
  expect(titleOf(board)).toBe("Winter Village: week 1 of 12");
  expect(titleOf(await ben.press(board, "Health"))).toBe("Winter Village: week 1 of 12");
});

test("a player who has left the server is shown as gone and is not waited for, until they come back", async () => {
  const { settle } = drivePolls();
  const table = await withParty();
  const { start, vote, guild, ana, ben, cal, dee, roll } = table;
  await vote(await start(), ["Food", "Warmth", "Health"]);
  guild.removeMember(dee);
  const { message } = await ana.command("village board");
  await expect
    .poll(() => settle(table).then(() => message.latest().text))
    .toContain("**Frédéric** 🚪 Dee has left the server");

  roll(...WEEK);
  const next = await resolve(ana, message.latest());
  expect(next.past.text).toMatch(/Frédéric on \w+ \(no vote\)/);
  expect(next.past.text).toContain("20 ÷ 4 gives 5");
  expect(next.message.pinged).toEqual([ben.id, cal.id]);
  const back = guild.addMember("Dee", { user: { id: dee.id } });
  expect((await back.press(next, "Structure")).text).not.toContain("has left");
});

test("nobody waits for a player who has erased themselves", async () => {
  const { start, vote, dee, ana } = await withParty();
  await vote(await start(), ["Food", "Warmth", "Health"]);
  const asked = await dee.press(await dee.command("privacy"), /erase/i);
  await dee.press(asked, "Erase it for good");
  expect((await ana.command("village board")).text).toContain("Anyone in the party may resolve");
});

test("the channel keeps each week's dice, and only the latest board has jobs to press", async () => {
  const { settle } = drivePolls();
  const table = await withParty();
  const { start, playWeek, gm, ana, guild, undo } = table;
  await gm.command("campaign settings", { planner: false });
  const first = await playWeek(await start({}, [STORM]), WEEK);
  await ana.command("village order", { job: "food" });
  await gm.command("village adjust", { metric: "Food", amount: 30, reason: "A hunt." });
  await playWeek(first, WEEK);
  await settle(table);
  const titles = (test) => guild.channel.messages.filter((each) => !each.private && test(each)).map(titleOf);
  expect(titles((message) => labelsOn(message).includes("Food"))).toEqual(["Winter Village: week 3 of 12"]);
  expect(titles(({ text }) => text.includes("Edda on Food"))).toEqual(
    [1, 2].map((week) => `Winter Village: week ${week} is over`),
  );

  await undo();
  await settle(table);
  expect(titles((message) => labelsOn(message).includes("Food"))).toEqual(["Winter Village: week 2 of 12"]);
  expect(titles(({ text }) => text.includes("Edda on Food"))).toEqual(["Winter Village: week 1 is over"]);
});

test("the forecast counts standing orders in later weeks", async () => {
  const { start, ana, ben, cal, dee } = await withParty();
  await start({ bonus: 30, morale: true });
  for (const player of [ana, ben, cal, dee]) await player.command("village order", { job: "food" });
  const { message } = await ana.command("village forecast");
  expect(message.field("As the votes stand")).toBe("under 1% to win");
  expect(message.field("With this plan")).not.toContain("under");
});
