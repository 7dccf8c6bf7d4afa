import { randomInt } from "node:crypto";
import { once } from "node:events";
import { Client, Events, GatewayIntentBits, OAuth2Scopes, Options, Routes } from "discord.js";
import type { Logger } from "pino";
import { definitionOf } from "../commands/framework/command.ts";
import type { Runtime } from "../commands/framework/context.ts";
import { COMMANDS } from "../commands/index.ts";
import type { Config } from "../config.ts";
import { openDatabase } from "../db/connection.ts";
import { newId } from "../db/ids.ts";
import { storeOn } from "../db/store.ts";
import { Door } from "./door.ts";
import { interactionListener } from "./interactions.ts";
import { PERMISSIONS } from "./permissions.ts";

export interface Bot {
  /** Finishes what is in flight, then disconnects and closes the database. */
  stop(): Promise<void>;
}

/** Chance and time, as play has them. */
const LIVE: Pick<Runtime, "dice" | "now"> = { dice: (sides) => randomInt(1, sides + 1), now: Date.now };

/** Opens the database, connects to Discord and registers the commands. */
export async function startBot(config: Config, log: Logger, { dice, now } = LIVE): Promise<Bot> {
  const db = openDatabase(config.databasePath);
  log.info({ path: config.databasePath }, "Opened the database");
  const runtime: Runtime = { store: storeOn(db), dice, now, newId };

  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: "auto",
    rest: config.apiUrl ? { api: config.apiUrl } : {},
    makeCache: Options.cacheWithLimits({ ...Options.DefaultMakeCacheSettings, MessageManager: 0 }),
  });
  const inFlight = new Set<Promise<void>>();
  const listener = interactionListener(runtime, new Door(config.actionsPerMinute, now), log);
  client.on(Events.InteractionCreate, (interaction) => {
    const answering = listener(interaction).finally(() => inFlight.delete(answering));
    inFlight.add(answering);
  });
  client.on(Events.Error, (error) => log.error({ err: error }, "The Discord client reported an error"));

  async function stop(): Promise<void> {
    client.removeAllListeners(Events.InteractionCreate);
    await Promise.all(inFlight);
    await client.destroy();
    db.$client.close();
  }

  try {
    const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(config.token)]);
    const { application } = ready as Client<true>;
    await client.rest.put(Routes.applicationCommands(application.id), { body: COMMANDS.map(definitionOf) });
    log.info({ invite: client.generateInvite({ scopes: [OAuth2Scopes.Bot], permissions: PERMISSIONS }) }, "Ready");
  } catch (error) {
    await stop();
    throw error;
  }
  return { stop };
}
