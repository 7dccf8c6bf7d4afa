import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { CLOSES_IDLE_AFTER_MS } from "../src/sandbox/discord/network.ts";
import { StandIn } from "../src/sandbox/discord/stand-in.ts";
import type { Settings } from "../src/sandbox/discord/world.ts";
import type { Group } from "../tests/random/groups.ts";
import { loopbackCertificate } from "../tests/support/certificate.ts";
import { SMALL, userAt } from "./campaigns.ts";
import { databasesIn, guildAt, type Stock } from "./databases.ts";

const BOT = fileURLToPath(new URL("../dist/main.js", import.meta.url));
const BARE = fileURLToPath(new URL("bare-bot.js", import.meta.url));
const FAST_HOUR = new URL("fast-hour.js", import.meta.url).href;

export type Contender = Awaited<ReturnType<typeof launch>>;
export type Arena = Awaited<ReturnType<typeof arenaIn>>;

export interface Conditions {
  /** Puts Discord behind TLS, this many ms away there and back. It is asked again for each packet. */
  readonly roundTrip?: () => number;
  /** How many times as fast the bot's long timers run, and Discord's limit on an idle connection with them. */
  readonly speed?: number;
  /** How long Discord waits for a first response. By default, long enough that a slow one is timed and not lost. */
  readonly answerWithin?: number;
}

interface Launch {
  readonly args: readonly string[];
  readonly env: Record<string, string>;
  readonly settings: Settings;
  readonly servers: number;
  readonly characters: number;
}

/** A server's GM, a player for each character, and one more who has none yet. */
function groupAt(discord: StandIn, index: number, characters: number): Group {
  const guild = discord.addGuild(`Server ${index}`, { id: guildAt(index) });
  const [gm, ...players] = Array.from({ length: characters + 2 }, (_, place) => {
    const user = userAt(guild.id, place);
    return guild.addMember(user.name, { user, manageServer: place === 0 });
  });
  return { gm, players, channels: [guild.channel], underWay: true };
}

/** Runs a bot in a process of its own, against a stand-in Discord of its own. */
async function launch({ args, env, settings, servers, characters }: Launch) {
  const discord = await StandIn.start({ patience: 120_000, ...settings });
  const groups = Array.from({ length: servers }, (_, index) => groupAt(discord, index, characters));
  const child = spawn(process.execPath, args, {
    cwd: dirname(env.DATABASE_PATH),
    env: { ...env, DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, ACTIONS_PER_MINUTE: "100000000" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const kill = () => child.kill();
  process.setMaxListeners(0).once("exit", kill);
  const ended = once(child, "exit").finally(() => process.off("exit", kill));
  await new Promise((resolve, reject) => {
    createInterface(child.stdout).on("line", (line) => {
      if (line.includes('"Ready"')) resolve(undefined);
      if (/^{"level":[456]0/.test(line)) console.error(`The bot logged: ${line}`);
    });
    ended.then(() => reject(new Error(`${args.at(-1)} ended before it was ready`)));
  });

  return {
    discord,
    groups,
    /** In megabytes: the most memory that the process has held, which only Linux tells, and its database's size. */
    resources() {
      const [, kilobytes] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"));
      return { memory: Number(kilobytes) / 1024, disk: statSync(env.DATABASE_PATH).size / 2 ** 20 };
    },
    async stop() {
      kill();
      await ended;
      await discord.close();
      for (const violation of discord.violations.splice(0)) console.error("Discord refused:", violation);
    },
  };
}

/** Where the bots of one run are started. With `profiles`, each Overwinter leaves a CPU profile in that folder. */
export async function arenaIn(folder: string, seed: number, profiles?: string) {
  const databaseWith = databasesIn(folder, seed);
  const running: Contender[] = [];
  const profiling = profiles ? ["--cpu-prof", `--cpu-prof-dir=${profiles}`] : [];
  const tls = await loopbackCertificate();
  const authority = join(folder, "discord.pem");
  writeFileSync(authority, tls.cert);

  async function enter(program: string[], stock: Stock | undefined, conditions: Conditions): Promise<Contender> {
    const { roundTrip, speed = 1, answerWithin = 30_000 } = conditions;
    const contender = await launch({
      args: speed > 1 ? ["--import", FAST_HOUR, ...program] : program,
      env: { DATABASE_PATH: databaseWith(stock), NODE_EXTRA_CA_CERTS: authority, SPEED: `${speed}` },
      settings: { answerWithin, closesIdleAfter: CLOSES_IDLE_AFTER_MS / speed, ...(roundTrip && { roundTrip, tls }) },
      servers: stock?.connected ?? stock?.servers ?? 1,
      characters: (stock?.size ?? SMALL).characters,
    });
    running.push(contender);
    return contender;
  }

  return {
    seed,
    bare: (conditions: Conditions = {}) => enter([BARE], undefined, conditions),
    /** Overwinter on a fresh copy of `stock`. */
    bot: (stock: Stock, conditions: Conditions = {}) => enter([...profiling, BOT], stock, conditions),
    clear: () => Promise.all(running.splice(0).map((contender) => contender.stop())),
  };
}

/** The bare bot's one interaction. */
export const note = ({ groups }: Contender) => groups[0].gm.command("note");
