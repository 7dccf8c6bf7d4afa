import type { Winter } from "../../domain/rows/winter-turn.ts";
import { beginWinter, latestWinter } from "../../domain/winter-turn/winters.ts";
import type { Context } from "../framework/context.ts";

/**
 * The latest winter, which may have ended. Anyone opens a campaign's first. That is saved as an entry of its own, so
 * call this before changing anything else.
 */
export function currentWinter(ctx: Context): Winter {
  const latest = latestWinter(ctx.draft);
  if (latest) return latest;
  const first = beginWinter(ctx.draft);
  ctx.file({ game: "winter-turn", summary: "Winter 1 begins" });
  ctx.save();
  return first;
}
