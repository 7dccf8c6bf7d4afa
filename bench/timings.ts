import { actionsOf } from "../src/commands/framework/command.ts";
import { COMMANDS, HANDLERS } from "../src/commands/index.ts";
import type { Answer } from "../src/sandbox/discord/answer.ts";
import { median } from "./figures.ts";

/** Every command, autocomplete and control, under the name that the random player gives it. */
export const REGISTERED: readonly string[] = [
  ...COMMANDS.flatMap(actionsOf).flatMap(([path, { options }]) => [
    `/${path}`,
    ...Object.entries(options).flatMap(([name, { suggest }]) => (suggest ? [`/${path}:${name}`] : [])),
  ]),
  ...HANDLERS.map(({ key }) => key),
];

/** How long each kind of interaction took to get its first response, the times that it went through. */
export class Timings {
  readonly #times = new Map<string, number[]>();
  /** Those that needed a second call to Discord before their result showed. */
  readonly deferred = new Set<string>();

  add(name: string, { ms, calls }: Answer): void {
    if (!this.#times.has(name)) this.#times.set(name, []);
    this.#times.get(name).push(ms);
    if (calls > 1) this.deferred.add(name);
  }

  /** These timings, with the other's added for each kind that has fewer than `least` here. */
  toppedUp(other: Timings, least: number): Timings {
    const both = new Timings();
    for (const name of new Set([...this.names, ...other.names])) {
      const sources = this.count(name) < least ? [this, other] : [this];
      both.#times.set(
        name,
        sources.flatMap((source) => source.#times.get(name) ?? []),
      );
    }
    return both;
  }

  get names(): string[] {
    return [...this.#times.keys()];
  }

  get all(): number[] {
    return [...this.#times.values()].flat();
  }

  count(name: string): number {
    return this.#times.get(name)?.length ?? 0;
  }

  median(name: string): number {
    return median(this.#times.get(name) ?? []);
  }
}
