import { Refusal } from "../../domain/refusal.ts";
import type { Context } from "./context.ts";
import type { Later, Reply } from "./reply.ts";

/** While slow work runs, its channel may pass to another campaign. The work then stops, and never lands in that one. */
export function keptToCampaign({ campaign }: Context, reply: Reply): Reply {
  if ("form" in reply || !reply.later) return reply;
  const work = reply.later;
  const later: Later = (again) =>
    work((handle) =>
      again((ctx) => {
        if (ctx.campaign.id === campaign.id) return handle(ctx);
        throw new Refusal(`${campaign.name} was deleted, replaced or moved while I was working. Nothing was changed.`);
      }),
    );
  return { ...reply, later };
}
