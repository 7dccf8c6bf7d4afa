import {
  GatewayCloseCodes as Close,
  GatewayDispatchEvents as Event,
  GatewayIntentBits as Intent,
  GatewayOpcodes as Op,
} from "discord-api-types/v10";
import type { WebSocket } from "ws";
import * as z from "zod";
import { Refusal } from "./errors.ts";
import type { Guild } from "./guild.ts";
import { userPayload } from "./people.ts";
import { Session } from "./session.ts";
import type { World } from "./world.ts";

const GUILDS_PER_SHARD = 2500;
const IDENTIFIES_PER_DAY = 1000;
const SENDS_PER_MINUTE = 120;
const PRIVILEGED_INTENTS = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;
const GOODBYES = [1000, 1001];
const CONNECTION_LOST = 1006;
/** How long a request from a process that has died may still take to be read. */
const LAST_WORDS_MS = 100;

const frame = z.discriminatedUnion("op", [
  z.object({ op: z.literal([Op.Heartbeat, Op.PresenceUpdate]) }),
  z.object({
    op: z.literal(Op.Identify),
    d: z.object({ token: z.string(), intents: z.int(), shard: z.tuple([z.int(), z.int()]).default([0, 1]) }),
  }),
  z.object({ op: z.literal(Op.Resume), d: z.object({ token: z.string(), session_id: z.string(), seq: z.int() }) }),
]);

type Data<Code extends Op> = Extract<z.infer<typeof frame>, { op: Code; d: unknown }>["d"];

/** The websocket side of Discord. */
export class Gateway {
  readonly sessions = new Set<Session>();
  #identifies = 0;
  /** The shards that are being kept out, each with its attempts to get in. */
  readonly #held = new Map<number, (() => void)[]>();
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  get url(): string {
    return this.#world.origin.replace("http", "ws");
  }

  /** The answer to `GET /gateway/bot`. */
  advice(): object {
    const { shards, guilds } = this.#world;
    const remaining = IDENTIFIES_PER_DAY - this.#identifies;
    return {
      url: this.url,
      shards: shards ?? Math.max(1, Math.ceil(guilds.size / 1000)),
      session_start_limit: { total: IDENTIFIES_PER_DAY, remaining, reset_after: 86_400_000, max_concurrency: 16 },
    };
  }

