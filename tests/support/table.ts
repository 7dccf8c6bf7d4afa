import { existsSync, mkdtempSync, rmSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { startBot } from "../../src/bot/start.ts";
import { readConfig } from "../../src/config.ts";
import { createLog } from "../../src/log.ts";
import { StandIn } from "../../src/sandbox/discord/stand-in.ts";
import type { Settings } from "../../src/sandbox/discord/world.ts";
import { emptyDatabaseAt } from "./database.ts";
import { loadedDice } from "./dice.ts";

const hasRoom = (folder) => existsSync(folder) && statfsSync(folder).bavail * statfsSync(folder).bsize > 2 ** 30;

/** The bot waits for the disk at every action, a third of a test's time. Linux has a folder in memory. */
const QUICK_FOLDER = hasRoom("/dev/shm") ? "/dev/shm" : tmpdir();

export function scratchFolder(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, "overwinter-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function seat(guild) {
  const [ana, ben, cal, dee] = ["Ana", "Ben", "Cal", "Dee"].map((name) => guild.addMember(name));
  return { guild, gm: guild.addMember("Gwen", { roles: ["GM"] }), ana, ben, cal, dee };
}

/** What the bot has posted in a channel outside any interaction. */
export const unaskedIn = (channel) => channel.messages.filter(({ post }) => !post.cause);

interface Setting {
  seed?: number;
  env?: Record<string, string>;
  standIn?: Settings;
}

/**
 * The real bot on the stand-in Discord, with a GM and four players. The test fails if Discord would have refused
 * anything, or if the bot logged an error that the test did not take out of `errors`.
 */
export async function openTable({ seed, env = {}, standIn }: Setting = {}) {
  const { dice, roll, unrolled } = loadedDice(seed);
  let skipped = 0;
  const now = () => Date.now() + skipped;
  const discord = await StandIn.start({ ...standIn, now });
  const seats = seat(discord.addGuild("Stonetop"));
  const config = readConfig({
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_PATH: emptyDatabaseAt(join(scratchFolder(QUICK_FOLDER), "overwinter.db")),
    ACTIONS_PER_MINUTE: "1000000",
    LOG_LEVEL: "error",
    ...env,
  });
  const errors: string[] = [];
  const log = createLog(config, { write: (line) => void errors.push(line) });
  let bot = await startBot(config, log, { dice, now });

  onTestFinished(async () => {
    await bot.stop();
    await discord.close();
    expect(errors).toEqual([]);
    expect(discord.violations).toEqual([]);
  });

  return {
    ...seats,
    discord,
    errors,
    roll,
    unrolled,
    now,
    databasePath: config.databasePath,
    /** Moves the bot's clock and Discord's on. */
    skip(ms: number) {
      skipped += ms;
    },
    /** Stops the bot and starts another on the same database. */
    async restart(meanwhile = () => {}) {
      await bot.stop();
      await discord.offline();
      await meanwhile();
      bot = await startBot(config, log, { dice, now });
    },
  };
}
