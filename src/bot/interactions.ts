import Sqlite from "better-sqlite3";
import {
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type Interaction,
  MessageFlags,
} from "discord.js";
import type { Logger } from "pino";
import type { Runtime } from "../commands/framework/context.ts";
import { type Reply, refuse } from "../commands/framework/reply.ts";
import { trip } from "../commands/framework/trip.ts";
import { Refusal } from "../domain/refusal.ts";
import type { Choice } from "../views/message.ts";
import type { Door } from "./door.ts";
import { attachable, missingPermissions } from "./permissions.ts";
import { type GuildInteraction, requestOf } from "./request.ts";
import { responder } from "./responder.ts";
import { commandRoute, controlRoute, type Route, suggestionRoute } from "./routes.ts";

const pathOf = ({ commandName, options }: ChatInputCommandInteraction | AutocompleteInteraction): string =>
  [commandName, options.getSubcommand(false)].filter(Boolean).join(" ");

/** Takes each interaction on its one trip, and sends the answer once that has committed. */
export function interactionListener(runtime: Runtime, door: Door, log: Logger) {
  function explain(error: unknown): string {
    if (error instanceof Refusal) return error.message;
    log.error({ err: error }, "An action failed");
    return error instanceof Sqlite.SqliteError && /^SQLITE_(FULL|READONLY|IOERR|CANTOPEN)/.test(error.code)
      ? "Nothing was saved: the bot's disk is full or cannot be written to. Tell whoever hosts it, then try again."
      : "Something went wrong on my side, and nothing was saved. Try again, or tell whoever hosts the bot.";
  }

  function routeOf(interaction: GuildInteraction): Route<Reply> {
    const objection =
      door.tooMany(interaction.user.id) ??
      missingPermissions(interaction.appPermissions, interaction.channel?.isThread() ?? false);
    if (objection) throw new Refusal(objection);
    if (interaction.isChatInputCommand()) return commandRoute(pathOf(interaction));
    return controlRoute("customId" in interaction ? interaction.customId : "");
  }

  function suggestions(interaction: AutocompleteInteraction<"cached" | "raw">): Choice[] {
    try {
      const { name, value } = interaction.options.getFocused(true);
      const { game, handle } = suggestionRoute(pathOf(interaction), name, value);
      return trip(runtime, requestOf(interaction), game, handle);
    } catch (error) {
      explain(error);
      return [];
    }
  }

  async function answer(interaction: GuildInteraction): Promise<unknown> {
    const send = responder(interaction.client.rest, interaction);
    if (interaction.isAutocomplete()) return send.suggest(suggestions(interaction));

    const request = requestOf(interaction);
    let route: Route<Reply>;
    let reply: Reply;
    try {
      route = routeOf(interaction);
      reply = trip(runtime, request, route.game, route.handle);
    } catch (error) {
      return send.first(refuse(explain(error)));
    }

    await send.first(reply);
    if ("form" in reply) return;
    if (reply.followUp) await send.followUp(reply.followUp);
    if (!reply.later) return;
    // A failure replaces a "thinking" placeholder, but never a message that already says something.
    const placeholder = !reply.message && !reply.notice && reply.where !== "in-place";
    return reply
      .later((handle) => trip(runtime, request, route.game, handle))
      .then((content) => attachable(interaction.appPermissions, content))
      .then(send.edit, (error: unknown) => {
        const failure = refuse(explain(error));
        return placeholder ? send.edit(failure) : send.followUp(failure, MessageFlags.Ephemeral);
      });
  }

  return async (interaction: Interaction): Promise<void> => {
    if (!interaction.inGuild() || door.isRepeat(interaction.id)) return;
    // Whatever was saved stays saved, and running the command again shows it.
    await answer(interaction).catch((error: unknown) => log.warn({ err: error }, "An answer did not reach Discord"));
  };
}
