import type { Logger } from "pino";
import { BRIEF, caughtUp } from "../commands/framework/clock.ts";
import type { Runtime } from "../commands/framework/context.ts";
import { wake } from "../commands/framework/deadline.ts";
import { unasked } from "../commands/framework/request.ts";
import { transact } from "../commands/framework/transact.ts";
import type { Campaign } from "../db/campaigns.ts";
import type { Clock } from "../db/clocks.ts";

/** How often each clock notes that the bot is still there, and how long one is left alone after it has failed. */
const MINUTE = 60_000;

/** Deadlines that fall together must not crowd out players. */
const MOST_PER_POLL = 10;

/** When this process began, by the host's clock. It moves only if that clock is set, or the machine sleeps. */
const origin = (): number => Date.now() - performance.now();

interface Kept {
  readonly campaign: Campaign;
  readonly clock: Clock;
}

/** Runs every game's clocks. A clock counts only the time in which its table could hear from the bot. */
export function timekeeper(runtime: Runtime, reaches: (guildId: string) => boolean, log: Logger) {
  const { store } = runtime;
  const failed = new Set<string>();
  let lookedAt = Number.NEGATIVE_INFINITY;
  let knownOrigin = origin();
  store.clocks.holdAll();

  const isInTouch = ({ id, guildId }: Campaign): boolean =>
    reaches(guildId) && store.outbox.postsOwedTo(id).length === 0;

  function account(kept: readonly Kept[], now: number): void {
    if (kept.length === 0) return;
    store.bookkeeping(() => {
      for (const { campaign, clock } of kept) {
        if (!campaign.active) store.clocks.remove(campaign.id, clock.game);
        else if (isInTouch(campaign)) {
          const next = caughtUp(clock, now);
          store.clocks.save(next);
          if (next.dueAt !== clock.dueAt) store.reviews.ask(campaign.guildId);
        } else if (!clock.held) store.clocks.save({ ...clock, held: true });
      }
    });
  }

  function attempt({ campaign, clock }: Kept): void {
    try {
      transact(
        runtime,
        unasked(campaign.guildId, clock.channelId),
        clock.game,
        (ctx) => wake(ctx, clock.game),
        campaign,
      );
    } catch (error) {
      failed.add(campaign.id);
      log.warn({ err: error, campaign: campaign.id }, "A deadline did not go through");
    }
  }

  function noticeLeap(): void {
    if (Math.abs(origin() - knownOrigin) > BRIEF) store.clocks.holdAll();
    knownOrigin = origin();
  }

  function lookAtAll(): void {
    noticeLeap();
    lookedAt = runtime.now();
    failed.clear();
    account(store.clocks.running(), lookedAt);
  }

  return {
    /** Call it last thing before stopping, so that the time away is counted from then. */
    lookAtAll,

    poll(): void {
      noticeLeap();
      const now = runtime.now();
      if (Math.abs(now - lookedAt) >= MINUTE) lookAtAll();
      else account(store.clocks.held(), now);
      const due = store.clocks.waking(now).filter(({ campaign }) => campaign.active && !failed.has(campaign.id));
      due
        .filter(({ campaign }) => isInTouch(campaign))
        .slice(0, MOST_PER_POLL)
        .forEach(attempt);
    },
  };
}
