import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { createClient } from "../../src/bot/client.ts";
import { openTable, unaskedIn } from "../support/table.ts";
import { EDDA, openHost, PATIENCE, tableWithEdda } from "./host.ts";

test.each([
  ["a 429", (faults) => faults.fail("callback", 429, { times: 2 })],
  ["a 502", (faults) => faults.fail("callback", 502, { times: 3 })],
  ["a reset connection", (faults) => faults.fail("callback", "reset")],
  ["a lost receipt", (faults) => faults.fail("callback", 502, { after: true })],
  ["a double delivery", (faults) => faults.deliverTwice()],
  ["a dropped gateway", (faults) => faults.dropGateway()],
])("through %s, an action is done once and answered", async (_, trouble) => {
  const { discord, earn, gold } = await tableWithEdda();
  trouble(discord.faults);
  expect((await earn()).message.field("Gold")).toBe("110 gp");
  expect((await earn()).message.field("Gold")).toBe("120 gp");
  expect(gold()).toBe(120);
});

test.each([
  ["lost", (faults) => faults.fail("callback", 500, { times: 4 })],
  ["late", (faults) => faults.delay("callback", 3200, { times: 3 })],
])("when the answer is %s, the action stands and the channel is told not to repeat it", async (_, trouble) => {
  const { discord, earn, gold, guild, ana } = await tableWithEdda();
  trouble(discord.faults);
  await expect(earn()).rejects.toThrow("did not respond in time");
  const posted = await discord.until(() => unaskedIn(guild.channel)[0]);
  expect(posted.content).toMatch(/lost my answer to Ana, but it went through/);
  expect(posted.field("Gold")).toBe("110 gp");
  expect(gold()).toBe(110);
  expect((await ana.command("chronicle")).text).toContain("100 gp → 110 gp");
});

test("a lost answer still pings whoever play has come to wait on", async () => {
  const { discord, guild, gm, ana, roll } = await tableWithEdda();
  roll(6, 6);
  discord.faults.fail("callback", 500, { times: 4 });
  await expect(gm.command("season spring", { roller: ana })).rejects.toThrow("did not respond in time");
  const posted = await discord.until(() => unaskedIn(guild.channel)[0]);
  expect(posted.pinged).toEqual([ana.id]);
  expect((await ana.press(posted, /^Trade/)).type).toBe("update");
});

test("a lost answer that waits on the odds is posted with them", async () => {
  const { discord, guild, gm, ana } = await tableWithEdda();
  discord.faults.fail("callback", 500, { times: 8 });
  await expect(gm.command("village start")).rejects.toThrow("did not respond in time");
  await discord.until(() => unaskedIn(guild.channel)[0]?.text.match(/went through.*Chance of winning/s));

  await expect(ana.command("village skills", { caster: 3 })).rejects.toThrow("did not respond in time");
  await discord.until(() => unaskedIn(guild.channel)[1]?.text.match(/went through.*Chance of winning/s));
  expect(unaskedIn(guild.channel)[2].buttons.map(({ label }) => label)).toContainEqual(expect.stringMatching(/^Allow/));
});

test("a lost private answer is not posted", async () => {
  const { discord, guild, gm } = await tableWithEdda();
  const preferences = await gm.command("preferences");
  discord.faults.fail("callback", 500, { times: 8 });
  await Promise.allSettled([gm.command("steading threat", { name: "Wolves" }), gm.press(preferences, /ping/i)]);
  expect((await gm.command("steading threat")).text).toContain("Wolves");
  expect(unaskedIn(guild.channel)).toEqual([]);
});

test("slow work still arrives when the receipt for its first response is lost", async () => {
  const { discord, gm } = await tableWithEdda();
  discord.faults.fail("callback", 502, { after: true });
  expect((await gm.command("campaign export")).message.files).toHaveLength(1);
});

test("an action that timed out while the gateway was down is not carried out when it comes back", async () => {
  const { discord, earn, gold, skip } = await tableWithEdda();
  discord.faults.dropGateway();
  const lapsed = earn();
  skip(5000);
  await expect(lapsed).rejects.toThrow("did not respond in time");
  expect((await earn()).message.field("Gold")).toBe("110 gp");
  expect(gold()).toBe(110);
});

test("a GM who acts while the bot is still waiting for its servers is answered, as a GM", async () => {
  const { restart, discord, gm } = await openTable({ standIn: { answerWithin: 30_000 } });
  let early: Promise<{ text: string }>;
  await restart(() => {
    discord.addGuild("Marshedge").beginOutage();
    early = discord.ready().then(() => gm.command("winter begin"));
  });
  expect((await early).text).toMatch(/Winter 1/);
});

test("a bot whose clock is an hour ahead of Discord's still answers", async () => {
  const { start, ana } = await openHost({ now: () => Date.now() - 3_600_000 });
  await start();
  await sleep(1000);
  expect((await ana.command("character add", EDDA)).text).toContain("Edda");
});

test("a user past the limit is told to wait, and others are not", async () => {
  const { earn, gold, ben, skip } = await tableWithEdda({ env: { ACTIONS_PER_MINUTE: "3" } });
  await earn();
  await earn();
  skip(45_000);
  const refused = await earn();
  expect(refused.text).toMatch(/more than 3 actions in a minute\. Try again in \d+ s/);
  expect(refused.private).toBe(true);
  expect(gold()).toBe(120);
  expect((await ben.command("inbox")).text).not.toContain("Try again");
  skip(15_000);
  expect((await earn()).message.field("Gold")).toBe("130 gp");
});

test("a restart creates no commands, and outlives a refusal to register them", async () => {
  const { discord, restart, errors, earn } = await tableWithEdda();
  const before = discord.commands.map(({ id }) => id);
  await restart();
  expect(discord.commands.map(({ id }) => id)).toEqual(before);
  await restart(() => discord.faults.fail("putCommands", 500, { times: 4 }));
  expect(errors.splice(0)).toEqual([expect.stringContaining("Could not register the commands")]);
  expect((await earn()).message.field("Gold")).toBe("110 gp");
});

test("a thread that was archived when the bot started still belongs to its category's campaign", async () => {
  const { guild, gm, ana, restart } = await openTable();
  const category = guild.addCategory("North");
  const channel = guild.addChannel("play", { category });
  const thread = guild.addThread(channel);
  await gm.command("campaign new", { name: "The North", channel: category });
  await ana.in(channel).command("character add", EDDA);
  await restart(() => thread.archive());
  // Discord does not always say that a thread has reopened before it delivers what was typed there.
  thread.archived = false;
  expect((await ana.in(thread).command("character gold", { amount: 1 })).message.field("Gold")).toBe("101 gp");
});

test("discord.js remembers no user or member but the bot", async () => {
  const { discord, guild, ana, ben } = await openTable();
  const client = createClient({ apiUrl: discord.apiUrl });
  onTestFinished(() => client.destroy());
  await Promise.all([once(client, "clientReady"), client.login(discord.token)]);
  const seen = [];
  client.on("interactionCreate", ({ user }) => seen.push(user.id));
  for (const player of [ana, ben]) await player.command("inbox");
  await expect.poll(() => seen, PATIENCE).toEqual([ana.id, ben.id]);
  expect([...client.users.cache.keys()]).toEqual([discord.applicationId]);
  expect([...client.guilds.cache.get(guild.id).members.cache.keys()]).toEqual([discord.applicationId]);
});
