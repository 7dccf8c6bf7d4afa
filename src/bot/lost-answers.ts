import type { REST } from "discord.js";
import type { Content, Later, Shown } from "../commands/framework/reply.ts";
import type { Request } from "../commands/framework/request.ts";
import { joined } from "../views/markup.ts";
import { postIn } from "./posts.ts";

interface Lost {
  readonly interactionId: string;
  readonly request: Request;
  readonly reply: Shown;
  finish(later: Later): Promise<Content>;
}

/**
 * When a first response is lost or late, Discord tells its user that the action failed, and they would pay twice. So
 * what was meant for the table is posted in the channel. What was private stays unsaid.
 */
export async function postLostAnswer(rest: REST, { interactionId, request, reply, finish }: Lost): Promise<void> {
  const { caller, channelIds, from } = request;
  const [channelId] = channelIds;
  if (!caller || !channelId) return;
  const assurance = `Discord lost my answer to ${caller.name}, but it went through. There is no need to repeat it.`;
  const assured = ({ message, notice }: Content): Content => ({
    message,
    notice: { ...notice, text: joined(notice ? [assurance, notice.text] : [assurance]) },
  });
  let posts = 0;
  const post = (content: Content) =>
    postIn(rest, channelId, posts++ === 0 ? assured(content) : content, `${interactionId}-${posts}`);

  const isPublic = (reply.where === "in-place" ? from : reply.where) === "public";
  const edit = isPublic && (reply.message || reply.notice) ? await post(reply) : undefined;
  if (reply.followUp) await post(reply.followUp);
  if (!isPublic || !reply.later) return;
  const finished = await finish(reply.later);
  await (edit ? edit(assured(finished)) : post(finished));
}
