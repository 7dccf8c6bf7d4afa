import { contentsMessage, pickTopic, rulesMessage, type Topic, turnRules } from "../views/rules.ts";
import { action, type Command, on } from "./framework/command.ts";
import type { Context } from "./framework/context.ts";
import { choice } from "./framework/options.ts";
import { showPrivately } from "./framework/reply.ts";
import { GAMES } from "./games.ts";

export const TOPICS: readonly Topic[] = GAMES.flatMap((game) =>
  Object.entries(game.rules).map(([key, chapter]) => ({ ...chapter, key, game })),
);

const topicAt = (key: string | undefined) => TOPICS.find((topic) => topic.key === key);

function show(ctx: Context, key: string | undefined, page = 0) {
  const topic = topicAt(key);
  return showPrivately(ctx, topic ? rulesMessage(ctx.draft, TOPICS, topic, page) : contentsMessage(TOPICS));
}

const keys = TOPICS.map(({ key }) => key);

export const rules: Command = {
  name: "rules",
  action: action({
    description: "Look up any table, and our rulings on it",
    options: { table: choice("The table or rulings to show", keys, (key) => topicAt(key)?.title ?? key) },
    run: (ctx, { table }) => show(ctx, table),
  }),
  handlers: [on(pickTopic, (ctx) => show(ctx, ctx.picked()[0])), on(turnRules, show)],
};
