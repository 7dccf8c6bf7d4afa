import { setImmediate as turn } from "node:timers/promises";
import { onTestFinished, vi } from "vitest";
import { POLL_MS } from "../../src/bot/outbox.ts";
import { Work } from "../../src/bot/work.ts";
import { stored } from "../ops/host.ts";

/** Call it before starting a bot. Its chores then come round only with `vi.advanceTimersByTime`. */
export function holdChores() {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const tracked = vi.spyOn(Work.prototype, "track");
  onTestFinished(() => {
    tracked.mockRestore();
    vi.useRealTimers();
  });
}

/** Waits until such a bot has finished all that it has begun. A test sees an answer before the bot has the receipt. */
export async function idle() {
  const tracked = vi.mocked(Work.prototype.track);
  while (tracked.mock.results.length > 0) {
    const jobs = tracked.mock.results.map(({ value }) => value);
    tracked.mockClear();
    await Promise.all(jobs);
  }
}

/** Call it before opening a table. The bot then polls only when it is told to, so that no test waits on a timer. */
export function drivePolls() {
  holdChores();

  /** One poll of the clocks and the outbox, with all that it sends. */
  async function poll() {
    // What the gateway has just sent is read within two turns of the event loop.
    await turn();
    await turn();
    await idle();
    vi.advanceTimersByTime(POLL_MS);
    await idle();
  }

  /** Polls until nothing is left to send, a few seconds apart by the table's clock. */
  async function settle({ databasePath, skip }) {
    const owed = () => stored(databasePath, "select id from outbox union all select guild_id from reviews").length;
    await poll();
    for (let left = 100; owed() > 0; left--) {
      if (left === 0) throw new Error("The outbox never emptied");
      skip(2000);
      await poll();
    }
  }

  return { poll, settle };
}
