import { contentsMessage, pickTopic, rulesMessage, TOPICS, type Topic, titleOf, turnRules } from "../views/rules.ts";
import { action, type Command, on } from "./framework/command.ts";
import type { Context } from "./framework/context.ts";
import { choice } from "./framework/options.ts";
import { showPrivately } from "./framework/reply.ts";

const show = (ctx: Context, topic: Topic | undefined, page = 0) =>
  showPrivately(ctx, topic ? rulesMessage(ctx.draft, topic, page) : contentsMessage);

const picked = (ctx: Context) => TOPICS.find((topic) => ctx.picked().includes(topic));

export const rules: Command = {
  name: "rules",
  game: "campaign",
  action: action({
    description: "Look up any table, and our rulings on it",
    options: { table: choice("The table or rulings to show", TOPICS, titleOf) },
    run: (ctx, { table }) => show(ctx, table),
  }),
  handlers: [on(pickTopic, (ctx) => show(ctx, picked(ctx))), on(turnRules, show)],
};
