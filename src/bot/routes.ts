import { actionsOf, OUT_OF_DATE } from "../commands/framework/command.ts";
import type { Context } from "../commands/framework/context.ts";
import type { Reply } from "../commands/framework/reply.ts";
import { keptToCampaign } from "../commands/framework/slow-work.ts";
import { COMMANDS, HANDLERS } from "../commands/index.ts";
import { Refusal } from "../domain/refusal.ts";
import type { GameId } from "../domain/rows/campaign.ts";
import { splitControlId } from "../views/control.ts";
import type { Choice } from "../views/message.ts";

export interface Route<T> {
  readonly game: GameId;
  handle(ctx: Context): T;
}

const actions = new Map(
  COMMANDS.flatMap((command) => actionsOf(command).map(([path, action]) => [path, { game: command.game, action }])),
);

const handlers = new Map(HANDLERS.map((handler) => [handler.key, handler]));
const twice = HANDLERS.find((handler) => handlers.get(handler.key) !== handler);
if (twice) throw new Error(`Two controls have the key ${twice.key}`);

export function commandRoute(path: string): Route<Reply> {
  const found = actions.get(path);
  if (!found) throw new Refusal("That command has changed. Reload Discord and try again.");
  return { game: found.game, handle: (ctx) => keptToCampaign(ctx, found.action.run(ctx)) };
}

export function controlRoute(customId: string): Route<Reply> {
  const { key, args } = splitControlId(customId);
  const found = handlers.get(key);
  if (!found) throw new Refusal(OUT_OF_DATE);
  return { game: found.game, handle: (ctx) => keptToCampaign(ctx, found.run(ctx, args)) };
}

export function suggestionRoute(path: string, option: string): Route<Choice[]> {
  const action = actions.get(path)?.action;
  return {
    game: "campaign",
    handle: (ctx) =>
      action?.gmOnly && !ctx.isGm ? [] : (action?.options[option]?.suggest?.(ctx, ctx.typed(option)) ?? []),
  };
}
