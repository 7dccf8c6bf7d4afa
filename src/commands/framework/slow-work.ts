import { Refusal } from "../../domain/refusal.ts";
import type { Context } from "./context.ts";
import type { Again, Later, Prepare, Reply, Shown } from "./reply.ts";

/** While slow work runs, its channel may pass to another campaign. The work then stops, and never lands in that one. */
const keptTo =
  <T>({ campaign }: Context, handle: (ctx: Context) => T) =>
  (ctx: Context): T => {
    if (ctx.campaign.id === campaign.id) return handle(ctx);
    throw new Refusal(`${campaign.name} was deleted, replaced or moved while I was working. Nothing was changed.`);
  };

export function keptToCampaign(ctx: Context, reply: Reply): Reply {
  if ("form" in reply || !reply.later) return reply;
  const work = reply.later;
  const later: Later = (again) => work((handle) => again(keptTo(ctx, handle)));
  return { ...reply, later };
}

/** An action made in slow work would get no pings and no letter, so it is rolled back: it needs `actOnceReady`. */
export const neverActing =
  (again: Again): Again =>
  (handle) =>
    again((ctx) => {
      const result = handle(ctx);
      ctx.save();
      if (ctx.saved.length > 0) throw new Error("Slow work may act only through actOnceReady");
      return result;
    });

/**
 * For an action that the table must be told of, but that has to wait for slow work, such as reading a file. Shows
 * "thinking" in public, then carries out what `prepare` gives as any other action, with its pings and its letters.
 */
export const actOnceReady = (ctx: Context, prepare: Prepare): Shown => ({
  where: "public",
  async prepare() {
    const act = await prepare();
    return keptTo(ctx, (now) => {
      const shown = act(now);
      return { ...shown, where: "public", deferred: true, later: shown.later ?? (async () => shown) };
    });
  },
});
