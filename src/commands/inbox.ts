import { type InboxSource, inboxMessage, turnInbox } from "../views/inbox.ts";
import { openChoices } from "../views/open-choices.ts";
import { steadingInbox } from "../views/steading/inbox.ts";
import { villageInbox } from "../views/village/inbox.ts";
import { openObligations } from "../views/winter-turn/obligations.ts";
import { action, type Command, on } from "./framework/command.ts";
import type { Context } from "./framework/context.ts";
import { showPrivately, type Shown } from "./framework/reply.ts";
import { obligationHandlers } from "./winter-turn/obligations.ts";

const SOURCES: InboxSource[] = [
  // What holds up play comes first.
  openChoices,
  steadingInbox,
  villageInbox,
  openObligations,
];

/** The caller's inbox as it now stands. A handler that settles an item answers with this. */
export function showInbox(ctx: Context, page = 0): Shown {
  const reader = { memberId: ctx.member.id, isGm: ctx.isGm };
  const items = SOURCES.flatMap((source) => source(ctx, reader));
  return showPrivately(ctx, inboxMessage(items, page));
}

export const inbox: Command = {
  name: "inbox",
  game: "campaign",
  action: action({
    description: "See what waits on you: choices, debts and, for the GM, rulings",
    run: (ctx) => showInbox(ctx),
  }),
  handlers: [on(turnInbox, showInbox), ...obligationHandlers(showInbox)],
};
