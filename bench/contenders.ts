import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { StandIn } from "../src/sandbox/discord/stand-in.ts";
import type { Group } from "../tests/random/groups.ts";
import { SMALL, userAt } from "./campaigns.ts";
import { databasesIn, guildAt, type Stock } from "./databases.ts";

const BOT = fileURLToPath(new URL("../dist/main.js", import.meta.url));
const FLOOR = fileURLToPath(new URL("floor-bot.js", import.meta.url));

export type Contender = Awaited<ReturnType<typeof launch>>;
export type Arena = ReturnType<typeof arenaIn>;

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
async function launch(args: string[], databasePath: string, servers: number, characters: number) {
  const discord = await StandIn.start({ answerWithin: 30_000, patience: 120_000, remember: 20_000 });
  const groups = Array.from({ length: servers }, (_, index) => groupAt(discord, index, characters));
  const env = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_PATH: databasePath,
    ACTIONS_PER_MINUTE: "100000000",
  };
  const launchedAt = performance.now();
  const child = spawn(process.execPath, args, {
    cwd: dirname(databasePath),
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const kill = () => child.kill();
  process.once("exit", kill);
  const ended = once(child, "exit").finally(() => process.off("exit", kill));
  await new Promise((resolve, reject) => {
    createInterface(child.stdout).on("line", (line) => {
      if (line.includes('"Ready"')) resolve(undefined);
      if (/^{"level":[56]0/.test(line)) console.error(`The bot logged an error: ${line}`);
    });
    ended.then(() => reject(new Error(`${args.at(-1)} ended before it was ready`)));
  });

  return {
    discord,
    groups,
    databasePath,
    msToReady: performance.now() - launchedAt,
    /** Resident memory. */
    megabytes: () => Number(execFileSync("ps", ["-o", "rss=", "-p", `${child.pid}`])) / 1024,
    async stop() {
      kill();
      await ended;
      await discord.close();
      for (const violation of discord.violations.splice(0)) console.error("Discord refused:", violation);
    },
  };
}

/** Where the bots of one run are started. With `profiles`, each Overwinter leaves a CPU profile in that folder. */
export function arenaIn(folder: string, seed: number, profiles?: string) {
  const databaseWith = databasesIn(folder, seed);
  const running: Contender[] = [];
  const profiling = profiles ? ["--cpu-prof", `--cpu-prof-dir=${profiles}`] : [];

  async function enter(...details: Parameters<typeof launch>): Promise<Contender> {
    const contender = await launch(...details);
    running.push(contender);
    return contender;
  }

  return {
    seed,
    floor: (servers = 1) => enter([FLOOR], databaseWith(), servers, SMALL.characters),
    /** Overwinter on a fresh copy of `stock`, connected to the first `servers` servers. */
    bot: (stock: Stock, servers = stock.servers) =>
      enter([...profiling, BOT], databaseWith(stock), servers, stock.size.characters),
    clear: () => Promise.all(running.splice(0).map((contender) => contender.stop())),
  };
}

/** The floor's one interaction. */
export const note = ({ gm }: Group) => gm.command("note");
