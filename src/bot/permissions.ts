import { PermissionFlagsBits, type PermissionsBitField } from "discord.js";
import { listed } from "../domain/words.ts";

const NEEDED = {
  "View Channel": PermissionFlagsBits.ViewChannel,
  "Send Messages": PermissionFlagsBits.SendMessages,
  "Send Messages in Threads": PermissionFlagsBits.SendMessagesInThreads,
  "Embed Links": PermissionFlagsBits.EmbedLinks,
  "Attach Files": PermissionFlagsBits.AttachFiles,
};

/** All that the invite link asks for. */
export const PERMISSIONS = Object.values(NEEDED);

/** Names what the bot lacks in a channel, if anything. */
export function missingPermissions(held: Readonly<PermissionsBitField>, inThread: boolean): string | undefined {
  const unused = inThread ? PermissionFlagsBits.SendMessages : PermissionFlagsBits.SendMessagesInThreads;
  const missing = Object.entries(NEEDED).flatMap(([name, bit]) => (bit === unused || held.has(bit) ? [] : [name]));
  if (missing.length === 0) return undefined;
  return `I need ${listed(missing)} in this channel. Ask a server admin to allow that, then try again.`;
}
