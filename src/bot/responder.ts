import { type APIMessage, MessageFlags, type RawFile, InteractionResponseType as Response, Routes } from "discord.js";
import type { Content, Reply, Shown } from "../commands/framework/reply.ts";
import { filedUnder } from "../commands/games.ts";
import { type Linker, withMentions } from "../views/mentions.ts";
import type { Choice } from "../views/message.ts";
import { formPayload, messagePayload, suggestionsPayload } from "../views/payload.ts";
import type { Addressed, InteractionRest } from "./interaction-rest.ts";

export const payloadOf = (content: Content, link: Linker, flags?: MessageFlags) =>
  withMentions(messagePayload(content, filedUnder(content.message?.game ?? "").colour, flags), link);

export function filesIn({ message }: Content): RawFile[] | undefined {
  return message?.file && [{ name: message.file.name, data: message.file.data }];
}

/** Whether the first response only says that the bot is at work. */
export const isThinking = ({ message, notice, deferred }: Shown): boolean => deferred === true || (!message && !notice);

export type Responder = ReturnType<typeof responder>;

/** Sends one interaction's answers. Views make finished payloads, so these go straight to discord.js's REST client. */
export function responder(rest: InteractionRest, interaction: Addressed, linkerNow: () => Linker) {
  const { token, application_id: applicationId } = interaction;
  const callback = (type: Response, data?: object, files?: RawFile[], options?: { wantsId: boolean }) =>
    rest.respond(interaction, { type, data }, files, options);

  return {
    suggest: (choices: readonly Choice[]) =>
      callback(Response.ApplicationCommandAutocompleteResult, suggestionsPayload(choices)),

    first(reply: Reply, options?: { wantsId: boolean }) {
      if ("form" in reply) return callback(Response.Modal, formPayload(reply.form));
      const inPlace = reply.where === "in-place";
      const flags = reply.where === "private" ? MessageFlags.Ephemeral : undefined;
      if (isThinking(reply)) {
        return inPlace
          ? callback(Response.DeferredMessageUpdate)
          : callback(Response.DeferredChannelMessageWithSource, { flags });
      }
      const type = inPlace ? Response.UpdateMessage : Response.ChannelMessageWithSource;
      return callback(type, payloadOf(reply, linkerNow(), flags), filesIn(reply), options);
    },

    edit: (content: Content) =>
      rest.patch(Routes.webhookMessage(applicationId, token), {
        auth: false,
        body: payloadOf(content, linkerNow()),
        files: filesIn(content),
      }) as Promise<APIMessage>,

    followUp: (content: Content, flags?: MessageFlags) =>
      rest.post(Routes.webhook(applicationId, token), {
        auth: false,
        body: payloadOf(content, linkerNow(), flags),
        files: filesIn(content),
      }) as Promise<APIMessage>,
  };
}
