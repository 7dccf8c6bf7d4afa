import { type Client, Constants, PermissionFlagsBits } from "discord.js";
import type { Content } from "../commands/framework/reply.ts";
import { listed } from "../domain/words.ts";
import type { GuildInteraction } from "./request.ts";

/** Permission bits, as Discord sends them or as discord.js works them out. */
type Held = string | bigint;

const NEEDED = Object.entries({
  "View Channel": PermissionFlagsBits.ViewChannel,
  "Send Messages": PermissionFlagsBits.SendMessages,
  "Send Messages in Threads": PermissionFlagsBits.SendMessagesInThreads,
  "Embed Links": PermissionFlagsBits.EmbedLinks,
});

/** All that the invite link asks for. */
export const PERMISSIONS = [...NEEDED.map(([, bit]) => bit), PermissionFlagsBits.AttachFiles];

export const allows = (held: Held, bit: bigint): boolean =>
  (BigInt(held) & (bit | PermissionFlagsBits.Administrator)) !== 0n;

const askFor = (missing: readonly string[]): string =>
  `I need ${listed(missing)} in this channel. Ask a server admin to allow that, then try again.`;

/** Play goes on without Attach Files. A message goes without its file, and says why. */
export function attachable(held: Held, content: Content): Content {
  if (!content.message?.file || allows(held, PermissionFlagsBits.AttachFiles)) return content;
  return { message: { ...content.message, file: undefined }, notice: { text: askFor(["Attach Files"]) } };
}

/** Names what the bot lacks in a channel, if anything. */
export function missingPermissions(held: Held, inThread: boolean): string | undefined {
  const bits = BigInt(held);
  const unused = inThread ? PermissionFlagsBits.SendMessages : PermissionFlagsBits.SendMessagesInThreads;
  const missing = NEEDED.filter(([, bit]) => bit !== unused && !allows(bits, bit));
  return missing.length > 0 ? askFor(missing.map(([name]) => name)) : undefined;
}

/** Why nothing can be done for an interaction, if anything stands in the way. */
export function objectionTo(_client: Client, { channel, app_permissions }: GuildInteraction): string | undefined {
  const inThread = Constants.ThreadChannelTypes.some((type) => type === channel?.type);
  return missingPermissions(app_permissions, inThread);
}
