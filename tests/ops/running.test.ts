import { utimesSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { EDDA, expectRefusal, openHost, PATIENCE, stored } from "./host.ts";

test.each([
  [4004, /\(4004 AuthenticationFailed\)\. Reset the token/],
  [4011, /\(4011 ShardingRequired\)\. The bot needs more shards/],
  [4014, /\(4014 DisallowedIntents\)/],
])("the gateway closing with %i ends the bot with the cause", async (code, words) => {
  const { start, discord } = await openHost();
  const bot = await start();
  discord.faults.closeGateway(code);
  expectRefusal(await bot.ended, words);
});

test("SIGTERM finishes an export on its worker thread, and an answer that Discord is slow to take", async () => {
  const { start, discord, gm, ana } = await openHost();
  const bot = await start();
  await ana.command("character add", EDDA);
  discord.faults.delay("callback", 1000, { times: 2 });
  const answers = Promise.all([gm.command("campaign export"), ana.command("character gold", { amount: 5 })]);
  await expect.poll(() => discord.requests.callback, PATIENCE).toBe(3);
  bot.end("SIGTERM");
  const ended = bot.end("SIGINT");
  const [exported, paid] = await answers;
  expect(exported.message.files).toHaveLength(1);
  expect(paid.message.field("Gold")).toBe("105 gp");
  expect(await ended).toMatchObject({ code: 0, err: "" });
});

test("SIGTERM does not wait for ever on a Discord that hangs", async () => {
  const { start, discord, ana, databasePath } = await openHost();
  const bot = await start();
  discord.faults.delay("callback", 600_000, { after: true });
  await ana.command("character add", EDDA);
  expect(await bot.end()).toMatchObject({ code: 0, err: "" });
  expect(stored(databasePath, "select name from characters")).toEqual(["Edda"]);
});

test("SIGTERM ends a bot that is still starting", async () => {
  const { launch, discord } = await openHost();
  discord.faults.delay("getGateway", 600_000);
  const bot = launch();
  await expect.poll(() => discord.requests.getGateway, PATIENCE).toBe(1);
  expect(await bot.end()).toMatchObject({ code: 0, err: "" });
});

test("a second bot on the same database is refused, and the first plays on", async () => {
  const { start, run, ana } = await openHost();
  await start();
  expectRefusal(await run(), /^Another Overwinter is already running/);
  expect((await ana.command("character add", EDDA)).text).toContain("Edda");
});

test("the health check passes only while the gateway is up", async () => {
  const { start, run, discord } = await openHost();
  const health = async () => (await run(["health"], { DISCORD_TOKEN: "" })).code;
  expect(await health()).toBe(1);
  const first = await start();
  expect(await health()).toBe(0);
  await first.end();
  expect(await health()).toBe(1);

  const second = await start();
  await discord.close();
  await second.says("Disconnected from Discord");
  expect(await health()).toBe(1);
  await sleep(1200);
  const { code, out } = await second.end();
  expect(out.match(/Disconnected from Discord/g)).toHaveLength(1);
  expect(code).toBe(0);
});

test("the health check fails once a killed bot has been silent for a minute", async () => {
  const { start, run, databasePath } = await openHost();
  await (await start()).end("SIGKILL");
  const then = new Date(Date.now() - 60_000);
  utimesSync(`${databasePath}-pulse`, then, then);
  expectRefusal(await run(["health"]), /not connected/);
});

test("no token reaches the log, at any level, whatever fails", async () => {
  const { start, discord, ana } = await openHost();
  const bot = await start({ LOG_LEVEL: "trace" });
  discord.faults.fail("callback", 500, { times: 4, after: true });
  await ana.command("character add", EDDA);
  await bot.says("/interactions/");
  const { out, err } = await bot.end();
  for (const secret of [discord.token, "aW50ZXJhY3Rpb24", "Edda"]) expect(out + err).not.toContain(secret);
});
