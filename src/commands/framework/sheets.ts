import { Refusal } from "../../domain/refusal.ts";
import type { Message } from "../../views/message.ts";
import type { Context } from "./context.ts";
import type { Draw } from "./game.ts";
import { flag } from "./options.ts";
import { inPlace, post, type Shown } from "./reply.ts";

export const liveOption = flag("Post a copy that keeps itself current, for you to pin (GM)");

/** A sheet that is posted as it stands or, at the GM's word, as the campaign's one copy that keeps itself current. */
export function pinnableSheet(kind: string, messageOf: (ctx: Context, page: number) => Message) {
  function current(ctx: Context, page: number): Message {
    const message = messageOf(ctx, page);
    const footer = [message.footer, "This sheet keeps itself current"].filter(Boolean).join(" · ");
    return { ...message, footer, live: { kind, id: "", page } };
  }
  const draw: Draw = (ctx, _, page) => ({ message: current(ctx, page) });

  return {
    /** Its kind of live thing, to be declared with the others. */
    live: { [kind]: draw },

    post(ctx: Context, isLive = false): Shown {
      if (!isLive) return post(messageOf(ctx, 0));
      ctx.requireGm("post the copy that keeps itself current");
      if (ctx.request.cannotPost) throw new Refusal(ctx.request.cannotPost);
      return post(current(ctx, 0));
    },

    turnTo(ctx: Context, page: number): Shown {
      const isLive = ctx.store.live.get(ctx.request.messageId ?? "") !== undefined;
      return inPlace((isLive ? current : messageOf)(ctx, page));
    },
  };
}
