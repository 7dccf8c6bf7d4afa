import {
  type Client,
  GatewayCloseCodes as Close,
  DiscordjsErrorCodes,
  Events,
  GatewayDispatchEvents,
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
  #upSince = Number.POSITIVE_INFINITY;

  constructor(client: Client, now: () => number, log: Logger, onChange: () => void) {
    this.#client = client;
    this.#now = now;
    this.#log = log;
    this.cutOff = new Promise((resolve) => client.on(Events.ShardDisconnect, ({ code }) => resolve(closedFor(code))));
    const latest = new Map<number, string>();
    const changed = (news: string) => (shard: number) => {
      this.#upSince = this.up ? now() : Number.POSITIVE_INFINITY;
      // Through an outage discord.js tries again twice a second.
      if (latest.get(shard) !== news) log.info({ shard }, news);
      latest.set(shard, news);
      onChange();
    };
    client.on(Events.ShardReady, changed("Connected to Discord"));
    client.on(Events.ShardResume, changed("Reconnected to Discord"));
    client.on(Events.ShardReconnecting, changed("Disconnected from Discord"));
    client.on(Events.Error, (error) => log.error({ err: error }, "The Discord client reported an error"));
  }

  get up(): boolean {
    const { shards } = this.#client.ws;
    return shards.size > 0 && shards.every(({ status }) => status === Status.Ready);
  }

  /** Whether a server's players can reach this process now: it is ours, not in an outage, and its shard is connected. */
  reaches(guildId: string): boolean {
    const guild = this.#client.guilds.cache.get(guildId);
    return guild?.available === true && guild.shard.status === Status.Ready;
  }

  /** Passes on each interaction from a server as the gateway sent it. Early ones wait for the roles and channels. */
  onInteraction(listener: (interaction: GuildInteraction) => void): void {
    const client = this.#client;
    const ready = new Promise((resolve) => client.once(Events.ClientReady, resolve));
    const pass = (interaction: GuildInteraction) => {
      if (this.#hasLapsed(interaction.id)) this.#log.warn("Dropped an action that had already timed out");
      else listener(interaction);
    };
    client.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction: GuildInteraction) => {
      if (!interaction.guild_id) return;
      if (client.isReady()) pass(interaction);
      else ready.then(() => pass(interaction));
    });
  }

  /**
   * Whether an interaction waited out a break in the connection until Discord told its user that it had failed.
   * Carrying it out now would double it when they try again. No other is judged, in case this machine's clock is wrong.
   */
  #hasLapsed(interactionId: string): boolean {
    const now = this.#now();
    return now < this.#upSince + BACKLOG_MS && now > SnowflakeUtil.timestampFrom(interactionId) + ANSWER_WITHIN_MS;
  }

  /** Waits until every shard is connected, and gives the application's id. */
  async connect(token: string): Promise<string> {
    const client = this.#client;
    const ready = new Promise<string>((resolve, reject) => {
      // discord.js would try an address that it cannot reach for ever.
      const unreachable = () => reject(new Error("its gateway did not answer"));
      client.once(Events.ShardReconnecting, unreachable);
      client.ws.once(GatewayDispatchEvents.Ready, () => client.off(Events.ShardReconnecting, unreachable));
      client.once(Events.ClientReady, ({ application }) => resolve(application.id));
      this.cutOff.then(reject);
    });
    const [applicationId] = await Promise.all([ready, client.login(token)]).catch((error: Error) => {
      throw cannotConnect(error);
    });
    return applicationId;
  }
}
