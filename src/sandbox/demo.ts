import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Clock } from "./clock.ts";
import { StandIn } from "./discord/stand-in.ts";
import { type Served, servePage } from "./page-server.ts";
import { gatherParty, setUpCampaign } from "./party.ts";

type StartBot = (settings: {
  token: string;
  apiUrl: string;
  databasePath: string;
  now(): number;
}) => Promise<{ stop(): Promise<void> }>;

/** Runs the bot against the stand-in, on a throwaway database with a sample campaign, and serves a page to play on. */
export async function runDemo(startBot: StartBot, { port = 0 }: { port?: number } = {}): Promise<Served> {
  const endings: (() => Promise<void>)[] = [];
  const stop = async () => {
    for (const end of endings.splice(0).reverse()) await end();
  };
  try {
    const folder = await mkdtemp(join(tmpdir(), "overwinter-demo-"));
    endings.push(() => rm(folder, { recursive: true, force: true }));

    const clock = new Clock();
    const { now } = clock;
    const discord = await StandIn.start({ now });
    endings.push(() => discord.close());
    const party = gatherParty(discord);

    const databasePath = join(folder, "demo.db");
    const bot = await startBot({ token: discord.token, apiUrl: discord.apiUrl, databasePath, now });
    endings.push(() => bot.stop());
    await discord.ready();
    await setUpCampaign(party);

    const page = await servePage(discord, party, clock, port);
    endings.push(page.stop);
    return { url: page.url, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
