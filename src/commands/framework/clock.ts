import type { Clock } from "../../db/clocks.ts";
import type { GameId } from "../../domain/rows/campaign.ts";
import type { TimeLeft } from "../../views/message.ts";
import type { Context } from "./context.ts";

export const HOUR = 3_600_000;

/** The share of the time that is left when the reminder goes out. */
const LEFT_AT_REMINDER = 1 / 4;

/** An absence as short as a restart moves no deadline, which would cost an edit of every board. */
export const BRIEF = 5 * 60_000;

/** Why a clock stopped when Discord refused what it had to post. */
export const CANNOT_POST = "cannot-post";

/** The clock of a table that the bot is in touch with now. The time that it was away, or that never passed, is given back. */
export function caughtUp(clock: Clock, now: number): Clock {
  const gap = now - clock.seenAt;
  const isLost = clock.held && Math.abs(gap) > BRIEF;
  const seen = { ...clock, seenAt: now, held: false };
  return isLost && clock.wakeAt !== null ? { ...seen, dueAt: clock.dueAt + gap, wakeAt: clock.wakeAt + gap } : seen;
}

function fullTime(hours: number, now: number) {
  const dueAt = now + hours * HOUR;
  return { hours, dueAt, wakeAt: dueAt - hours * HOUR * LEFT_AT_REMINDER, paused: null, seenAt: now, held: false };
}

/**
 * Brings a game's stored clock into line with what the game says is timed, and gives it. One that was set for
 * something else or for another length, as after an undo, starts afresh from now.
 */
export function keepClock(ctx: Context, game: GameId): Clock | undefined {
  const deadline = ctx.game(game)?.deadline;
  if (!deadline) return undefined;
  const { clocks } = ctx.store;
  const campaignId = ctx.campaign.id;
  const stored = clocks.get(campaignId, game);
  const timed = deadline.running(ctx.draft);
  const channelId = stored?.channelId ?? ctx.request.channelIds[0];
  if (!timed || !channelId) {
    if (stored) clocks.remove(campaignId, game);
    return undefined;
  }
  if (stored?.subjectId === timed.id && stored.hours === timed.hours) return stored;

  const record = { moved: stored?.subjectId === timed.id && stored.moved, quiet: stored?.quiet ?? 0 };
  const clock = { campaignId, game, subjectId: timed.id, channelId, ...record, ...fullTime(timed.hours, ctx.now) };
  clocks.save(clock);
  return clock;
}

export function timeLeft(ctx: Context, game: GameId): TimeLeft | undefined {
  const clock = keepClock(ctx, game);
  const timed = clock && ctx.game(game)?.deadline?.running(ctx.draft);
  if (!timed) return undefined;
  const { what, on } = timed;
  const { dueAt, wakeAt, paused, quiet } = caughtUp(clock, ctx.now);
  return { what, on, dueAt, reminded: wakeAt === dueAt, passed: wakeAt === null && !paused, paused, quiet };
}

export function pauseClock(ctx: Context, game: GameId, why: string): void {
  const clock = keepClock(ctx, game);
  if (clock) ctx.store.clocks.save({ ...clock, wakeAt: null, held: false, paused: why });
}

/** For a move in the game, as against a look at it. A paused clock starts again with its full time. */
export function resumeClock(ctx: Context, game: GameId): void {
  const clock = keepClock(ctx, game);
  if (!clock || (clock.moved && !clock.paused)) return;
  ctx.store.clocks.save({ ...clock, moved: true, quiet: 0, ...(clock.paused && fullTime(clock.hours, ctx.now)) });
}

/** What a clock posts follows its game to the channel where it is played. */
export function followPlay(ctx: Context, game: GameId): void {
  const clock = keepClock(ctx, game);
  const [channelId] = ctx.request.channelIds;
  if (clock && channelId && channelId !== clock.channelId) ctx.store.clocks.save({ ...clock, channelId });
}
