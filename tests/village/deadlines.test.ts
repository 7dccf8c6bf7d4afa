import { expect, onTestFinished, test, vi } from "vitest";
import { exported, restore } from "../files/uploads.ts";
import { drivePolls } from "../support/polls.ts";
import { labelsOn, titleOf } from "../support/shown.ts";
import { seat, unaskedIn } from "../support/table.ts";
import { CALM, HOUR, metricsOn, withParty } from "./party.ts";

const WEEK = [12, 13, 2, 3, CALM];
const [REMINDER, DICE_AND_BOARD] = [1, 2];
const dueOn = ({ text }) => 1000 * Number(text.match(/<t:(\d+):R>/)[1]);

/** Week 1 with a deadline of a day, in which Ana has voted for Food. */
async function playByPost({ inThread = false, voted = true } = {}) {
  const { poll, settle } = drivePolls();
  const table = await withParty();
  const { guild, gm, ana } = table;
  const channel = inThread ? guild.addThread(guild.channel) : guild.addChannel("village");
  await table.start();
  const board = await gm.in(channel).command("village deadline", { hours: 24 });
  if (voted) await ana.press(board, "Food");
  await settle(table);
  const unasked = () => unaskedIn(channel);
  return {
    ...table,
    channel,
    board,
    unasked,
    /** Moves the clock on, and gives the last that the bot then posts by itself. */
    async after(hours) {
      await poll();
      const before = unasked().length;
      table.skip(hours * HOUR);
      await settle(table);
      return unasked().slice(before).at(-1);
    },
    poll,
    polls: () => settle(table),
    week: async () => titleOf(await gm.command("village board")),
  };
}

test("one reminder pings the non-voters who allow it, and the deadline resolves the week once", async () => {
  const { board, after, unasked, ana, ben, cal, dee, roll, unrolled, polls } = await playByPost();
  expect(board.text).toMatch(/resolves itself <t:\d+:R>, on <t:\d+:f>/);
  await ben.command("village order", { job: "warmth" });
  await dee.press(await dee.command("preferences"), /ping/i);
  await ben.press(board, "Warmth");

  const reminder = await after(18);
  expect(reminder.pinged).toEqual([cal.id]);
  await cal.press(reminder, "Health");
  roll(...WEEK);
  const next = await after(6);
  expect(titleOf(next)).toBe("Winter Village: week 2 of 12");
  const { text } = unasked()[1];
  expect(text).toContain("The deadline for week 1 has passed");
  expect(text).toContain("Brannoc on Warmth:");
  expect(text).toMatch(/Frédéric on \w+ \(no vote\)/);
  expect(next.pinged).toEqual([ana.id, cal.id]);
  await polls();
  expect(unasked()).toHaveLength(REMINDER + DICE_AND_BOARD);
  expect(unrolled).toEqual([]);
});

test("reminders can be turned off from the reminder, and standing orders carry the next week", async () => {
  const { after, ana, ben, cal, dee, roll, channel, unasked } = await playByPost();
  await ana.in(channel).command("village order", { job: "food" });
  expect((await ben.press(await after(18), "Stop my reminders")).private).toBe(true);
  roll(...WEEK);
  await cal.press(await after(6), "Health");
  expect((await after(18)).pinged).toEqual([dee.id]);
  roll(...WEEK);
  await after(6);
  expect(unasked().at(-2).text).toContain("Edda on Food:");
});

test("down from hour 1 to hour 49, the bot gives the week back the time that it was away", async () => {
  const { restart, skip, roll, after, board, now, polls } = await playByPost();
  skip(HOUR);
  await restart(() => skip(48 * HOUR));
  await polls();
  expect((dueOn(board.message.latest()) - now()) / HOUR).toBeCloseTo(23, 1);
  expect(await after(16.5)).toBeUndefined();
  expect((await after(1)).pinged).toHaveLength(3);
  roll(...WEEK);
  expect(titleOf(await after(6))).toBe("Winter Village: week 2 of 12");
});

test.each([
  ["sleeps for two days", [2]],
  ["has its clock set 400 days forward and back", [400, 0]],
  ["has its clock set 10 days back", [-10]],
])("a host that %s leaves the week its day", async (_, leaps) => {
  const { board, polls, now, unasked } = await playByPost();
  const trueTime = Date.now;
  const hostsTime = vi.spyOn(Date, "now");
  onTestFinished(() => hostsTime.mockRestore());
  for (const days of leaps) {
    hostsTime.mockImplementation(() => trueTime() + days * 24 * HOUR);
    await polls();
    expect((dueOn(board.message.latest()) - now()) / HOUR).toBeCloseTo(24, 1);
  }
  expect(unasked()).toEqual([]);
});

