import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { PermissionsBitField } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { StandIn } from "../../src/sandbox/discord/stand-in.ts";
import { expectRefusal, openHost } from "./host.ts";

test("--help and --version need no settings", async () => {
  const { run } = await openHost();
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(await run(["--version"], { DISCORD_TOKEN: "" })).toEqual({ code: 0, out: `${version}\n`, err: "" });
  expect((await run(["--help"], { DISCORD_TOKEN: "" })).out).toContain("overwinter backup FILE");
});

test.each(["start", "backup", "demo now", "--port 80", "--nonsense"])("`%s` gets the usage", async (typed) => {
  const { run, discord } = await openHost();
  const { code, err } = await run(typed.split(" "));
  expect(err).toContain("overwinter backup FILE");
  expect(code).toBe(1);
  expect(discord.requests).toEqual({});
});

test.each([
  [{ DISCORD_TOKEN: " " }, /^DISCORD_TOKEN is not set/],
  [{ DISCORD_TOKEN: "two words" }, /^DISCORD_TOKEN holds a space/],
  [{ DISCORD_TOKEN: "an.old.token" }, /^Discord rejected the token\. Reset/],
  [{ LOG_LEVEL: "loud" }, /^LOG_LEVEL must be one of/],
  [{ ACTIONS_PER_MINUTE: "0" }, /^ACTIONS_PER_MINUTE must be a whole number/],
  [{ SHARD_IDS: "0" }, /^SHARD_IDS needs a SHARD_COUNT/],
  [{ SHARD_IDS: "2", SHARD_COUNT: "2" }, /^SHARD_IDS needs a SHARD_COUNT/],
  [{ DATABASE_PATH: "data/" }, /^Cannot open .*Check DATABASE_PATH/],
])("%o gives one plain line", async (settings, words) => {
  const { run, folder } = await openHost();
  mkdirSync(join(folder, "data"));
  const result = await run([], settings);
  expectRefusal(result, words);
  expect(result.out).toBe("");
});

test("a Discord that is not there gives one plain line", async () => {
  const { run } = await openHost();
  const gone = await StandIn.start();
  const { apiUrl } = gone;
  await gone.close();
  expectRefusal(await run([], { DISCORD_API_URL: apiUrl }), /^Could not connect to Discord \(.*ECONNREFUSED/);
});

test("a gateway that will not open gives one plain line", async () => {
  const { run } = await openHost();
  const server = createServer((_, response) => {
    const session_start_limit = { remaining: 1, max_concurrency: 1 };
    const gateway = { url: `ws://${address()}`, shards: 1, session_start_limit };
    response.setHeader("content-type", "application/json").end(JSON.stringify({ id: "1", ...gateway }));
  });
  const address = () => `127.0.0.1:${server.address().port}`;
  await once(server.on("upgrade", (_, socket) => socket.destroy()).listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  expectRefusal(await run([], { DISCORD_API_URL: `http://${address()}` }), /its gateway did not answer/);
});

test("a Discord that is down gives one plain line", async () => {
  const { run, discord } = await openHost();
  discord.faults.fail("getGateway", 503, { times: 4 });
  expectRefusal(await run(), /^Could not connect to Discord \(Service Unavailable\)/);
});

test("settings are read from .env", async () => {
  const { start, folder, discord, ana } = await openHost();
  writeFileSync(join(folder, ".env"), `DISCORD_TOKEN=Bot ${discord.token}\n`);
  await start({ DISCORD_TOKEN: undefined });
  expect((await ana.command("inbox")).private).toBe(true);
});

test("the invite link asks for the five permissions in use", async () => {
  const { start, discord } = await openHost();
  const link = new URL((await start()).printed.out.match(/"invite":"(.*?)"/)[1]).searchParams;
  expect(link.get("client_id")).toBe(discord.applicationId);
  expect(link.get("scope")).toBe("bot");
  expect(new PermissionsBitField(link.get("permissions")).toArray().sort()).toEqual([
    "AttachFiles",
    "EmbedLinks",
    "SendMessages",
    "SendMessagesInThreads",
    "ViewChannel",
  ]);
});

test("the demo takes nothing from .env or the environment", async () => {
  const { launch, folder, discord, databasePath } = await openHost();
  writeFileSync(join(folder, ".env"), "ACTIONS_PER_MINUTE=none\n");
  const demo = launch(["demo"], { ACTIONS_PER_MINUTE: undefined, SHARD_COUNT: "2" });
  await demo.says(/Open http/);
  expect((await fetch(demo.printed.out.match(/http\S+/)[0])).status).toBe(200);
  expect(await demo.end("SIGINT")).toMatchObject({ code: 0, err: "" });
  expect(discord.requests).toEqual({});
  expect(existsSync(databasePath)).toBe(false);
});

test("the demo says when its port is taken", async () => {
  const { run, discord } = await openHost();
  expectRefusal(await run(["demo", "--port", new URL(discord.apiUrl).port]), /cannot be used \(EADDRINUSE\)/);
});
