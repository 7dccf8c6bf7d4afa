import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished } from "vitest";
import { StandIn } from "../../src/sandbox/discord/stand-in.ts";
import { openTable, scratchFolder, seat } from "../support/table.ts";

const BUILT = [process.execPath, fileURLToPath(new URL("../../dist/main.js", import.meta.url))];
export const PATIENCE = { timeout: 30_000, interval: 20 };
export const EDDA = { name: "Edda", level: 3, gold: 100 };

/** The first column of each row that a query finds. */
export function stored(databasePath: string, query: string) {
  const client = new Sqlite(databasePath, { fileMustExist: true });
  try {
    return client.prepare(query).pluck().all();
  } finally {
    client.close();
  }
}

export async function tableWithEdda(settings = {}) {
  const table = await openTable(settings);
  await table.ana.command("character add", EDDA);
  return {
    ...table,
    earn: (who = table.ana) => who.command("character gold", { amount: 10 }),
    gold: () => stored(table.databasePath, "select gold from characters")[0],
  };
}

/** An operator's machine: a folder, a stand-in Discord, and the built program run there as a process of its own. */
export async function openHost({ program = BUILT, ...settings } = {}) {
  const discord = await StandIn.start(settings);
  const folder = scratchFolder();
  const databasePath = join(folder, "data", "overwinter.db");
  const variables = {
    PATH: process.env.PATH,
    NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE,
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_PATH: databasePath,
    ACTIONS_PER_MINUTE: "1000000",
  };
  const running = new Set<{ end(signal: string): Promise<unknown> }>();

  onTestFinished(async () => {
    await Promise.all([...running].map((each) => each.end("SIGKILL")));
    await discord.close();
    expect(discord.violations).toEqual([]);
  });

  function launch(args = [], env = {}, stdout = "pipe") {
    const [command, ...first] = program;
    const stdio = ["ignore", stdout, "pipe"];
    const child = spawn(command, [...first, ...args], { cwd: folder, env: { ...variables, ...env }, stdio });
    const printed = { out: "", err: "" };
    child.stdout?.on("data", (text) => Object.assign(printed, { out: printed.out + text }));
    child.stderr.on("data", (text) => Object.assign(printed, { err: printed.err + text }));
    const ended = once(child, "close").then(([code]) => {
      running.delete(launched);
      return { code, ...printed };
    });
    const launched = {
      pid: child.pid,
      printed,
      ended,
      says: (words) => expect.poll(() => printed.out + printed.err, PATIENCE).toMatch(words),
      end(signal = "SIGTERM") {
        child.kill(signal);
        return ended;
      },
    };
    running.add(launched);
    return launched;
  }

  return {
    ...seat(discord.addGuild("Stonetop")),
    discord,
    folder,
    databasePath,
    launch,
    /** Runs a command to its end. */
    run: (args = [], env = {}) => launch(args, env).ended,
    /** Starts the bot, and waits until it is ready. */
    async start(env = {}) {
      const bot = launch([], env);
      await bot.says('"Ready"');
      return bot;
    },
  };
}

/** The program gave up with one plain line. */
export function expectRefusal({ code, err }, words) {
  expect(err).toMatch(words);
  expect(err.trimEnd().split("\n")).toHaveLength(1);
  expect(code).toBe(1);
}
