import { RESTJSONErrorCodes as Code, PermissionFlagsBits } from "discord-api-types/v10";
import type { Channel } from "./channel.ts";
import { Refusal } from "./errors.ts";
import type { Guild } from "./guild.ts";
import type { Permission } from "./people.ts";
import { type Draft, Post, unknownMessage } from "./post.ts";
import type { World } from "./world.ts";

const NONCE_LIFETIME = 3 * 60_000;
const blameless = { blameless: true };

export function reachGuild(world: World, id: string): Guild {
  const guild = world.guilds.get(id);
  if (!guild?.hasBot) throw new Refusal(404, Code.UnknownGuild, "Unknown Guild", { blameless: guild !== undefined });
  return guild;
}

export function reachChannel(world: World, id: string): Channel {
  const channel = world.channels.get(id);
  if (!channel?.guild.channels.has(id)) {
    throw new Refusal(404, Code.UnknownChannel, "Unknown Channel", { blameless: channel !== undefined });
  }
  if (!channel.guild.hasBot || !botMay(channel, "ViewChannel")) throw missingAccess();
  if (!channel.guild.available) throw new Refusal(503, 0, "Service Unavailable", blameless);
  return channel;
}

/** Private messages exist only for the interaction that made them. */
export function reachPost(world: World, channelId: string, id: string): Post {
  const channel = reachChannel(world, channelId);
  const post = world.posts.get(id);
  if (post?.channel === channel && !post.deleted && !post.onlyFor) return post;
  throw unknownMessage({ blameless: post ? post.deleted : world.posts.hasForgotten });
}

export function readPost(post: Post): Post {
  if (!botMay(post.channel, "ReadMessageHistory")) throw missingAccess();
  return post;
}

export function sendPost(world: World, channel: Channel, draft: Draft): Post {
  if (!channel.holdsMessages) {
    throw new Refusal(400, Code.CannotSendMessagesInNonTextChannel, "Cannot send messages in a non-text channel");
  }
  demand(channel, channel.isThread ? "SendMessagesInThreads" : "SendMessages");
  demandFor(channel, draft);
  if (channel.locked) throw new Refusal(403, Code.ThreadLocked, "Thread is locked", blameless);
  const { nonce, enforce_nonce } = draft.body;
  if (nonce === undefined || nonce === null) return new Post(world, channel, draft);
  const earlier = world.nonces.get(String(nonce));
  if (enforce_nonce && earlier && world.now() - earlier.createdAt < NONCE_LIFETIME) return earlier;
  const post = new Post(world, channel, draft);
  world.nonces.set(String(nonce), post);
  return post;
}

export function editPost(post: Post, draft: Draft): Post {
  if (post.channel.archived) {
    throw new Refusal(400, Code.InvalidActionOnArchivedThread, "Thread is archived", blameless);
  }
  demandFor(post.channel, draft);
  post.edit(draft);
  return post;
}

function botMay(channel: Channel, permission: Permission): boolean {
  return (channel.permissionsOf(channel.guild.bot) & PermissionFlagsBits[permission]) !== 0n;
}

function demand(channel: Channel, permission: Permission): void {
  if (!botMay(channel, permission)) throw new Refusal(403, Code.MissingPermissions, "Missing Permissions", blameless);
}

function demandFor(channel: Channel, { body, uploads }: Draft): void {
  if (body.embeds?.length) demand(channel, "EmbedLinks");
  if (uploads.size > 0) demand(channel, "AttachFiles");
}

function missingAccess(): Refusal {
  return new Refusal(403, Code.MissingAccess, "Missing Access", blameless);
}
