import { execFileSync } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test, vi } from "vitest";
import { hasPulse, PULSE_MS } from "../../src/bot/pulse.ts";
import { holdChores } from "../support/polls.ts";
import { openTable } from "../support/table.ts";
import { EDDA, openHost, stored } from "./host.ts";

const NOTHING_SAVED = { private: true, text: expect.stringMatching(/^Nothing was saved: the bot's disk/) };

test.runIf(process.platform === "linux")(
  "with no room for its database or log, the bot says so and recovers",
  async () => {
    const { launch, discord, folder, ana, databasePath } = await openHost();
    const logFile = openSync(join(folder, "log"), "w");
    onTestFinished(() => closeSync(logFile));
    const bot = launch([], {}, logFile);
    await discord.ready();
    await ana.command("character add", EDDA);
    const limitFiles = (bytes) => execFileSync("prlimit", [`--pid=${bot.pid}`, `--fsize=${bytes}:`]);

    limitFiles(0);
    expect(await ana.command("character gold", { amount: 50 })).toMatchObject(NOTHING_SAVED);
    expect(await ana.command("character gold", { amount: 50 })).toMatchObject(NOTHING_SAVED);
    expect((await ana.command("chronicle")).text).toContain("Edda");

    limitFiles("unlimited");
    expect((await ana.command("character gold", { amount: 1 })).message.field("Gold")).toBe("101 gp");
    expect(await bot.end()).toMatchObject({ code: 0, err: "" });
    expect(stored(databasePath, "pragma integrity_check")).toEqual(["ok"]);
  },
);

test("while its database is read-only, the bot says so and fails its health check, and then recovers", async () => {
  holdChores();
  const pragma = vi.spyOn(Sqlite.prototype, "pragma");
  const { ana, errors, databasePath } = await openTable();
  const isHealthy = () => vi.advanceTimersByTime(PULSE_MS) && hasPulse(databasePath);
  const connection = pragma.mock.contexts.at(-1);
  pragma.mockRestore();
  await ana.command("character add", EDDA);
  expect(isHealthy()).toBe(true);

  connection.pragma("query_only = ON");
  expect(isHealthy()).toBe(false);
  expect(await ana.command("character gold", { amount: 50 })).toMatchObject(NOTHING_SAVED);
  expect(errors.splice(0)).toEqual([expect.stringContaining("SQLITE_READONLY")]);

  connection.pragma("query_only = OFF");
  expect(isHealthy()).toBe(true);
  expect((await ana.command("character gold", { amount: 1 })).message.field("Gold")).toBe("101 gp");
});