test("standing orders keep the village going, until three weeks without a move pause it, as the board warns", async () => {
  const { after, channel, ana, ben, cal, dee, roll } = await playByPost({ voted: false });
  const players = [ana, ben, cal, dee];
  for (const [place, job] of ["Food", "Food", "Food", "Warmth"].entries()) {
    await players[place].in(channel).command("village order", { job });
  }
  const nextBoard = () => {
    roll(20, 20, 20, 20, CALM);
    return after(24);
  };
  expect((await nextBoard()).text).not.toContain("No move");
  expect((await nextBoard()).text).toContain("No move for 1 week. The village pauses after 3");
  expect((await nextBoard()).text).toContain("No move for 2 weeks. The village pauses after this one");
  const paused = await nextBoard();
  expect(titleOf(paused)).toBe("Winter Village: week 5 of 12");
  expect(paused.text).toContain("Paused: nobody has made a move");
  expect(paused.pinged).toEqual(players.map(({ id }) => id));
  expect(await after(100)).toBeUndefined();

  expect((await ana.press(paused, "Food")).text).toContain("resolves itself");
  const resumed = await nextBoard();
  expect(titleOf(resumed)).toBe("Winter Village: week 6 of 12");
  expect(resumed.text).not.toMatch(/Paused|No move/);
});

test("a week with nobody in the party pauses, until somebody is added", async () => {
  const { after, gm, channel } = await playByPost();
  for (const character of ["Edda", "Brannoc", "Maren", "Frédéric"]) {
    await gm.in(channel).command("village excuse", { character });
  }
  expect((await after(24)).text).toContain("Paused: nobody is in the party");
  expect((await gm.command("village add", { character: "Edda" })).text).toContain("resolves itself");
});

test("with the board deleted and its thread archived, the week resolves and a new board appears", async () => {
  const { board, channel, after, roll } = await playByPost({ inThread: true });
  board.message.delete();
  channel.archive();
  roll(...WEEK);
  expect(labelsOn(await after(24))).toContain("Resolve week 2");
});

test("the bot posts where the village is played, not where the GM last looked at it", async () => {
  const { guild, gm, ben, after, skip, roll, discord, polls } = await playByPost();
  const notes = guild.addChannel("gm-notes");
  await gm.in(notes).command("village board");
  expect((await after(18)).pinged).toContain(ben.id);

  await ben.press(await ben.command("village board"), "Warmth");
  roll(...WEEK);
  skip(6 * HOUR);
  await polls();
  const moved = await discord.until(() => unaskedIn(guild.channel)[1]);
  expect(titleOf(moved)).toBe("Winter Village: week 2 of 12");
});

test("a post whose receipt is lost is not made twice", async () => {
  const { discord, after, unasked, roll, polls } = await playByPost();
  discord.faults.fail("sendMessage", 502, { after: true });
  roll(...WEEK);
  await after(24);
  await polls();
  expect(discord.requests.sendMessage).toBe(1 + DICE_AND_BOARD);
  expect(unasked()).toHaveLength(DICE_AND_BOARD);
});

/** Lets some hours pass while Discord fails every try at the next post. */
async function throughOutage({ discord, skip, poll, polls }, hours, { after = false } = {}) {
  await polls();
  const tries = (discord.requests.sendMessage ?? 0) + 4;
  discord.faults.fail("sendMessage", 503, { times: 4, after });
  skip(hours * HOUR);
  await poll();
  expect(discord.requests.sendMessage).toBe(tries);
}

test("a board that Discord could not take is posted later, and its week is not played again", async () => {
  const table = await playByPost();
  table.roll(...WEEK);
  await throughOutage(table, 24);
  expect(table.unasked()).toEqual([]);
  expect(titleOf(await table.after(0.1))).toBe("Winter Village: week 2 of 12");
  table.skip(HOUR);
  await table.polls();
  expect(table.unasked()).toHaveLength(DICE_AND_BOARD);
});

test("a week whose board comes a day late has its full time", async () => {
  const table = await playByPost();
  table.roll(...WEEK);
  await throughOutage(table, 24);
  expect(titleOf(await table.after(25))).toBe("Winter Village: week 2 of 12");
  expect((await table.after(18)).pinged).toHaveLength(4);
});

