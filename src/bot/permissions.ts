import { ChannelType, type Client, Constants, OAuth2Scopes, PermissionFlagsBits } from "discord.js";
import type { Content } from "../commands/framework/reply.ts";
import { listed } from "../domain/words.ts";
import { joined, Markup, md, type Text } from "../views/markup.ts";
import type { GuildInteraction } from "./request.ts";

/** Permission bits, as Discord sends them or as discord.js works them out. */
type Held = string | bigint;

const { ViewChannel, SendMessages, SendMessagesInThreads, EmbedLinks, AttachFiles, Administrator } =
  PermissionFlagsBits;

/** What it takes to post outside an interaction. A first response needs none of it. */
const TO_POST = Object.entries({
  "View Channel": ViewChannel,
  "Send Messages": SendMessages,
  "Send Messages in Threads": SendMessagesInThreads,
  "Embed Links": EmbedLinks,
});

const OUTSIDE_THREAD = "I cannot see this private thread. Mention me in it to add me, then try again.";

export const inviteLink = (client: Client): string =>
  client.generateInvite({ scopes: [OAuth2Scopes.Bot], permissions: [...TO_POST.map(([, bit]) => bit), AttachFiles] });

export const allows = (held: Held, bit: bigint): boolean => (BigInt(held) & (bit | Administrator)) !== 0n;

const askFor = (missing: readonly string[]): string =>
  `I need ${listed(missing)} in this channel. Ask a server admin to allow that, then try again.`;

/** Names what the bot lacks to post in a channel by itself, if anything. */
export function missingPermissions(held: Held, inThread: boolean): string | undefined {
  const unused = inThread ? SendMessages : SendMessagesInThreads;
  const missing = TO_POST.filter(([, bit]) => bit !== unused && !allows(held, bit));
  return missing.length > 0 ? askFor(missing.map(([name]) => name)) : undefined;
}

/** Why the bot cannot post by itself where an interaction took place, and what to do about it. */
export function cannotPostAt({ channel, app_permissions: held }: GuildInteraction): string | undefined {
  if (channel?.type === ChannelType.PrivateThread && !allows(held, ViewChannel)) return OUTSIDE_THREAD;
  const inThread = Constants.ThreadChannelTypes.some((type) => type === channel?.type);
  return missingPermissions(held, inThread);
}

/** Denying View Channel or Send Messages takes Embed Links with it, and then says nothing of what an answer may show. */
const embedsWithheld = (held: Held): boolean =>
  allows(held, ViewChannel) && allows(held, SendMessages | SendMessagesInThreads) && !allows(held, EmbedLinks);

/** An edit or a follow-up is held to the bot's permissions. It goes without what it may not carry, and says why. */
export function attachable(held: Held, content: Content): Content {
  const { message, notice } = content;
  if (!message) return content;
  const dropsFile = message.file !== undefined && !allows(held, AttachFiles);
  const missing = [...(embedsWithheld(held) ? ["Embed Links"] : []), ...(dropsFile ? ["Attach Files"] : [])];
  if (missing.length === 0) return content;
  return {
    ...content,
    message: dropsFile ? { ...message, file: undefined } : message,
    notice: { ...notice, text: joined([...(notice ? [notice.text] : []), askFor(missing)]) },
  };
}

/** Why nothing can be done for an interaction, if anything stands in the way. */
export function objectionTo(
  client: Client,
  { guild_id, message, app_permissions }: GuildInteraction,
): Text | undefined {
  if (!guild_id) return "I run campaigns in servers only.";
  // Without its bot user, an app is told of no roles and no removal, and cannot post at a deadline.
  if (!client.guilds.cache.has(guild_id)) {
    const link = new Markup(`[add me with this link](<${inviteLink(client)}>)`);
    return md`This server has my commands, but not me. Ask someone with Manage Server to ${link}, then try again.`;
  }
  // A press is answered by editing its message, which would lose its embed.
  return message && embedsWithheld(app_permissions) ? askFor(["Embed Links"]) : undefined;
}
