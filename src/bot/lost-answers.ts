import type { REST } from "discord.js";
import type { Reply } from "../commands/framework/reply.ts";
import type { Request } from "../commands/framework/request.ts";
import { joined } from "../views/markup.ts";
import { postIn } from "./posts.ts";

/**
 * When a first response is lost or late, Discord tells its user that the action failed, and they would pay twice. So
 * what was meant for the table is posted in the channel. What was private stays unsaid.
 */
export async function postLostAnswer(rest: REST, interactionId: string, request: Request, reply: Reply): Promise<void> {
  if ("form" in reply) return;
  const { caller, channelIds, from } = request;
  const [channelId] = channelIds;
  const isPublic = (reply.where === "in-place" ? from : reply.where) === "public";
  const lost = isPublic ? [reply, reply.followUp] : [reply.followUp];
  const message = lost.find((content) => content?.message)?.message;
  const notices = lost.flatMap((content) => content?.notice ?? []);
  if (!caller || !channelId || (!message && notices.length === 0)) return;

  const assurance = `Discord lost my answer to ${caller.name}, but it went through. There is no need to repeat it.`;
  const text = joined([assurance, ...notices.map((notice) => notice.text)]);
  const ping = notices.flatMap((notice) => notice.ping ?? []);
  await postIn(rest, channelId, { message, notice: { text, ping } }, interactionId);
}
