import { type REST, type RESTPostAPIChannelMessageResult, Routes } from "discord.js";
import type { Content } from "../commands/framework/reply.ts";
import { filesIn, payloadOf } from "./responder.ts";

/**
 * Posts in a channel, outside any interaction, and gives a function that edits the post. For a few minutes Discord
 * takes a `nonce` only once, so a request that is repeated posts nothing twice.
 */
export async function postIn(rest: REST, channelId: string, content: Content, nonce: string) {
  const { id } = (await rest.post(Routes.channelMessages(channelId), {
    body: { ...payloadOf(content), nonce, enforce_nonce: true },
    files: filesIn(content),
  })) as RESTPostAPIChannelMessageResult;
  return (next: Content) =>
    rest.patch(Routes.channelMessage(channelId, id), { body: payloadOf(next), files: filesIn(next) });
}
