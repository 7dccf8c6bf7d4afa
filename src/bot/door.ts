const MINUTE = 60_000;

/** Turns away repeated deliveries and users past their limit. It forgets everything within two minutes. */
export class Door {
  readonly #actionsPerMinute: number;
  readonly #now: () => number;
  #minuteEnds = 0;
  #seen = new Set<string>();
  #seenBefore = new Set<string>();
  #actions = new Map<string, number>();

  constructor(actionsPerMinute: number, now: () => number) {
    this.#actionsPerMinute = actionsPerMinute;
    this.#now = now;
  }

  /** discord.js passes on an interaction as often as the gateway delivers it. */
  isRepeat(interactionId: string): boolean {
    if (this.#now() >= this.#minuteEnds) {
      this.#minuteEnds = this.#now() + MINUTE;
      [this.#seenBefore, this.#seen, this.#actions] = [this.#seen, new Set(), new Map()];
    }
    if (this.#seen.has(interactionId) || this.#seenBefore.has(interactionId)) return true;
    this.#seen.add(interactionId);
    return false;
  }

  /** Counts an action, and says why it is one too many if it is. */
  tooMany(userId: string): string | undefined {
    const count = (this.#actions.get(userId) ?? 0) + 1;
    this.#actions.set(userId, count);
    if (count <= this.#actionsPerMinute) return undefined;
    const wait = Math.ceil((this.#minuteEnds - this.#now()) / 1000);
    return `That is more than ${this.#actionsPerMinute} actions in a minute. Try again in ${wait} s.`;
  }
}
