import { join } from "node:path";
import { expect, test } from "vitest";
import { claimShards } from "../../src/db/shards.ts";
import { emptyStore } from "../support/database.ts";
import { EDDA, expectRefusal, openHost, stored } from "./host.ts";

async function twoServers(settings = {}) {
  const host = await openHost(settings);
  const zoe = host.discord.addGuild("Marshedge").addMember("Zoe");
  const shard = (id) => ({ SHARD_IDS: `${id}`, SHARD_COUNT: "2", DATABASE_PATH: join(host.folder, `${id}.db`) });
  const playBoth = async () => {
    await host.ana.command("character add", EDDA);
    await zoe.command("character add", { name: "Wynn", level: 1, gold: 7 });
  };
  const namesIn = (id) => stored(shard(id).DATABASE_PATH, "select name from characters");
  return { ...host, zoe, shard, playBoth, namesIn };
}

test("one process runs as many shards as Discord recommends", async () => {
  const { start, discord, playBoth, databasePath } = await twoServers({ shards: 2 });
  await start();
  expect(discord.connectedShards).toEqual([0, 1]);
  await playBoth();
  expect(stored(databasePath, "select name from characters order by name")).toEqual(["Edda", "Wynn"]);
});

test("two processes each keep their own shard's servers, and refuse each other's database", async () => {
  const { start, run, shard, playBoth, namesIn } = await twoServers();
  const bots = await Promise.all([start(shard(0)), start(shard(1))]);
  await playBoth();
  expect([namesIn(0), namesIn(1)]).toEqual([["Edda"], ["Wynn"]]);
  await Promise.all(bots.map((bot) => bot.end()));
  const { DATABASE_PATH } = shard(0);
  expectRefusal(await run([], { ...shard(1), DATABASE_PATH }), /This one is for SHARD_IDS=0 and SHARD_COUNT=2/);
  expectRefusal(await run([], { DATABASE_PATH }), /another database keeps/);
});

test("one database is split for two processes, and play goes on", async () => {
  const { start, run, shard, playBoth, namesIn, ana, zoe, databasePath } = await twoServers();
  const split = (id) => run(["split", `${id}.db`], { ...shard(id), DATABASE_PATH: databasePath });
  const bot = await start();
  await playBoth();
  expectRefusal(await split(0), /already running/);
  await bot.end();
  expectRefusal(await run([], { ...shard(0), DATABASE_PATH: databasePath }), /would strand 1 of/);

  for (const id of [0, 1]) expect((await split(id)).out).toContain("Copied 1 of 2 servers");
  expect([namesIn(0), namesIn(1)]).toEqual([["Edda"], ["Wynn"]]);
  await Promise.all([start(shard(0)), start(shard(1))]);
  expect((await ana.command("character gold", { amount: 1 })).message.field("Gold")).toBe("101 gp");
  expect((await zoe.command("character gold", { amount: 1 })).message.field("Gold")).toBe("8 gp");
});

// The database holds one server, which is on shard 2 of 4, and so on shard 0 of 2 and shard 2 of 3.
test.each([
  [{ ids: [0, 2], count: 4 }, undefined],
  [{ ids: [2], count: 4 }, undefined],
  [{ ids: [0], count: 4 }, /would strand 1/],
  [{ ids: [1, 2], count: 4 }, /another database keeps/],
  [{ ids: [2], count: 3 }, /another database keeps/],
])("a database for shard 0 of 2, started as %j, objects with %s", (share, objection) => {
  const { db, campaigns } = emptyStore();
  claimShards(db, { ids: [0], count: 2 });
  campaigns.playedIn(String(2n << 22n), []);
  const claiming = expect(() => claimShards(db, share));
  if (objection) claiming.toThrow(objection);
  else claiming.not.toThrow();
});
