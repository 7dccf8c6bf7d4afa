import type { Deadline } from "../../db/deadlines.ts";
import type { Challenge, Pause } from "../../domain/rows/village.ts";
import { currentWeek } from "../../domain/village/challenge.ts";
import type { Context } from "../framework/context.ts";

const HOUR = 3_600_000;

/** The share of a week's time that is left when the reminder goes out. */
const LEFT_AT_REMINDER = 1 / 4;

/**
 * Brings the stored deadline into line with the challenge, and gives it. One that was set for another week or length,
 * as after an undo, starts afresh from now.
 */
export function keepClock(ctx: Context, challenge: Challenge): Deadline | undefined {
  const { deadlines } = ctx.store;
  const campaignId = ctx.campaign.id;
  const stored = deadlines.get(campaignId);
  const hours = challenge.deadlineHours;
  const week = hours !== null && challenge.state === "playing" && currentWeek(ctx.draft, challenge);
  const channelId = stored?.channelId ?? ctx.request.channelIds[0];
  if (!week || !channelId) {
    if (stored) deadlines.remove(campaignId);
    return undefined;
  }
  if (stored?.weekId === week.id && stored.hours === hours) return stored;

  const dueAt = ctx.now + hours * HOUR;
  const wakeAt = dueAt - hours * HOUR * LEFT_AT_REMINDER;
  const deadline = { campaignId, weekId: week.id, hours, channelId, dueAt, wakeAt, paused: null };
  deadlines.save(deadline);
  return deadline;
}

export function pauseClock(ctx: Context, paused: Pause): void {
  const stored = ctx.store.deadlines.get(ctx.campaign.id);
  if (stored) ctx.store.deadlines.save({ ...stored, wakeAt: null, paused });
}

export function restartClock(ctx: Context, challenge: Challenge): void {
  ctx.store.deadlines.remove(ctx.campaign.id);
  keepClock(ctx, challenge);
}

/** For a move in the game, as against a look at it: the bot's posts follow it, and a paused week gets its full time. */
export function resumeClock(ctx: Context, challenge: Challenge): void {
  const clock = keepClock(ctx, challenge);
  const [channelId] = ctx.request.channelIds;
  if (clock?.paused) restartClock(ctx, challenge);
  else if (clock && channelId && channelId !== clock.channelId) ctx.store.deadlines.save({ ...clock, channelId });
}
