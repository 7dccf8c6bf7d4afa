import { WebSocketServer } from "ws";
import type { Command } from "./commands.ts";
import type { Faults } from "./faults.ts";
import { Guild } from "./guild.ts";
import { serveRest } from "./http.ts";
import { type Network, openNetwork } from "./network.ts";
import { snowflakeAt } from "./snowflake.ts";
import { type Refused, type Settings, World } from "./world.ts";

/** Servers are founded a millisecond apart from this time on, which deals them out evenly among shards. */
const FIRST_FOUNDING = Date.UTC(2020, 0);

/**
 * A strict little Discord, REST and gateway, on 127.0.0.1.
 *
 * ```ts
 * const discord = await StandIn.start();
 * const ana = discord.addGuild("Stonetop").addMember("Ana");
 * // Start a bot with discord.token, and discord.apiUrl as its REST address.
 * await discord.ready();
 * const turn = await ana.command("winterturn");
 * const paid = await ana.press(turn, /^Pay/);
 * expect(discord.violations).toEqual([]);
 * await discord.close();
 * ```
 */
export class StandIn {
  readonly #world: World;
  readonly #network: Network;
  readonly #sockets: WebSocketServer;

  static async start(settings: Settings = {}): Promise<StandIn> {
    return new StandIn(await openNetwork(settings), settings);
  }

  private constructor(network: Network, settings: Settings) {
    const world = new World(network.origin, settings);
    this.#world = world;
    this.#network = network;
    const server = network.server.on("request", (request, response) => serveRest(world, request, response));
    this.#sockets = new WebSocketServer({ server }).on("connection", (socket, { url }) =>
      world.gateway.accept(socket, new URLSearchParams(url?.split("?")[1])),
    );
  }

  /** For discord.js's `rest.api`. */
  get apiUrl(): string {
    return `${this.#world.origin}/api`;
  }

  get token(): string {
    return this.#world.token;
  }

  get applicationId(): string {
    return this.#world.bot.id;
  }

  /** All that the bot did wrong: what Discord refused, and interactions left unanswered. It should stay empty. */
  get violations(): Refused[] {
    return this.#world.violations;
  }

  /** Refusals that were not the bot's fault: they came of an injected fault, a deletion, a permission or a token. */
  get excused(): Refused[] {
    return this.#world.excused;
  }

  /** How many requests the bot has made, by route. */
  get requests(): Readonly<World["requests"]> {
    return this.#world.requests;
  }

  /** How many connections the bot has opened for those requests. */
  get connectionsOpened(): number {
    return this.#world.faults.connections.opened;
  }

  get faults(): Faults {
    return this.#world.faults;
  }

  /** Every command and subcommand that the bot has registered. */
  get commands(): Command[] {
    return [...this.#world.commands.callable.values()];
  }

  /** The ids of the shards that are connected now. */
  get connectedShards(): number[] {
    const connected = [...this.#world.gateway.sessions].filter((session) => session.connected);
    return connected.map(({ shardId }) => shardId).sort((one, other) => one - other);
  }

  /** The largest file that the bot may send, in bytes, as interactions report it. */
  get attachmentSizeLimit(): number {
    return this.#world.attachmentSizeLimit;
  }

  set attachmentSizeLimit(bytes: number) {
    this.#world.attachmentSizeLimit = bytes;
  }

  /** A server with the bot, or only its commands. With n shards, the servers go to shard 0, 1, … n - 1, 0, … in turn. */
  addGuild(name: string, { id, withBot = true }: { id?: string; withBot?: boolean } = {}): Guild {
    const { guilds } = this.#world;
    const guild = new Guild(this.#world, id ?? String(snowflakeAt(FIRST_FOUNDING + guilds.size)), name);
    guilds.set(guild.id, guild);
    if (withBot) guild.inviteBot();
    else guild.hasCommands = true;
    return guild;
  }

  /** Waits until the bot has registered commands and all of its shards are connected. */
  async ready(): Promise<void> {
    await this.until(() => {
      const shardCount = [...this.#world.gateway.sessions].at(-1)?.shardCount;
      return this.commands.length > 0 && new Set(this.connectedShards).size === shardCount;
    });
  }

  /** Waits until no shard is connected. Do so between killing a bot and starting the next. */
  async offline(): Promise<void> {
    await this.until(() => this.connectedShards.length === 0);
  }

  /** Waits until `look` finds something, trying again whenever a message, command or connection changes. */
  until<Found>(look: () => Found | false | undefined): Promise<Found> {
    return this.#world.until(look);
  }

  /** Calls `watcher` after each such change, until the returned function is called. */
  watch(watcher: () => void): () => void {
    this.#world.watchers.add(watcher);
    return () => this.#world.watchers.delete(watcher);
  }

  async close(): Promise<void> {
    for (const interaction of this.#world.pending) interaction.fail("had not answered when Discord closed");
    for (const socket of this.#sockets.clients) socket.terminate();
    this.#sockets.close();
    await this.#network.close();
  }
}
