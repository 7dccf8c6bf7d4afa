import type { Logger } from "pino";

/** All that the bot is in the middle of, and the chores that it comes back to. */
export class Work {
  readonly #log: Logger;
  readonly #inFlight = new Set<Promise<unknown>>();
  readonly #timers: NodeJS.Timeout[] = [];

  constructor(log: Logger) {
    this.#log = log;
  }

  track(job: Promise<unknown>): Promise<unknown> {
    const tracked = job.finally(() => this.#inFlight.delete(tracked));
    this.#inFlight.add(tracked);
    return tracked;
  }

  /** A chore that fails is logged, and stops nothing else. */
  attempt(chore: () => unknown): Promise<unknown> {
    const doing = async () => chore();
    return this.track(doing().catch((error: unknown) => this.#log.warn({ err: error }, "Some upkeep failed")));
  }

  repeat(ms: number, chore: () => unknown): void {
    this.#timers.push(setInterval(() => this.attempt(chore), ms));
  }

  /** Starts no more chores, and waits for what has begun by now. */
  async finish(): Promise<void> {
    for (const timer of this.#timers.splice(0)) clearInterval(timer);
    await Promise.all(this.#inFlight);
  }
}
