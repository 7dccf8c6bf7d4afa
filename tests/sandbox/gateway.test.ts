import { once } from "node:events";
import { Events } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { StandIn } from "../../src/sandbox/discord/stand-in.ts";
import { connectBot, openTable, times, tinyClient } from "./tiny-bot.ts";

async function start(guildCount) {
  const discord = await StandIn.start();
  onTestFinished(() => discord.close());
  return { discord, guilds: times(guildCount, (name) => discord.addGuild(name)) };
}

async function identify(discord, { version = 10, ...given } = {}) {
  const socket = new WebSocket(`ws://${new URL(discord.apiUrl).host}/?v=${version}`);
  await once(socket, "open");
  socket.send(JSON.stringify({ op: 2, d: { token: discord.token, intents: 1, ...given } }));
  return socket;
}

test.each([
  [{ token: "wrong" }, 1, 4004],
  [{ intents: "all" }, 1, 4002],
  [{ shard: [2, 2] }, 1, 4010],
  [{}, 2501, 4011],
  [{ version: 6 }, 1, 4012],
  [{ intents: 32768 }, 1, 4014],
])("identifying with %j among %i servers is closed with %i", async (given, guildCount, code) => {
  const { discord } = await start(guildCount);
  const [closedWith] = await once(await identify(discord, given), "close");
  expect(closedWith).toBe(code);
});

test("a wrong token fails the login, which is no violation", async () => {
  const { discord } = await start(1);
  await expect(tinyClient(discord).login("wrong")).rejects.toMatchObject({ code: "TokenInvalid" });
  expect([discord.excused[0].status, discord.violations]).toEqual([401, []]);
});

test("each server is served by the shard that Discord's formula gives", async () => {
  const { discord, guilds } = await start(4);
  for (const shard of [0, 1]) {
    const bot = await connectBot(discord, { shards: [shard], shardCount: 2 });
    onTestFinished(() => bot.client.destroy());
    bot.handle = (it) => it.reply(`${shard} of ${bot.client.guilds.cache.size} servers`);
  }
  await discord.ready();
  expect(guilds.map(({ id }) => (BigInt(id) >> 22n) % 2n)).toEqual([0n, 1n, 0n, 1n]);
  const answers = await Promise.all(guilds.map((guild) => guild.addMember("Ana").command("go")));
  expect(answers.map(({ text }) => text)).toEqual([0, 1, 0, 1].map((shard) => `${shard} of 2 servers`));
});

test.each([
  ["beginOutage", Events.GuildUnavailable, "endOutage", Events.GuildAvailable],
  ["kickBot", Events.GuildDelete, "inviteBot", Events.GuildCreate],
])("%s emits %s, and %s emits %s", async (leave, left, comeBack, cameBack) => {
  const { guild, ana, bot } = await openTable();
  await Promise.all([once(bot.client, left), guild[leave]()]);
  await Promise.all([once(bot.client, cameBack), guild[comeBack]()]);
  expect((await ana.command("go")).text).toBe("Done");
});

test("after a fatal close the bot is offline", async () => {
  const { discord, ana, bot } = await openTable();
  discord.faults.closeGateway(4004);
  const [{ code }] = await once(bot.client, Events.ShardDisconnect);
  expect(code).toBe(4004);
  await expect(ana.command("go")).rejects.toThrow("the bot is offline");
});

test("when the bot dies, the action in flight and the next both fail, and neither is a violation", async () => {
  const { discord, ana, bot } = await openTable({ answerWithin: 600_000 });
  await bot.client.destroy();
  await discord.offline();
  const socket = await identify(discord);
  await discord.ready();
  const inFlight = ana.command("go");
  socket.terminate();
  await expect(inFlight).rejects.toThrow("went offline");
  await expect(ana.command("go")).rejects.toThrow("the bot is offline");
  expect(discord.violations).toEqual([]);
});
