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
import type { Gateway } from "./gateway.ts";

const GRACE_MS = LIMITS.daysKeptAfterRemoval * 24 * 60 * 60_000;

/** Notes which servers have removed the bot. Gives a function that erases those whose time is up. */
export function watchDepartures(client: Client, gateway: Gateway, { store, now }: Runtime, log: Logger): () => void {
  const { servers } = store;
  // READY, which says whose token this is, comes before every other event.
  let botId = "";

  // Each server in READY is announced again just after it, and needs no second note.
  const noted = new Set<string>();

  function note(write: () => void): void {
    try {
      store.transaction(write);
    } catch (error) {
      noted.clear();
      log.warn({ err: error }, "Could not note which servers the bot is in");
    }
  }

  function left(guildId: string): void {
    noted.delete(guildId);
    servers.left(botId, guildId, now());
  }

  // A removal while the bot was away sends no event. READY lists all of one shard's servers, even those in an outage.
  client.ws.on(Event.Ready, ({ application, guilds }: GatewayReadyDispatchData, shardId) =>
    note(() => {
      botId = application.id;
      const unlisted = new Set(servers.of(botId));
      for (const { id } of guilds) {
        if (!unlisted.delete(id)) servers.joined(botId, id);
        noted.add(id);
      }
      const shard = { ids: [shardId], count: client.options.shardCount ?? 1 };
      for (const guildId of unlisted) if (serves(shard, guildId)) left(guildId);
    }),
  );
  client.ws.on(Event.GuildCreate, ({ id }: GatewayGuildCreateDispatchData) => {
    if (!noted.delete(id)) note(() => servers.joined(botId, id));
  });
  client.ws.on(Event.GuildDelete, ({ id, unavailable }: GatewayGuildDeleteDispatchData) => {
    if (!unavailable) note(() => left(id));
  });

  return () => {
    for (const guildId of servers.leftBy(botId, now() - GRACE_MS)) {
      if (!gateway.hearsOf(guildId)) continue;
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