test("a late board follows play to another channel", async () => {
  const table = await playByPost();
  const { guild, channel, ben, roll, skip, discord } = table;
  roll(...WEEK);
  await throughOutage(table, 24);
  channel.delete();
  await ben.press(await ben.command("village board"), "Warmth");
  skip(HOUR);
  await table.polls();
  const board = await discord.until(() => unaskedIn(guild.channel)[1]);
  expect(board.text).toContain("resolves itself");
});

test("a reminder that Discord could not take is dropped once its week is over", async () => {
  const table = await playByPost();
  await throughOutage(table, 18);
  await table.gm.command("village end");
  table.skip(HOUR);
  await table.polls();
  expect(table.unasked()).toEqual([]);
});

test("a reminder that Discord could not take still pings, after a restart", async () => {
  const table = await playByPost();
  await throughOutage(table, 18);
  await table.restart();
  await table.polls();
  const reminder = await table.discord.until(() => table.unasked()[0]);
  expect(reminder.pinged).toEqual([table.ben.id, table.cal.id, table.dee.id]);
});

test("an ending that Discord could not take is posted after a restart, with its chart", async () => {
  const table = await playByPost();
  const { board, playWeek, ana, roll, restart, discord, unasked } = table;
  await ana.press(await playWeek(await playWeek(board, WEEK), WEEK), "Warmth");
  roll(12, 13, 2, 3, CALM);
  await throughOutage(table, 24);
  await restart();
  await table.polls();
  const lost = await discord.until(() => unasked()[0]);
  expect(titleOf(lost)).toBe("Winter Village: lost in week 4");
  await discord.until(() => lost.latest().files[0]);
});

test("a board that arrived though every receipt was lost is not posted again after a restart", async () => {
  const table = await playByPost();
  table.roll(...WEEK);
  await throughOutage(table, 24, { after: true });
  await table.restart();
  await table.polls();
  expect(table.discord.requests.sendMessage).toBe(4 + DICE_AND_BOARD);
  expect(table.unasked()).toHaveLength(DICE_AND_BOARD);
});

test("with its channel deleted the week resolves once, and the clock waits for a vote elsewhere", async () => {
  const { channel, discord, skip, roll, ana, polls } = await playByPost();
  channel.delete();
  roll(...WEEK);
  skip(24 * HOUR);
  await polls();
  expect(discord.requests.sendMessage).toBe(1);
  await polls();
  skip(100 * HOUR);
  await polls();
  expect(discord.requests.sendMessage).toBe(1);
  const board = await ana.command("village board");
  expect(titleOf(board)).toBe("Winter Village: week 2 of 12");
  expect(board.text).toContain("Paused: I could not post the board");
  expect((await ana.press(board, "Food")).text).toContain("resolves itself");
});

test.each([
  ["", []],
  [", not even what it lacks there", ["EmbedLinks"]],
])("nothing is posted in a channel that has since been given to another campaign%s", async (_, denied) => {
  const { channel, gm, skip, roll, unasked, week, polls } = await playByPost();
  await gm.command("campaign new", { name: "Marshedge", channel });
  channel.denyBot(...denied);
  roll(...WEEK);
  skip(24 * HOUR);
  await polls();
  expect(unasked()).toEqual([]);
  expect(await week()).toBe("Winter Village: week 2 of 12");
});

test("nor in an archived thread of such a channel, which the bot has not heard of since it started", async () => {
  const { guild, channel, gm, skip, roll, unasked, restart, discord, polls } = await playByPost({ inThread: true });
  await restart(() => channel.archive());
  await gm.command("campaign new", { name: "Marshedge", channel: guild.channel });
  roll(...WEEK);
  skip(24 * HOUR);
  await polls();
  // Once for the new week, and once for the board that stands there.
  expect(discord.requests.getChannel).toBe(2);
  await polls();
  expect(unasked()).toEqual([]);
});

test("without Send Messages the week resolves once, and the permission is named to whoever asks", async () => {
  const { channel, discord, skip, roll, ana, gm, unasked, polls } = await playByPost();
  channel.denyBot("SendMessages");
  roll(...WEEK);
  skip(24 * HOUR);
  await polls();
  expect(discord.excused.length).toBeGreaterThan(0);
  await polls();
  expect((await gm.in(channel).command("village deadline", { hours: 12 })).text).toContain("I need Send Messages in");
  const board = await ana.command("village board");
  expect(titleOf(board)).toBe("Winter Village: week 2 of 12");
  expect(board.text).toMatch(/Paused: .*Send Messages/);
  expect(unasked()).toEqual([]);
});

