import { PermissionFlagsBits, type PermissionsBitField } from "discord.js";
import type { Content } from "../commands/framework/reply.ts";
import { listed } from "../domain/words.ts";

const NEEDED = {
  "View Channel": PermissionFlagsBits.ViewChannel,
  "Send Messages": PermissionFlagsBits.SendMessages,
  "Send Messages in Threads": PermissionFlagsBits.SendMessagesInThreads,
  "Embed Links": PermissionFlagsBits.EmbedLinks,
};

/** All that the invite link asks for. */
export const PERMISSIONS = [...Object.values(NEEDED), PermissionFlagsBits.AttachFiles];

const askFor = (missing: readonly string[]): string =>
  `I need ${listed(missing)} in this channel. Ask a server admin to allow that, then try again.`;

/** Play goes on without Attach Files. A message goes without its file, and says why. */
export function attachable(held: Readonly<PermissionsBitField>, content: Content): Content {
  if (!content.message?.file || held.has(PermissionFlagsBits.AttachFiles)) return content;
  return { message: { ...content.message, file: undefined }, notice: { text: askFor(["Attach Files"]) } };
}

/** Names what the bot lacks in a channel, if anything. */
export function missingPermissions(held: Readonly<PermissionsBitField>, inThread: boolean): string | undefined {
  const unused = inThread ? PermissionFlagsBits.SendMessages : PermissionFlagsBits.SendMessagesInThreads;
  const missing = Object.entries(NEEDED).flatMap(([name, bit]) => (bit === unused || held.has(bit) ? [] : [name]));
  return missing.length > 0 ? askFor(missing) : undefined;
}
