/** What is kept in memory for a short while. Past its limit, the oldest goes first. */
export class Recent<T> {
  readonly #kept = new Map<string, { readonly value: T; readonly at: number }>();
  readonly #lifetimeMs: number;
  readonly #now: () => number;

  static readonly MOST = 2000;

  constructor(lifetimeMs: number, now: () => number) {
    this.#lifetimeMs = lifetimeMs;
    this.#now = now;
  }

  get(key: string): T | undefined {
    const kept = this.#kept.get(key);
    return kept && !this.#hasLapsed(kept.at) ? kept.value : undefined;
  }

  set(key: string, value: T): void {
    this.#kept.delete(key);
    this.#kept.set(key, { value, at: this.#now() });
    for (const [oldest, { at }] of this.#kept) {
      if (this.#kept.size <= Recent.MOST && !this.#hasLapsed(at)) break;
      this.#kept.delete(oldest);
    }
  }

  delete(key: string): void {
    this.#kept.delete(key);
  }

  #hasLapsed(at: number): boolean {
    return Math.abs(this.#now() - at) > this.#lifetimeMs;
  }
}
