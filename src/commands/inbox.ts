import { inboxMessage, turnInbox } from "../views/inbox.ts";
import { openChoices } from "../views/open-choices.ts";
import { endRunOfRulings } from "./framework/calls.ts";
import { action, type Command, on } from "./framework/command.ts";
import type { Context } from "./framework/context.ts";
import { type Shown, showPrivately } from "./framework/reply.ts";

/** The caller's inbox as it now stands. A handler that settles an item answers with this. */
export function showInbox(ctx: Context, page = 0): Shown {
  const reader = { memberId: ctx.member.id, isGm: ctx.isGm };
  if (reader.isGm) endRunOfRulings(ctx);
  const items = [openChoices, ...ctx.games.map((game) => game.inbox)].flatMap((source) => source(ctx.view, reader));
  return showPrivately(ctx, inboxMessage(items, page));
}

export const inbox: Command = {
  name: "inbox",
  action: action({
    description: "See what waits on you: choices, debts and, for the GM, rulings",
    run: (ctx) => showInbox(ctx),
  }),
  handlers: [on(turnInbox, showInbox)],
};
