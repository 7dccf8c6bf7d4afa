import Sqlite from "better-sqlite3";
import {
  type APIApplicationCommandAutocompleteInteraction,
  type Client,
  InteractionType,
  MessageFlags,
} from "discord.js";
import type { Logger } from "pino";
import type { Runtime } from "../commands/framework/context.ts";
import { type Later, type Reply, refuse } from "../commands/framework/reply.ts";
import type { Request } from "../commands/framework/request.ts";
import { transact } from "../commands/framework/transact.ts";
import { Refusal } from "../domain/refusal.ts";
import type { Choice } from "../views/message.ts";
import type { InteractionRest } from "./interaction-rest.ts";
import { postLostAnswer } from "./lost-answers.ts";
import { attachable, objectionTo } from "./permissions.ts";
import type { RateLimit } from "./rate-limit.ts";
import { type GuildInteraction, invocationOf, requestOf } from "./request.ts";
import { responder } from "./responder.ts";
import { commandRoute, controlRoute, type Route, suggestionRoute } from "./routes.ts";

/** Runs each interaction in one transaction, and sends the answer once that has committed. */
export function interactionListener(
  client: Client,
  rest: InteractionRest,
  runtime: Runtime,
  rateLimit: RateLimit,
  log: Logger,
) {
  const take = <T>(request: Request, { game, handle }: Route<T>) => transact(runtime, request, game, handle);

  function explain(error: unknown): string {
    if (error instanceof Refusal) return error.message;
    log.error({ err: error }, "An action failed");
    return error instanceof Sqlite.SqliteError && /^SQLITE_(FULL|READONLY|IOERR|CANTOPEN)/.test(error.code)
      ? "Nothing was saved: the bot's disk is full or cannot be written to. Tell whoever hosts it, then try again."
      : "Something went wrong on my side, and nothing was saved. Try again, or tell whoever hosts the bot.";
  }

  function routeOf({ data, member }: GuildInteraction): Route<Reply> {
    const tooMany = rateLimit.tooMany(member.user.id);
    if (tooMany) throw new Refusal(tooMany);
    return "custom_id" in data ? controlRoute(data.custom_id) : commandRoute(invocationOf(data).path);
  }

  function suggestions(interaction: GuildInteraction & APIApplicationCommandAutocompleteInteraction): Choice[] {
    try {
      if (objectionTo(client, interaction)) return [];
      const { path, options } = invocationOf(interaction.data);
      const name = options.find((option) => "focused" in option && option.focused)?.name ?? "";
      return take(requestOf(client, interaction), suggestionRoute(path, name));
    } catch (error) {
      explain(error);
      return [];
    }
  }

  async function answer(interaction: GuildInteraction): Promise<unknown> {
    const send = responder(rest, interaction);
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
      return send.suggest(suggestions(interaction));
    }

    let request: Request;
    let route: Route<Reply>;
    let reply: Reply;
    try {
      const objection = objectionTo(client, interaction);
      if (objection) return send.first({ where: "private", notice: { text: objection } });
      request = requestOf(client, interaction);
      route = routeOf(interaction);
      reply = take(request, route);
    } catch (error) {
      return send.first(refuse(explain(error)));
    }

    if ("form" in reply) return send.first(reply);
    const finish = (later: Later) =>
      later((handle) => transact(runtime, request, route.game, handle)).then((content) =>
        attachable(interaction.app_permissions, content),
      );
    try {
      await send.first(reply);
    } catch (error) {
      await postLostAnswer(client.rest, { interactionId: interaction.id, request, reply, finish });
      throw error;
    }
    if (reply.followUp) await send.followUp(reply.followUp);
    if (!reply.later) return;
    // A failure replaces a "thinking" placeholder, but never a message that already says something.
    const placeholder = !reply.message && !reply.notice && reply.where !== "in-place";
    return finish(reply.later).then(send.edit, (error: unknown) => {
      const failure = refuse(explain(error));
      return placeholder ? send.edit(failure) : send.followUp(failure, MessageFlags.Ephemeral);
    });
  }

  return async (interaction: GuildInteraction): Promise<void> => {
    if (rateLimit.isRepeat(interaction.id)) return;
    // Whatever was saved stays saved, and running the command again shows it.
    await answer(interaction).catch((error: unknown) => log.warn({ err: error }, "An answer did not reach Discord"));
  };
}
