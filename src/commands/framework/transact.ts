import type { Campaign } from "../../db/campaigns.ts";
import type { GameId } from "../../domain/rows/campaign.ts";
import { keepClock } from "./clock.ts";
import { Context, type Runtime } from "./context.ts";
import type { Request } from "./request.ts";

/** What follows any write, so that no rule has to remember it: the clocks are set, and the live messages looked over. */
function followThrough(ctx: Context): void {
  const { store, playedNow } = ctx;
  const isReplaced = playedNow?.id !== ctx.campaign.id;
  if (!isReplaced) for (const { id } of ctx.gamesTouched) keepClock(ctx, id);
  else if (playedNow) {
    // A campaign that has just come into play has its full time, whatever clock it had when it was set aside.
    const successor = ctx.within(playedNow);
    for (const { id } of ctx.games) {
      store.clocks.remove(playedNow.id, id);
      keepClock(successor, id);
    }
  }
  store.reviews.ask(ctx.request.guildId, { thorough: isReplaced || ctx.saved.some(({ state }) => state === "sealed") });
}

/** Load, rule, save and view, all or nothing. It has committed when it returns. */
export function transact<T>(
  runtime: Runtime,
  request: Request,
  game: GameId,
  handle: (ctx: Context) => T,
  campaign?: Campaign,
): T {
  return runtime.store.transaction(() => {
    const ctx = new Context(runtime, request, game, campaign);
    const result = handle(ctx);
    ctx.save();
    if (ctx.wrote) followThrough(ctx);
    return result;
  });
}
