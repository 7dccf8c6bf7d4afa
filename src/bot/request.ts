import {
  type CommandInteractionOption,
  type User as DiscordUser,
  type GuildBasedChannel,
  type GuildMember,
  type Interaction,
  MessageFlags,
  PermissionFlagsBits,
} from "discord.js";
import type { Caller, Input, Request, Upload, User } from "../commands/framework/request.ts";

export type GuildInteraction = Interaction<"cached" | "raw">;

type AnyMember = GuildMember | { readonly nick?: string | null };

function userOf(user: DiscordUser, member: AnyMember | null | undefined): User {
  const nickname = member && ("nickname" in member ? member.nickname : member.nick);
  return { id: user.id, name: nickname ?? user.displayName, isBot: user.bot };
}

function callerOf({ user, member, memberPermissions }: GuildInteraction): Caller {
  return {
    ...userOf(user, member),
    managesServer: memberPermissions.has(PermissionFlagsBits.ManageGuild),
    get roles() {
      return Array.isArray(member.roles)
        ? member.roles.map((id) => ({ id, name: "" }))
        : [...member.roles.cache.values()];
    },
  };
}

function inputOf(interaction: GuildInteraction): Input {
  const values: Record<string, string | number | boolean | undefined> = {};
  const picks: Record<string, readonly string[]> = {};
  const users = new Map<string, User>();
  const uploads = new Map<string, Upload>();
  const categories = new Map<string, string>();

  if (interaction.isChatInputCommand() || interaction.isAutocomplete()) {
    const { data } = interaction.options;
    const options: readonly CommandInteractionOption[] = data[0]?.options ?? data;
    for (const { name, value, user, member, attachment, channel } of options) {
      values[name] = value;
      if (user) users.set(user.id, userOf(user, member));
      if (channel && "parentId" in channel && channel.parentId) categories.set(channel.id, channel.parentId);
      if (attachment) uploads.set(attachment.id, { name: attachment.name, size: attachment.size, url: attachment.url });
    }
  } else if (interaction.isModalSubmit()) {
    for (const [key, field] of interaction.fields.fields) {
      if ("values" in field) picks[key] = field.values;
      else values[key] = field.value ?? undefined;
    }
  } else if (interaction.isStringSelectMenu()) {
    picks.select = interaction.values;
  }
  return { values, picks, users, uploads, categories };
}

/** A channel, then those that it lies within. */
export const channelIdsOf = ({ channelId, channel }: { channelId: string | null; channel: GuildBasedChannel | null }) =>
  [channelId, channel?.parentId, channel?.parent?.parentId].filter((id) => typeof id === "string");

export function requestOf(interaction: GuildInteraction): Request {
  const { guildId } = interaction;
  const message = "message" in interaction ? interaction.message : null;
  return {
    guildId,
    channelIds: channelIdsOf(interaction),
    caller: callerOf(interaction),
    from: message && (message.flags.has(MessageFlags.Ephemeral) ? "private" : "public"),
    input: inputOf(interaction),
    attachmentLimit: interaction.attachmentSizeLimit,
  };
}
