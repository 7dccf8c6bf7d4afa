import { expect, onTestFinished, test, vi } from "vitest";
import { startBot } from "../../src/bot/start.ts";
import { readConfig } from "../../src/config.ts";
import { createLog } from "../../src/log.ts";
import { holdChores } from "../support/polls.ts";
import { openTable } from "../support/table.ts";
import { EDDA, openHost, PATIENCE, stored } from "./host.ts";

const DAY = 86_400_000;

test("the first of three shards is answered while the last is still kept out", async () => {
  const { discord, launch, ana, gm } = await openHost({ shards: 3 });
  const release = discord.faults.holdShard(2);
  const bot = launch();
  await discord.until(() => discord.connectedShards.includes(0) && discord.commands.length > 0);
  expect((await ana.command("character add", EDDA)).text).toContain("Edda");
  expect((await gm.command("winter begin")).text).toContain("Winter 1");
  expect(bot.printed.out).not.toContain('"Ready"');
  release();
  await bot.says('"Ready"');
});

test("a server that removed the bot during an outage is erased on time after a fresh login", async () => {
  holdChores();
  const { discord, guild, ana, skip, databasePath } = await openTable();
  const zoe = discord.addGuild("Marshedge").addMember("Zoe");
  await ana.command("character add", EDDA);
  // discord.js leaves five seconds between logins.
  const realNow = Date.now;
  const now = vi.spyOn(Date, "now").mockImplementation(() => realNow() + 6000);
  onTestFinished(() => now.mockRestore());

  discord.faults.closeGateway(4009);
  guild.kickBot();
  await discord.ready();
  await zoe.command("inbox");
  skip(30 * DAY);
  vi.advanceTimersByTime(10 * 60_000);
  expect(stored(databasePath, "select name from characters")).toEqual([]);
});

test("Ready is logged only once the commands are registered", async () => {
  holdChores();
  const { discord, databasePath } = await openHost();
  const { token, apiUrl } = discord;
  const config = readConfig({ DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, DATABASE_PATH: databasePath });
  const logged = [];
  discord.faults.fail("putCommands", 500, { times: 4 });
  const bot = await startBot(config, createLog(config, { write: (line) => logged.push(JSON.parse(line).msg) }));
  onTestFinished(bot.stop);
  expect(logged).toContain("Could not register the commands, and will try again");
  expect(logged).not.toContain("Ready");
  vi.advanceTimersByTime(60_000);
  await expect.poll(() => logged, PATIENCE).toContain("Ready");
});

test("an interaction that cannot be read is told so, and the bot plays on", async () => {
  const { start, discord, ana } = await openHost();
  const bot = await start();
  const garbles = [
    (it) => delete it.member,
    (it) => delete it.member.roles,
    (it) => delete it.data,
    (it) => delete it.app_permissions,
    (it) => Object.assign(it.data, { options: 7 }),
  ];
  for (const garble of garbles) {
    discord.faults.garble(garble);
    const sorry = { private: true, text: expect.stringContaining("nothing was saved") };
    expect(await ana.command("character add", EDDA), `${garble}`).toMatchObject(sorry);
  }
  discord.faults.garble((it) => delete it.guild_id);
  expect((await ana.command("help")).text).toContain("in servers only");
  discord.faults.garble((it) => delete it.member);
  expect((await ana.autocomplete("character sheet", "character")).choices).toEqual([]);

  // Only discord.js reads this one.
  discord.faults.garble((it) => delete it.entitlements);
  expect((await ana.command("character add", EDDA)).text).toContain("Edda");
  expect((await bot.end()).code).toBe(0);
});
