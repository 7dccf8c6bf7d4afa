import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { startBot } from "../../src/bot/start.ts";
import { readConfig } from "../../src/config.ts";
import { createLog } from "../../src/log.ts";
import { StandIn } from "../../src/sandbox/discord/stand-in.ts";
import { holdChores } from "../support/polls.ts";
import { openTable } from "../support/table.ts";
import { EDDA, stored } from "./host.ts";

const DAY = 86_400_000;

/** Edda's server, and another that keeps the bot throughout. */
async function twoServers(settings = {}) {
  const table = await openTable(settings);
  const zoe = table.discord.addGuild("Marshedge").addMember("Zoe");
  await table.ana.command("character add", EDDA);
  await zoe.command("character add", { ...EDDA, name: "Wynn" });
  const names = () => stored(table.databasePath, "select name from characters order by name");
  return {
    ...table,
    names,
    /** The bot has heard all that Discord sent before it answers this. */
    heard: () => zoe.command("inbox"),
    async namesAfter(days) {
      await zoe.command("inbox");
      await table.restart(() => table.skip(days * DAY));
      return names();
    },
  };
}

test("a server that removes the bot is erased after 30 days, and no other", async () => {
  const { guild, ana, namesAfter, restart, databasePath } = await twoServers();
  guild.kickBot();
  expect(await namesAfter(29.9)).toEqual(["Edda", "Wynn"]);
  expect(await namesAfter(0.1)).toEqual(["Wynn"]);
  await restart();
  for (const trace of ["Edda", ana.id, guild.id]) expect(readFileSync(databasePath).includes(trace)).toBe(false);
});

test("the erasure needs no restart", async () => {
  holdChores();
  const { guild, heard, skip, names } = await twoServers();
  guild.kickBot();
  await heard();
  skip(30 * DAY);
  vi.advanceTimersByTime(10 * 60_000);
  expect(names()).toEqual(["Wynn"]);
});

test("a removal while the bot was off counts from when it finds out", async () => {
  const { guild, namesAfter, restart, skip } = await twoServers();
  await restart(() => {
    guild.kickBot();
    skip(100 * DAY);
  });
  expect(await namesAfter(29)).toEqual(["Edda", "Wynn"]);
  expect(await namesAfter(1)).toEqual(["Wynn"]);
});

test("inviting the bot back stops the clock, and a second removal starts it afresh", async () => {
  const { guild, namesAfter } = await twoServers();
  guild.kickBot();
  await namesAfter(20);
  guild.inviteBot();
  guild.kickBot();
  expect(await namesAfter(20)).toEqual(["Edda", "Wynn"]);
});

test("an invitation back while the bot was off saves the server", async () => {
  const { guild, heard, restart, skip, names } = await twoServers();
  guild.kickBot();
  await heard();
  await restart(() => {
    guild.inviteBot();
    skip(100 * DAY);
  });
  expect(names()).toEqual(["Edda", "Wynn"]);
});

test("an outage never starts the clock", async () => {
  const { guild, namesAfter, databasePath } = await twoServers();
  guild.beginOutage();
  expect(await namesAfter(100)).toEqual(["Edda", "Wynn"]);
  expect(stored(databasePath, "select left_at from servers")).toEqual([null, null]);
});

test("one shard's list of servers says nothing about another's", async () => {
  const { guild, namesAfter, databasePath } = await twoServers({ env: { SHARD_COUNT: "2" } });
  guild.kickBot();
  await namesAfter(1);
  expect(stored(databasePath, "select guild_id from servers where left_at is not null")).toEqual([guild.id]);
  expect(await namesAfter(29)).toEqual(["Wynn"]);
});

test("another bot's token neither starts the clock nor acts on it", async () => {
  const { guild, heard, restart, databasePath } = await twoServers();
  guild.kickBot();
  await heard();
  await restart(async () => {
    const now = () => Date.now() + 100 * DAY;
    const other = await StandIn.start({ applicationId: "700000000000000002", token: "another.token", now });
    const config = readConfig({
      DISCORD_TOKEN: other.token,
      DISCORD_API_URL: other.apiUrl,
      DATABASE_PATH: databasePath,
    });
    await (await startBot(config, createLog({ ...config, logLevel: "silent" }), { now })).stop();
    await other.close();
  });
  expect(stored(databasePath, "select count(*) from campaigns")).toEqual([2]);
  expect(stored(databasePath, "select guild_id from servers where left_at is not null")).toEqual([guild.id]);
});
