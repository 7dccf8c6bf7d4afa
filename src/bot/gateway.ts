import {
  type Client,
  GatewayCloseCodes as Close,
  DiscordjsErrorCodes,
  Events,
  GatewayDispatchEvents,
  type GatewayReadyDispatchData,
  type Guild,
  ShardClientUtil,
  SnowflakeUtil,
  Status,
} from "discord.js";
import type { Logger } from "pino";
import { SetupError } from "../setup-error.ts";
import type { GuildInteraction } from "./request.ts";

/** How long Discord waits for a first response. */
const ANSWER_WITHIN_MS = 3000;
/** How long after connecting the bot may still be working through what was held back. */
const BACKLOG_MS = 1000;

const BAD_TOKEN = "Reset the token on the Developer Portal's Bot page, and put the new one in DISCORD_TOKEN.";

const REMEDIES: Readonly<Record<number, string>> = {
  [Close.AuthenticationFailed]: BAD_TOKEN,
  [Close.InvalidShard]: "Check SHARD_IDS and SHARD_COUNT.",
  [Close.ShardingRequired]: "The bot needs more shards: raise SHARD_COUNT, or restart it if that is not set.",
};

const closedFor = (code: number) =>
  new SetupError(`Discord closed the connection (${code} ${Close[code]}). ${REMEDIES[code] ?? "Upgrade Overwinter."}`);

function cannotConnect(error: Error & { code?: unknown }): SetupError {
  if (error instanceof SetupError) return error;
  if (error.code === DiscordjsErrorCodes.TokenInvalid) {
    return new SetupError(`Discord rejected the token. ${BAD_TOKEN}`);
  }
  const cause = error.message || error.code;
  return new SetupError(`Could not connect to Discord (${cause}). Check the network, then start the bot again.`);
}

/** The bot's line to Discord. discord.js mends it when it drops; this knows whether it is up, and when it is past mending. */
export class Gateway {
  /** Settles with the cause once Discord has closed the connection for good. */
  readonly cutOff: Promise<SetupError>;
  readonly #client: Client;
  readonly #now: () => number;
  readonly #log: Logger;
  /** When each shard that is connected became so. */
  readonly #upSince = new Map<number, number>();

  constructor(client: Client, now: () => number, log: Logger, onChange: () => void) {
    this.#client = client;
    this.#now = now;
    this.#log = log;
    this.cutOff = new Promise((resolve) => client.on(Events.ShardDisconnect, ({ code }) => resolve(closedFor(code))));
    const latest = new Map<number, string>();
    const changed = (news: string) => (shard: number) => {
      if (this.#isUp(shard)) this.#upSince.set(shard, now());
      else this.#upSince.delete(shard);
      // Through an outage discord.js tries again twice a second.
      if (latest.get(shard) !== news) log.info({ shard }, news);
      latest.set(shard, news);
      onChange();
    };
    client.on(Events.ShardReady, changed("Connected to Discord"));
    client.on(Events.ShardResume, changed("Reconnected to Discord"));
    client.on(Events.ShardReconnecting, changed("Disconnected from Discord"));
    client.on(Events.Error, (error) => log.error({ err: error }, "The Discord client reported an error"));
    client.ws.on(GatewayDispatchEvents.Ready, (ready, shard) => this.#forgetUnlisted(ready, shard));
  }

  /** Whether every shard is connected. */
  get up(): boolean {
    const { shards } = this.#client.ws;
    return shards.size > 0 && shards.every(({ status }) => status === Status.Ready);
  }

  /** Whether the shard that a server belongs to is connected, so that the cache says truly whether the bot is in it. */
  hearsOf(guildId: string): boolean {
    return this.#isUp(ShardClientUtil.shardIdForGuildId(guildId, this.#client.options.shardCount ?? 1));
  }

  /** Whether a server's players can reach this process now: it is ours, not in an outage, and its shard is connected. */
  reaches(guildId: string): boolean {
    return this.#client.guilds.cache.get(guildId)?.available === true && this.hearsOf(guildId);
  }

  /** Passes on each interaction as the gateway sent it. An early one waits for its server's roles and channels. */
  onInteraction(listener: (interaction: GuildInteraction) => void): void {
    const { ws, guilds } = this.#client;
    const pass = (interaction: GuildInteraction, shardId: number) => {
      if (this.#hasLapsed(interaction.id, shardId)) this.#log.warn("Dropped an action that had already timed out");
      else listener(interaction);
    };
    const early = new Map<GuildInteraction, number>();
    ws.on(GatewayDispatchEvents.InteractionCreate, (interaction: GuildInteraction, shardId) => {
      const isLoading = ws.shards.get(shardId)?.status === Status.WaitingForGuilds;
      if (isLoading && !guilds.cache.get(interaction.guild_id)?.available) early.set(interaction, shardId);
      else pass(interaction, shardId);
    });
    this.#client.on(Events.ShardReady, (readyId) => {
      for (const [interaction, shardId] of early) {
        if (shardId === readyId && early.delete(interaction)) pass(interaction, shardId);
      }
    });
  }

  /** Waits for the first shard to connect. Discord lets the others in five seconds apart, and play need not wait. */
  async connect(token: string): Promise<{ applicationId: string; everyShard: Promise<unknown> }> {
    const client = this.#client;
    const ready = new Promise((resolve, reject) => {
      // discord.js would try an address that it cannot reach for ever.
      const unreachable = () => reject(new Error("its gateway did not answer"));
      client.once(Events.ShardReconnecting, unreachable);
      client.ws.once(GatewayDispatchEvents.Ready, () => client.off(Events.ShardReconnecting, unreachable));
      client.once(Events.ClientReady, resolve);
      this.cutOff.then(reject);
    });
    const everyShard = Promise.all([ready, client.login(token)]).catch((error: Error) => {
      throw cannotConnect(error);
    });
    const applicationId = await new Promise<string>((resolve, reject) => {
      client.ws.once(GatewayDispatchEvents.Ready, ({ application }) => resolve(application.id));
      everyShard.catch(reject);
    });
    return { applicationId, everyShard };
  }

  #isUp(shardId: number): boolean {
    return this.#client.ws.shards.get(shardId)?.status === Status.Ready;
  }

  /**
   * Whether an interaction waited out a break in the connection until Discord told its user that it had failed.
   * Carrying it out now would double it when they try again. No other is judged, in case this machine's clock is wrong.
   */
  #hasLapsed(interactionId: string, shardId: number): boolean {
    const now = this.#now();
    const isBacklog = now < (this.#upSince.get(shardId) ?? now) + BACKLOG_MS;
    return isBacklog && now > SnowflakeUtil.timestampFrom(interactionId) + ANSWER_WITHIN_MS;
  }

  /** After a fresh login discord.js keeps the servers that removed the bot while it was away, since no event says so. */
  #forgetUnlisted({ guilds }: GatewayReadyDispatchData, shardId: number): void {
    const listed = new Set(guilds.map(({ id }) => id));
    const gone = (guild: Guild) => guild.shardId === shardId && !listed.has(guild.id);
    this.#client.channels.cache.sweep((channel) => !channel.isDMBased() && gone(channel.guild));
    this.#client.guilds.cache.sweep(gone);
  }
}
