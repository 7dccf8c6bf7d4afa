import { type Action, actionsOf, type Handler, OUT_OF_DATE } from "../commands/framework/command.ts";
import type { Context } from "../commands/framework/context.ts";
import type { Reply } from "../commands/framework/reply.ts";
import { COMMANDS } from "../commands/index.ts";
import { procedureHandlers } from "../commands/procedures.ts";
import { Refusal } from "../domain/refusal.ts";
import type { GameId } from "../domain/rows/campaign.ts";
import { splitControlId } from "../views/control.ts";
import type { Choice } from "../views/message.ts";

export interface Route<T> {
  readonly game: GameId;
  handle(ctx: Context): T;
}

const actions = new Map<string, { game: GameId; action: Action }>();
const handlers = new Map<string, { game: GameId; handler: Handler }>();

function addHandlers(game: GameId, added: readonly Handler[] = []): void {
  for (const handler of added) {
    if (handlers.has(handler.key)) throw new Error(`Two controls have the key ${handler.key}`);
    handlers.set(handler.key, { game, handler });
  }
}

addHandlers("campaign", procedureHandlers);
for (const command of COMMANDS) {
  for (const [path, action] of actionsOf(command)) actions.set(path, { game: command.game, action });
  addHandlers(command.game, command.handlers);
}

export function commandRoute(path: string): Route<Reply> {
  const found = actions.get(path);
  if (!found) throw new Refusal("That command has changed. Reload Discord and try again.");
  return { game: found.game, handle: found.action.run };
}

export function controlRoute(customId: string): Route<Reply> {
  const { key, args } = splitControlId(customId);
  const found = handlers.get(key);
  if (!found) throw new Refusal(OUT_OF_DATE);
  return { game: found.game, handle: (ctx) => found.handler.run(ctx, args) };
}

export function suggestionRoute(path: string, option: string): Route<Choice[]> {
  const action = actions.get(path)?.action;
  return {
    game: "campaign",
    handle: (ctx) =>
      action?.gmOnly && !ctx.isGm ? [] : (action?.options[option]?.suggest?.(ctx, ctx.typed(option)) ?? []),
  };
}
