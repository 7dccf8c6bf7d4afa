import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished, vi } from "vitest";
import { Outbox, POLL_MS } from "../../src/bot/outbox.ts";
import { stored } from "../ops/host.ts";

/** Call it before starting a bot. Its chores then come round only with `vi.advanceTimersByTime`. */
export function holdChores() {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
}

/** Call it before opening a table. The bot then polls only when it is told to, so that no test waits on a timer. */
export function drivePolls() {
  holdChores();
  const polled = vi.spyOn(Outbox.prototype, "poll");
  onTestFinished(() => polled.mockRestore());

  /** One poll of the clocks and the outbox, with all that it sends. */
  async function poll() {
    // The stand-in shows a test its answer just before the bot has the receipt.
    await sleep(15);
    vi.advanceTimersByTime(POLL_MS);
    await polled.mock.results.at(-1)?.value;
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
