import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { InteractionRest, KEEP_WARM_MS } from "../../src/bot/interaction-rest.ts";
import { openTable as openTinyTable } from "../sandbox/tiny-bot.ts";
import { loopbackCertificate } from "../support/certificate.ts";
import { holdChores } from "../support/polls.ts";
import { openTable, unaskedIn } from "../support/table.ts";
import { EDDA, openHost, PATIENCE, stored, tableWithEdda } from "./host.ts";

const HOUR = 3_600_000;

/** An interaction that nothing has answered, and a client to answer it with. */
async function unanswered() {
  const { discord, ana, intercept } = await openTinyTable();
  const rest = new InteractionRest({ api: discord.apiUrl });
  onTestFinished(() => rest.close());
  const { id, token } = await intercept(() => ana.command("go"));
  const to = { id, token, application_id: discord.applicationId };
  const respond = (settings = {}) => rest.respond(to, { type: 4, data: { content: "Done" } }, undefined, settings);
  return { discord, ana, rest, to, respond };
}

test("the bot asks Discord for something every two minutes, so that its connection never lies idle", async () => {
  holdChores();
  const { discord } = await openTable();
  await expect.poll(() => discord.requests.findGateway, PATIENCE).toBe(1);
  vi.advanceTimersByTime(KEEP_WARM_MS);
  await expect.poll(() => discord.requests.findGateway, PATIENCE).toBe(2);
});

test("an hour of such requests, and the answer after them, all go by one connection", async () => {
  const { discord, rest, respond } = await unanswered();
  const before = discord.connectionsOpened;
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  for (let waited = 0; waited < HOUR; waited += KEEP_WARM_MS) {
    await rest.keepWarm();
    await vi.advanceTimersByTimeAsync(KEEP_WARM_MS);
  }
  await respond();
  expect(discord.connectionsOpened - before).toBe(1);
});

test.each(["forgotten", "closed"])("over a %s connection, an action is answered, once", async (death) => {
  const { discord, guild, earn, databasePath } = await tableWithEdda();
  // Several at once leave several connections, all of which die.
  await Promise.all([earn(), earn(), earn()]);
  const shown = guild.channel.messages.length;
  discord.faults.killConnections(death);
  expect((await earn()).message.field("Gold")).toBe("140 gp");
  expect((await earn()).message.field("Gold")).toBe("150 gp");
  expect(stored(databasePath, "select gold from characters")).toEqual([150]);
  expect([guild.channel.messages.length - shown, unaskedIn(guild.channel)]).toEqual([2, []]);
});

test("keeping warm finds a dead connection before a player does", async () => {
  const { discord, rest, respond } = await unanswered();
  await rest.keepWarm();
  discord.faults.killConnections("forgotten");
  await rest.keepWarm();
  await respond();
  expect(discord.requests.findGateway).toBe(2);
});

test("a response whose receipt is late counts as delivered, and its message is still found", async () => {
  const { discord, ana, respond } = await unanswered();
  discord.faults.delay("callback", 60_000, { after: true });
  expect(await respond({ wantsId: true })).toBe(ana.messages[0].id);
  expect([ana.messages.length, discord.excused.map(({ code }) => code)]).toEqual([1, [40060]]);
});

test("a receipt names the message without a second request", async () => {
  const { discord, ana, respond } = await unanswered();
  expect(await respond({ wantsId: true })).toBe(ana.messages[0].id);
  expect(discord.requests.getReply).toBeUndefined();
});

test("a refusal is not sent again, and a socket that always fails is given up on", async () => {
  const { discord, respond } = await unanswered();
  discord.faults.fail("callback", 403);
  await expect(respond()).rejects.toMatchObject({ status: 403 });
  expect(discord.requests.callback).toBe(1);
  discord.faults.fail("callback", "reset", { times: 100 });
  await expect(respond()).rejects.toMatchObject({ code: "ECONNRESET" });
});

test("edits and follow-ups are not held to the global fifty a second", async () => {
  const { rest, to, respond } = await unanswered();
  await respond();
  const held = vi.fn();
  rest.on("rateLimited", held);
  // While the clock stands still, a limit would never lift.
  const now = vi.spyOn(Date, "now").mockReturnValue(Date.now());
  onTestFinished(() => now.mockRestore());
  const route = `/webhooks/${to.application_id}/${to.token}/messages/@original`;
  for (let edit = 0; edit < 60; edit++) await rest.patch(route, { auth: false, body: { content: `${edit}` } });
  expect(held).not.toHaveBeenCalled();
});

test("the built bot plays with a distant Discord behind TLS", async () => {
  const tls = await loopbackCertificate();
  const { start, discord, folder, ana } = await openHost({ tls, roundTrip: () => 60 });
  writeFileSync(join(folder, "discord.pem"), tls.cert);
  await start({ NODE_EXTRA_CA_CERTS: "discord.pem" });
  const { text, ms } = await ana.command("character add", EDDA);
  expect([discord.apiUrl, text]).toEqual([expect.stringMatching(/^https:/), expect.stringContaining("Edda")]);
  expect(ms).toBeGreaterThanOrEqual(60);
});
