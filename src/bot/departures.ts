import {
  type Client,
  GatewayDispatchEvents as Event,
  type GatewayGuildCreateDispatchData,
  type GatewayGuildDeleteDispatchData,
  type GatewayReadyDispatchData,
} from "discord.js";
import type { Logger } from "pino";
import type { Runtime } from "../commands/framework/context.ts";
import { serves } from "../db/shards.ts";
import { LIMITS } from "../domain/limits.ts";

const GRACE_MS = LIMITS.daysKeptAfterRemoval * 24 * 60 * 60_000;

/** Notes which servers have removed the bot. Gives a function that erases those whose time is up. */
export function watchDepartures(client: Client, { store, now }: Runtime, log: Logger): () => void {
  const { servers } = store;
  // READY, which says whose token this is, comes before every other event.
  let botId = "";

  function on<Data>(event: Event, note: (data: Data, shardId: number) => void): void {
    client.ws.on(event, (data: Data, shardId) => {
      try {
        store.transaction(() => note(data, shardId));
      } catch (error) {
        log.warn({ err: error }, "Could not note which servers the bot is in");
      }
    });
  }

  // A removal while the bot was away sends no event. READY lists all of one shard's servers, even those in an outage.
  on(Event.Ready, ({ application, guilds }: GatewayReadyDispatchData, shardId) => {
    botId = application.id;
    const listed = new Set(guilds.map(({ id }) => id));
    const shard = { ids: [shardId], count: client.options.shardCount ?? 1 };
    for (const guildId of listed) servers.joined(botId, guildId);
    for (const guildId of servers.of(botId)) {
      if (serves(shard, guildId) && !listed.has(guildId)) servers.left(botId, guildId, now());
    }
  });
  on(Event.GuildCreate, ({ id }: GatewayGuildCreateDispatchData) => servers.joined(botId, id));
  on(Event.GuildDelete, ({ id, unavailable }: GatewayGuildDeleteDispatchData) => {
    if (!unavailable) servers.left(botId, id, now());
  });

  return () => {
    for (const guildId of servers.leftBy(botId, now() - GRACE_MS)) {
      // The note of an invitation back may have been lost to a full disk.
      if (client.guilds.cache.has(guildId)) {
        servers.joined(botId, guildId);
        continue;
      }
      store.transaction(() => servers.erase(guildId));
      store.scrub.owe();
      log.info({ guildId }, "Erased a server that removed the bot");
    }
  };
}
