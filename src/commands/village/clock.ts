import type { Challenge, Pause } from "../../domain/rows/village.ts";
import { resumeClock as resume } from "../framework/clock.ts";
import type { Context } from "../framework/context.ts";

/** The week's clock, as the board shows it. */
export function keepClock(ctx: Context, _challenge: Challenge) {
  const left = ctx.view.clockOf("village");
  return left && { dueAt: left.dueAt, wakeAt: left.reminded ? left.dueAt : null, paused: left.paused as Pause | null };
}

export const resumeClock = (ctx: Context, _challenge: Challenge): void => resume(ctx, "village");
