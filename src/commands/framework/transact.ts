import type { Campaign } from "../../db/campaigns.ts";
import type { GameId } from "../../domain/rows/campaign.ts";
import { Context, type Runtime } from "./context.ts";
import type { Request } from "./request.ts";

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
    return result;
  });
}
