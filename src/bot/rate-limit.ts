import { LRUCache } from "lru-cache";

const MINUTE = 60_000;

/** A repeat comes within seconds, and even at full load this is several seconds' worth. */
const IDS_KEPT = 20_000;

/** Turns away repeated deliveries, and users past their limit. */
export class RateLimit {
  readonly #actionsPerMinute: number;
  readonly #now: () => number;
  readonly #seen = new LRUCache<string, true>({ max: IDS_KEPT });
  readonly #actions = new Map<string, number>();
  #minuteEnds = 0;

  constructor(actionsPerMinute: number, now: () => number) {
    this.#actionsPerMinute = actionsPerMinute;
    this.#now = now;
  }

  /** discord.js passes on an interaction as often as the gateway delivers it. */
  isRepeat(interactionId: string): boolean {
    if (this.#seen.has(interactionId)) return true;
    this.#seen.set(interactionId, true);
    return false;
  }

  /** Counts an action, and says why it is one too many if it is. */
  tooMany(userId: string): string | undefined {
    if (this.#now() >= this.#minuteEnds) {
      this.#minuteEnds = this.#now() + MINUTE;
      this.#actions.clear();
    }
    const count = (this.#actions.get(userId) ?? 0) + 1;
    this.#actions.set(userId, count);
    if (count <= this.#actionsPerMinute) return undefined;
    const wait = Math.ceil((this.#minuteEnds - this.#now()) / 1000);
    return `That is more than ${this.#actionsPerMinute} actions in a minute. Try again in ${wait} s.`;
  }
}
