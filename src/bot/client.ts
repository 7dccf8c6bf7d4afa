import { Client, GatewayIntentBits, Options } from "discord.js";
import type { Config } from "../config.ts";

const onlyItself = {
  maxSize: 0,
  keepOverLimit: ({ id, client }: { id: string; client: Client }) => id === client.user?.id,
};

/** An interaction brings its own user, member and message. Only roles and channels are read from the cache. */
const makeCache = Options.cacheWithLimits({
  UserManager: onlyItself,
  GuildMemberManager: onlyItself,
  MessageManager: 0,
  EntitlementManager: 0,
  GuildEmojiManager: 0,
  GuildScheduledEventManager: 0,
  GuildStickerManager: 0,
  PresenceManager: 0,
  StageInstanceManager: 0,
  ThreadMemberManager: 0,
  VoiceStateManager: 0,
});

export const createClient = ({ apiUrl, share }: Config): Client =>
  new Client({
    intents: [GatewayIntentBits.Guilds],
    ...(share ? { shards: share.ids, shardCount: share.count } : { shards: "auto" }),
    makeCache,
    // A server in an outage holds up its shard's readiness for this long at each start.
    waitGuildTimeout: 2000,
    rest: apiUrl ? { api: apiUrl } : {},
  });
