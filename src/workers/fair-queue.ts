import { Refusal } from "../domain/refusal.ts";

/** Whom a job is done for. The bot's own jobs have no caller. */
export interface Asker {
  readonly guildId: string;
  readonly caller: { readonly id: string } | null;
}

interface Waiting {
  readonly userId: string | undefined;
  start(): void;
}

interface Server {
  busy: boolean;
  readonly waiting: Waiting[];
}

export const MOST_WAITING = { forAUser: 4, forAServer: 16 } as const;

/**
 * Shares a few threads between servers. A server has one job running at most, so it always leaves a thread for the
 * others. Servers take turns, and so do the users within one.
 */
export class FairQueue {
  #free: number;
  /** The server that has gone longest without a turn comes first. */
  readonly #servers = new Map<string, Server>();

  constructor(threads: number) {
    this.#free = threads;
  }

  async run<T>({ guildId, caller }: Asker, job: () => Promise<T>): Promise<T> {
    const server = this.#servers.get(guildId) ?? { busy: false, waiting: [] };
    const { waiting } = server;
    const userId = caller?.id;
    if (waiting.filter((each) => each.userId === userId).length >= MOST_WAITING.forAUser) {
      throw new Refusal("I am still working on what you asked for before. Try again once that has come.");
    }
    if (waiting.length >= MOST_WAITING.forAServer) {
      throw new Refusal("This server has a lot of slow work waiting. Try again in a minute.");
    }
    this.#servers.set(guildId, server);
    await new Promise<void>((start) => {
      waiting.push({ userId, start });
      this.#startNext();
    });
    try {
      return await job();
    } finally {
      this.#finished(guildId, server, userId);
    }
  }

  #finished(guildId: string, server: Server, userId: string | undefined): void {
    this.#free++;
    server.busy = false;
    server.waiting.sort((a, b) => Number(a.userId === userId) - Number(b.userId === userId));
    this.#servers.delete(guildId);
    if (server.waiting.length > 0) this.#servers.set(guildId, server);
    this.#startNext();
  }

  #startNext(): void {
    const server = this.#free > 0 && [...this.#servers.values()].find(({ busy }) => !busy);
    if (!server) return;
    this.#free--;
    server.busy = true;
    server.waiting.shift()?.start();
  }
}