  accept(socket: WebSocket, query: URLSearchParams): void {
    let sends: number[] = [];
    socket.on("error", () => socket.terminate());
    socket.on("close", (code) => this.#closed(socket, code));
    socket.on("message", (text) => {
      const now = this.#world.now();
      sends = [...sends.filter((time) => now - time < 60_000), now];
      if (sends.length > SENDS_PER_MINUTE) this.#refuse(socket, Close.RateLimited);
      else this.#receive(socket, String(text));
    });
    if (query.get("v") === "10") socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } }));
    else this.#refuse(socket, Close.InvalidAPIVersion);
  }

  serving(guild: Guild): Session[] {
    return [...this.sessions].filter((session) => session.serves(guild));
  }

  dispatch(guild: Guild, event: Event, data: object): void {
    for (const session of this.serving(guild)) if (session.wantsGuilds) session.dispatch(event, JSON.stringify(data));
  }

  /** Drops one shard, and leaves its attempts to connect unanswered until the returned function is called. */
  hold(shardId: number): () => void {
    const attempts: (() => void)[] = [];
    this.#held.set(shardId, attempts);
    this.disconnect(Close.UnknownError, { fatal: false, shardId });
    return () => {
      this.#held.delete(shardId);
      attempts.at(-1)?.();
    };
  }

  /** Closes every connection, or one shard's. Only after a code that is not fatal can the sessions be resumed. */
  disconnect(code: number, { fatal, shardId }: { fatal: boolean; shardId?: number }): void {
    for (const interaction of this.#world.pending) interaction.troubled = true;
    for (const session of this.sessions) {
      if (shardId !== undefined && shardId !== session.shardId) continue;
      session.socket?.close(code);
      session.socket = undefined;
      if (fatal) this.sessions.delete(session);
    }
    this.#world.changed();
  }

  #receive(socket: WebSocket, text: string): void {
    let received: z.infer<typeof frame>;
    try {
      received = frame.parse(JSON.parse(text));
    } catch {
      this.#refuse(socket, Close.DecodeError);
      return;
    }
    if (received.op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
    if (!("d" in received)) return;
    const shardId = "shard" in received.d ? received.d.shard[0] : this.#sessionCalled(received.d.session_id)?.shardId;
    const attempts = this.#held.get(shardId ?? -1);
    if (attempts) attempts.push(() => this.#receive(socket, text));
    else if (received.d.token !== this.#world.token)
      this.#refuse(socket, Close.AuthenticationFailed, { blameless: true });
    else if (this.#sessionOn(socket)) this.#refuse(socket, Close.AlreadyAuthenticated);
    else if (received.op === Op.Identify) this.#identify(socket, received.d);
    else this.#resume(socket, received.d);
    this.#world.changed();
  }

  #identify(socket: WebSocket, { intents, shard }: Data<Op.Identify>): void {
    const { bot, nextId } = this.#world;
    const session = new Session(nextId(), socket, shard, (intents & Intent.Guilds) !== 0);
    const isShard = session.shardId >= 0 && session.shardId < session.shardCount;
    const guilds = isShard ? [...this.#world.guilds.values()].filter((it) => it.hasBot && session.serves(it)) : [];
    const refusal =
      (!isShard && Close.InvalidShard) ||
      (intents & PRIVILEGED_INTENTS && Close.DisallowedIntents) ||
      (guilds.length > GUILDS_PER_SHARD && Close.ShardingRequired) ||
      (++this.#identifies > IDENTIFIES_PER_DAY && Close.AuthenticationFailed);
    if (refusal) {
      this.#refuse(socket, refusal);
      return;
    }
    for (const old of this.sessions) if (!old.connected && old.shardId === session.shardId) this.sessions.delete(old);
    this.sessions.add(session);
    const ready = {
      v: 10,
      user: userPayload(bot),
      application: { id: bot.id, flags: 0 },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url,
      shard,
    };
    session.dispatch(Event.Ready, JSON.stringify(ready));
    for (const guild of guilds) {
      if (session.wantsGuilds && guild.available) session.dispatch(Event.GuildCreate, JSON.stringify(guild.payload()));
    }
  }

  #resume(socket: WebSocket, { session_id, seq }: Data<Op.Resume>): void {
    const session = this.#sessionCalled(session_id);
    if (session?.resume(socket, seq)) session.dispatch(Event.Resumed, "{}");
    else socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
  }

  #closed(socket: WebSocket, code: number): void {
    const session = this.#sessionOn(socket);
    if (!session) return;
    session.socket = undefined;
    session.expected = code !== CONNECTION_LOST && !GOODBYES.includes(code);
    if (GOODBYES.includes(code)) this.sessions.delete(session);
    // A bot that says goodbye may be finishing its work; one that vanishes is not.
    const grace = code === CONNECTION_LOST ? LAST_WORDS_MS : this.#world.answerWithin;
    for (const interaction of this.#world.pending) {
      if (session.serves(interaction.action.channel.guild)) interaction.orphan(grace);
    }
    this.#world.changed();
  }

  #sessionCalled(sessionId: string): Session | undefined {
    return [...this.sessions].find(({ id }) => id === sessionId);
  }

  #sessionOn(socket: WebSocket): Session | undefined {
    return [...this.sessions].find((session) => session.socket === socket);
  }

  #refuse(socket: WebSocket, code: Close, excuse?: { blameless: boolean }): void {
    this.#world.record("gateway", new Refusal(0, code, Close[code], excuse));
    socket.close(code, Close[code]);
  }
}
