import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Runtime } from "../commands/framework/context.ts";
import type { Content } from "../commands/framework/reply.ts";
import { Recent } from "./recent.ts";
import type { Asked } from "./second-tries.ts";

const MINUTE = 60_000;

/** How long the second of two like commands waits to hear whether the first was answered. Discord allows it three. */
const PATIENCE_MS = 1000;

/** The same for the same words from the same user in the same server. */
export const digestOfTyped = ({ name, request: { guildId, caller, input } }: Asked): string =>
  createHash("sha1")
    .update(JSON.stringify([guildId, caller?.id, name, Object.entries(input.values).sort(), input.picks]))
    .digest("base64");

/**
 * The commands and forms of the last minute that were carried out, and are not known to have been answered. Discord
 * tells their senders that they failed, so they are sent again, and would be paid for twice.
 */
export class Unanswered {
  readonly #recent: Recent<{ readonly result: Content; readonly seen: Promise<boolean> }>;

  constructor({ store, now }: Runtime) {
    this.#recent = new Recent(MINUTE, now);
    // These were saved by a run that ended before it could answer.
    for (const { id } of store.outbox.waiting()) {
      const letter = store.outbox.get(id);
      if (letter?.answers) this.add(letter.answers, { message: (letter.content as Content).message })(false);
    }
  }

  /** Gives the function to call once it is known whether the result was seen. */
  add(digest: string, result: Content): (wasSeen: boolean) => void {
    const { promise: seen, resolve: settle } = Promise.withResolvers<boolean>();
    this.#recent.set(digest, { result, seen });
    return (wasSeen) => {
      if (wasSeen) this.#recent.delete(digest);
      else this.#recent.set(digest, { result, seen });
      settle(wasSeen);
    };
  }

  has(digest: string): boolean {
    return this.#recent.get(digest) !== undefined;
  }

  /** The result that was lost, unless its receipt was only on its way. */
  async lostResult(digest: string): Promise<Content | undefined> {
    const first = this.#recent.get(digest);
    const wasSeen = !first || (await Promise.race([first.seen, sleep(PATIENCE_MS, false, { ref: false })]));
    return wasSeen ? undefined : first.result;
  }
}