test("without Embed Links the bot says what it lacks, once", async () => {
  const { channel, after, unasked, skip, roll, week, polls } = await playByPost();
  channel.denyBot("EmbedLinks");
  roll(...WEEK);
  expect((await after(24)).text).toContain("I need Embed Links");
  skip(100 * HOUR);
  await polls();
  expect(unasked()).toHaveLength(1);
  expect(await week()).toBe("Winter Village: week 2 of 12");
});

test("an undone week is given its full time again, and does not fire on its old deadline", async () => {
  const { after, undo, roll, skip, unasked, week, polls } = await playByPost();
  roll(...WEEK);
  await after(24);
  expect((await undo()).text).toContain("resolves itself");
  skip(17 * HOUR);
  await polls();
  expect(unasked()).toHaveLength(DICE_AND_BOARD);
  expect(await week()).toBe("Winter Village: week 1 of 12");
});

test("a deadline rolls for whoever has not entered their dice, and a loss comes with its chart", async () => {
  const { board, playWeek, after, gm, ben, roll, discord } = await playByPost();
  const third = await playWeek(await playWeek(board, WEEK), WEEK);
  await gm.command("campaign settings", { "real-dice": true });
  await ben.press(await ben.command("preferences"), /own dice/i);
  await playWeek(third, [12]);
  roll(13, 2, 3);
  const lost = await after(24);
  expect(titleOf(lost)).toBe("Winter Village: lost in week 4");
  expect(metricsOn(lost).Food).toBe(-15);
  await discord.until(() => lost.latest().files[0]);
});

test("without Attach Files a deadline's ending goes without its chart, and names the permission", async () => {
  const { board, playWeek, after, channel, roll, discord } = await playByPost();
  await playWeek(await playWeek(board, WEEK), WEEK);
  channel.denyBot("AttachFiles");
  roll(12, 13, 2, 3);
  const lost = await after(24);
  await discord.until(() => lost.latest().content.includes("I need Attach Files"));
  expect([titleOf(lost.latest()), lost.latest().files]).toEqual(["Winter Village: lost in week 4", []]);
});

test("a deadline waits while its server is out of reach, and stops when lifted", async () => {
  const { guild, skip, after, unasked, gm, ana, roll, channel, polls } = await playByPost();
  guild.beginOutage();
  await polls();
  skip(24 * HOUR);
  await polls();
  expect(unasked()).toEqual([]);
  roll(...WEEK);
  guild.endOutage();
  expect(await after(0)).toBeUndefined();
  await ana.press(await after(24), "Food");

  expect((await ana.command("village deadline", { hours: 0 })).text).toContain("Only the GM");
  await gm.in(channel).command("village deadline", { hours: 0 });
  skip(48 * HOUR);
  await polls();
  expect(unasked()).toHaveLength(DICE_AND_BOARD);
});

test("a week restored on another server keeps its votes, and its clock starts afresh there", async () => {
  const { gm, discord, skip, unasked, channel, polls } = await playByPost();
  const file = await exported(gm);
  await gm.in(channel).command("village end");
  const elsewhere = seat(discord.addGuild("Elsewhere"));
  skip(100 * HOUR);
  await (await restore(elsewhere.gm, file)).next();
  await polls();
  const board = await elsewhere.gm.command("village board");
  expect(titleOf(board)).toBe("Winter Village: week 1 of 12");
  expect(board.text).toContain("**Edda** → Food");
  expect(board.text).toContain("resolves itself");
  expect(unasked()).toEqual([]);
});

test("after a restore, and after undoing it, the week has its full time and then resolves", async () => {
  const { gm, channel, skip, roll, after } = await playByPost();
  const here = gm.in(channel);
  const file = await exported(here);
  skip(10 * HOUR);
  await (await restore(here, file)).next();
  expect(await after(17)).toBeUndefined();
  expect((await after(2)).pinged).toHaveLength(3);

  await here.press(await here.command("undo"), /^Undo/);
  expect(await after(17)).toBeUndefined();
  roll(...WEEK);
  expect(titleOf(await after(7))).toBe("Winter Village: week 2 of 12");
});
