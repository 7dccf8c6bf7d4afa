/** A map that keeps at least the `capacity` entries last set, and at most twice as many. */
export class Recent<Value> {
  #young = new Map<string, Value>();
  #old = new Map<string, Value>();
  readonly #capacity: number;
  readonly #onForget: ((value: Value) => void) | undefined;
  hasForgotten = false;

  constructor(capacity: number, onForget?: (value: Value) => void) {
    this.#capacity = capacity;
    this.#onForget = onForget;
  }

  get(key: string): Value | undefined {
    return this.#young.get(key) ?? this.#old.get(key);
  }

  set(key: string, value: Value): void {
    this.#old.delete(key);
    this.#young.set(key, value);
    if (this.#young.size < this.#capacity) return;
    this.hasForgotten ||= this.#old.size > 0;
    for (const forgotten of this.#old.values()) this.#onForget?.(forgotten);
    this.#old = this.#young;
    this.#young = new Map();
  }
}
