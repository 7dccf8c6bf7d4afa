/** The time of day, which can be moved on. The bot and the stand-in read it as they would the machine's. */
export class Clock {
  #skipped = 0;

  readonly now = (): number => Date.now() + this.#skipped;

  skip(ms: number): void {
    this.#skipped += ms;
  }
}
