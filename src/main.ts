#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import dotenv from "dotenv";
import { databasePathIn, readConfig, shareIn, type Variables } from "./config.ts";
import { SetupError } from "./setup-error.ts";

const USAGE = `Overwinter runs a tabletop campaign's seasons on Discord.

  overwinter                  Run the bot. It needs DISCORD_TOKEN.
  overwinter demo [--port N]  Play in a browser, with no account.
  overwinter backup FILE      Copy the database, even while the bot runs.
  overwinter split FILE       Copy only the servers of SHARD_IDS and SHARD_COUNT.
  overwinter health           Exit 0 only if the bot is connected and can save.
  overwinter --version

Settings come from the environment, or from .env in this folder.`;

const OPTIONS = {
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
  port: { type: "string" },
} as const;

function environment(): Variables {
  dotenv.config({ quiet: true });
  return process.env;
}

// Each command imports only what it uses, so that the health check does not load discord.js.
async function start(variables: Variables, now = Date.now) {
  const config = readConfig(variables);
  const [{ startBot }, { createLog }] = await Promise.all([import("./bot/start.ts"), import("./log.ts")]);
  const log = createLog(config);
  // discord.js throws where nothing can catch it if Discord sends what it cannot read. No write is left half done.
  process.on("unhandledRejection", (error) => log.error({ err: error }, "An error went unhandled"));
  return startBot(config, log, { now });
}

/** Stops in good order when asked to. Idle threads and discord.js's timers are not waited for. */
function stopOnSignal(running: { stop(): Promise<void> }): void {
  const asked = new Promise((resolve) => {
    // npm passes on a Ctrl+C that the terminal has already sent, so a signal may come twice.
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, resolve);
  });
  asked.then(running.stop).then(() => process.exit());
}

async function serve(): Promise<void> {
  const starting = start(environment());
  // A start that is waiting on Discord is cut short. Every write is a transaction, so nothing is left half done.
  stopOnSignal({ stop: async () => (await Promise.race([starting, sleep(1000)]))?.stop() });
  const bot = await starting;
  const cause = await bot.cutOff;
  await bot.stop();
  throw cause;
}

async function demo(port = "0"): Promise<void> {
  if (!/^\d+$/.test(port) || Number(port) > 65_535) throw new SetupError("--port takes a number up to 65535.");
  const { runDemo } = await import("./sandbox/demo.ts");
  const running = await runDemo(
    ({ token, apiUrl, databasePath, now }) =>
      start({ DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, DATABASE_PATH: databasePath, LOG_LEVEL: "warn" }, now),
    { port: Number(port) },
  ).catch((error: NodeJS.ErrnoException) => {
    if (error.syscall !== "listen") throw error;
    throw new SetupError(`Port ${port} cannot be used (${error.code}). Leave out --port to take a free one.`);
  });
  stopOnSignal(running);
  console.log(`Open ${running.url} to play. Ctrl+C ends the demo, and nothing is kept.`);
}

async function backup(file: string): Promise<void> {
  const { backUp } = await import("./db/backup.ts");
  const path = databasePathIn(environment());
  backUp(path, file);
  console.log(`Copied ${path} to ${file}.`);
}

async function split(file: string): Promise<void> {
  const { splitOff } = await import("./db/split.ts");
  const variables = environment();
  const share = shareIn(variables);
  if (!share) throw new SetupError("Set SHARD_IDS and SHARD_COUNT to the shards that the new file is for.");
  const { kept, of } = splitOff(databasePathIn(variables), file, share);
  console.log(`Copied ${kept} of ${of} servers to ${file}.`);
}

async function health(): Promise<void> {
  const { hasPulse } = await import("./bot/pulse.ts");
  if (!hasPulse(databasePathIn(environment()))) {
    throw new SetupError("The bot is not connected to Discord, or cannot write its database. Its log says which.");
  }
  console.log("The bot is connected to Discord, and can write its database.");
}

function version(): string {
  return JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")).version;
}

function readArguments() {
  try {
    return parseArgs({ options: OPTIONS, allowPositionals: true });
  } catch {
    throw new SetupError(USAGE);
  }
}

function run(): Promise<void> | void {
  const { values, positionals } = readArguments();
  const [command, file, ...extra] = positionals;
  if (values.help) return console.log(USAGE);
  if (values.version) return console.log(version());
  if (command === "demo" && !file) return demo(values.port);
  if (values.port === undefined) {
    if (command === undefined) return serve();
    if (command === "backup" && file && extra.length === 0) return backup(file);
    if (command === "split" && file && extra.length === 0) return split(file);
    if (command === "health" && !file) return health();
  }
  throw new SetupError(USAGE);
}

try {
  await run();
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exit(1);
}
