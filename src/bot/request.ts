import {
  type APIApplicationCommandInteractionDataOption,
  type APIInteraction,
  type APIInteractionDataResolved,
  type APIInteractionGuildMember,
  type APIPingInteraction,
  type APIUser,
  ApplicationCommandOptionType,
  type Client,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
} from "discord.js";
import { type Caller, type Input, NO_INPUT, type Request, type User } from "../commands/framework/request.ts";
import { visible } from "../domain/typed.ts";
import { allows, cannotPostAt } from "./permissions.ts";

/** An interaction in a server, as the gateway delivers it. */
export type GuildInteraction = Exclude<APIInteraction, APIPingInteraction> & {
  readonly guild_id: string;
  readonly member: APIInteractionGuildMember;
};

interface Place {
  readonly id: string;
  readonly parent_id?: string | null;
}

type Options = readonly APIApplicationCommandInteractionDataOption[];

/** The words that call a command, such as `bond add`, and the options given to it. */
export function invocationOf({ name, options = [] }: { name: string; options?: Options }) {
  const [first] = options;
  return first?.type === ApplicationCommandOptionType.Subcommand
    ? { path: `${name} ${first.name}`, options: first.options ?? [] }
    : { path: name, options };
}

const userOf = ({ id, username, global_name, bot = false }: APIUser, nick?: string | null): User => ({
  id,
  // A username is plain letters and digits, but the other two may be blank to the eye or turn a line around.
  name: visible(nick ?? "") || visible(global_name ?? "") || username,
  isBot: bot,
});

function callerOf(client: Client, { guild_id, member }: GuildInteraction): Caller {
  const { id, name, isBot } = userOf(member.user, member.nick);
  const known = client.guilds.cache.get(guild_id)?.roles.cache;
  // The role that everyone has goes unlisted, and has the server's id.
  const roles = [guild_id, ...member.roles].map((roleId) => known?.get(roleId) ?? { id: roleId, name: "" });
  return { id, name, isBot, roles, managesServer: allows(member.permissions, PermissionFlagsBits.ManageGuild) };
}

/** The channel or category that a channel lies within, from the cache where the payload does not say. */
function parentOf(client: Client, { id, parent_id }: Place): string | undefined {
  const known = client.channels.cache.get(id);
  return parent_id ?? (known && "parentId" in known ? known.parentId : undefined) ?? undefined;
}

const mapped = <From, To>(byId: Record<string, From> = {}, convert: (item: From) => To) =>
  new Map(Object.entries(byId).map(([id, item]) => [id, convert(item)]));

/** The users, files and channels that a command's options name by id. */
const resolvedIn = (client: Client, { users, members, attachments, channels }: APIInteractionDataResolved) => ({
  users: mapped(users, (user) => userOf(user, members?.[user.id]?.nick)),
  uploads: mapped(attachments, ({ filename, size, url }) => ({ name: filename, size, url })),
  categories: mapped(channels, (channel) => parentOf(client, channel)),
});

function inputOf(client: Client, { type, data }: GuildInteraction): Input {
  if (type === InteractionType.MessageComponent) {
    return "values" in data ? { ...NO_INPUT, picks: { select: data.values } } : NO_INPUT;
  }
  const values: Record<string, string | number | boolean | undefined> = {};
  const picks: Record<string, readonly string[]> = {};
  if (type === InteractionType.ModalSubmit) {
    const fields = data.components.flatMap((part) =>
      "component" in part ? [part.component] : "components" in part ? part.components : [],
    );
    for (const field of fields) {
      if ("values" in field) picks[field.custom_id] = field.values;
      else values[field.custom_id] = field.value ?? undefined;
    }
  } else {
    for (const option of invocationOf(data).options) if ("value" in option) values[option.name] = option.value;
  }
  return {
    ...NO_INPUT,
    ...("resolved" in data && data.resolved && resolvedIn(client, data.resolved as APIInteractionDataResolved)),
    values,
    picks,
  };
}

/** A channel, then those that it lies within. */
export function channelIdsOf(client: Client, channel: Place): string[] {
  const parentId = parentOf(client, channel);
  return parentId ? [channel.id, ...channelIdsOf(client, { id: parentId })] : [channel.id];
}

export function requestOf(client: Client, interaction: GuildInteraction): Request {
  const { guild_id, channel, message, attachment_size_limit } = interaction;
  return {
    guildId: guild_id,
    channelIds: channel ? channelIdsOf(client, channel) : [],
    caller: callerOf(client, interaction),
    from: message ? ((message.flags ?? 0) & MessageFlags.Ephemeral ? "private" : "public") : null,
    messageId: message?.id,
    input: inputOf(client, interaction),
    attachmentLimit: attachment_size_limit,
    cannotPost: cannotPostAt(interaction),
  };
}
