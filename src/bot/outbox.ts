import { setImmediate as breathe } from "node:timers/promises";
import type { Client } from "discord.js";
import type { Logger } from "pino";
import type { Runtime } from "../commands/framework/context.ts";
import { review } from "../commands/framework/live.ts";
import type { Envelope, Letter } from "../db/outbox.ts";
import { letterSender } from "./letters.ts";
import { Messages } from "./messages.ts";
import type { CommandIds } from "./registration.ts";

/** Changes that come between two polls are gathered into one edit. A poll that finds nothing reads two empty tables. */
export const POLL_MS = 500;

/** After an outage, what has piled up must crowd out neither players nor Discord's limit of 50 requests a second. */
const MOST_PER_POLL = { letters: 10, reviews: 25 };

/** Discord has been seen to allow a channel five edits in five seconds. */
const EDITS = { most: 3, withinMs: 5000 };

const RETRY_MS = { first: 1000, longest: 60_000 };

/** The letters that go one after another: a channel's posts, or its edits. */
interface Lane {
  busy: boolean;
  /** When its last few letters were tried. */
  tried: number[];
  failures: number;
}

const laneOf = ({ channelId, messageId }: Envelope): string => `${messageId ? "edits" : "posts"} ${channelId}`;

/** A time in the future was read from a clock gone wrong, and holds nothing up. */
const isWithin = (span: number, then: number | undefined, now: number): boolean =>
  then !== undefined && Math.abs(now - then) < span;

function mustWait({ busy, tried, failures }: Lane, { messageId }: Envelope, now: number): boolean {
  const pause = failures > 0 ? Math.min(RETRY_MS.first * 2 ** (failures - 1), RETRY_MS.longest) : 0;
  const isPaced = messageId !== null && isWithin(EDITS.withinMs, tried.at(-EDITS.most), now);
  return busy || isPaced || isWithin(pause, tried.at(-1), now);
}

/** Sends the stored letters, each channel's in order, until Discord takes or refuses them. */
export class Outbox {
  readonly messages: Messages;
  readonly #runtime: Runtime;
  readonly #reaches: (guildId: string) => boolean;
  readonly #log: Logger;
  readonly #send: ReturnType<typeof letterSender>;
  readonly #lanes = new Map<string, Lane>();
  /** The letters that an interaction is still trying to send as its own answer. */
  readonly #held = new Set<string>();

  constructor(
    client: Client,
    runtime: Runtime,
    commandIds: CommandIds,
    reaches: (guildId: string) => boolean,
    log: Logger,
  ) {
    this.messages = new Messages(runtime);
    this.#runtime = runtime;
    this.#reaches = reaches;
    this.#log = log;
    this.#send = letterSender(client, runtime, this.messages, commandIds, log);
  }

  /** Keeps letters back while `attempt` tries a quicker way. Any that it leaves in the outbox are then sent. */
  async holding<T>(letters: readonly (Letter | undefined)[], attempt: () => Promise<T>): Promise<T> {
    const ids = letters.flatMap((letter) => letter?.id ?? []);
    for (const id of ids) this.#held.add(id);
    try {
      return await attempt();
    } finally {
      for (const id of ids) this.#held.delete(id);
    }
  }

  drop({ id }: Letter): void {
    const { store } = this.#runtime;
    store.bookkeeping(() => store.outbox.remove(id));
  }

  /** Whether a letter would overtake an earlier one if it went now. */
  isBehindAnother({ id, campaignId }: Letter): boolean {
    const owed = campaignId ? this.#runtime.store.outbox.postsOwedTo(campaignId) : [];
    return owed.some((other) => other < id && !this.#held.has(other));
  }

  async poll(): Promise<void> {
    const { store } = this.#runtime;
    const failed = (error: unknown) => this.#log.error({ err: error }, "A live message could not be drawn");
    for (const guildId of store.reviews.waiting().slice(0, MOST_PER_POLL.reviews)) {
      store.bookkeeping(() => review(this.#runtime, guildId, failed));
      await breathe();
    }
    await Promise.all(this.#next().map((envelope) => this.#attempt(envelope)));
  }

  /** The first letter of each lane that is free. */
  #next(): Envelope[] {
    const now = this.#runtime.now();
    const firsts = new Map<string, Envelope>();
    for (const envelope of this.#runtime.store.outbox.waiting()) {
      const { id, messageId } = envelope;
      const isUnderWay = this.#held.has(id) || (messageId && this.messages.isBeingEdited(messageId));
      if (!isUnderWay) firsts.getOrInsert(laneOf(envelope), envelope);
    }
    for (const [name, { busy, tried }] of this.#lanes) {
      if (!busy && !firsts.has(name) && !isWithin(EDITS.withinMs, tried.at(-1), now)) this.#lanes.delete(name);
    }
    return [...firsts.values()]
      .filter((envelope) => this.#reaches(envelope.guildId) && !mustWait(this.#lane(envelope), envelope, now))
      .slice(0, MOST_PER_POLL.letters);
  }

  #lane(envelope: Envelope): Lane {
    return this.#lanes.getOrInsert(laneOf(envelope), { busy: false, tried: [], failures: 0 });
  }

  async #attempt(envelope: Envelope): Promise<void> {
    const lane = this.#lane(envelope);
    const warn = (error: unknown) => this.#log.warn({ err: error }, "A message did not reach Discord");
    let finish: (() => Promise<void>) | undefined;
    lane.busy = true;
    try {
      finish = await this.#send(envelope.id);
      lane.failures = 0;
    } catch (error) {
      lane.failures++;
      warn(error);
    }
    lane.busy = false;
    lane.tried = [...lane.tried, this.#runtime.now()].slice(-EDITS.most);
    await finish?.().catch(warn);
  }
}
