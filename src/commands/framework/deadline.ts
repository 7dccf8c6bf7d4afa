import type { GameId } from "../../domain/rows/campaign.ts";
import { md, moment } from "../../views/markup.ts";
import type { Live, Notice } from "../../views/message.ts";
import { playersIn, waitsOf } from "./calls.ts";
import { keepClock, timeLeft } from "./clock.ts";
import type { Context } from "./context.ts";
import { addLetter, tell } from "./tell.ts";

/** A reminder or a deadline has come. What follows is timed from now, so no backlog is ever played. */
export function wake(ctx: Context, game: GameId): void {
  const clock = keepClock(ctx, game);
  if (!clock?.wakeAt || clock.wakeAt > ctx.now) return;
  if (ctx.now < clock.dueAt) {
    ctx.store.clocks.save({ ...clock, wakeAt: clock.dueAt });
    return void addLetter(ctx, { kind: "reminder", game }, {});
  }
  ctx.store.clocks.save({ ...clock, wakeAt: null, moved: false, quiet: clock.moved ? 0 : clock.quiet + 1 });
  const shown = ctx.game(game)?.deadline?.expire(ctx);
  if (shown) tell(ctx, shown, { kind: "deadline", game });
}

/** What a reminder says as it is sent, and over what. Nothing, if by then it is of use to nobody. */
export function reminderOf(ctx: Context, game: GameId): { notice: Notice; on: Live } | undefined {
  const left = timeLeft(ctx, game);
  if (!left?.reminded) return undefined;
  const ping = ctx.pingable(playersIn(ctx, waitsOf(ctx, game)));
  const text = md`${left.what} is due ${moment(left.dueAt, "R")}, and waits on you.`;
  return ping.length > 0 ? { notice: { text, ping }, on: left.on } : undefined;
}
