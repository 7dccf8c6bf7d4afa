import { ChannelType, GatewayDispatchEvents as Event } from "discord-api-types/v10";
import { Actor } from "./actor.ts";
import { Channel } from "./channel.ts";
import {
  type Member,
  memberPayload,
  type Permission,
  permissionBits,
  type Role,
  rolePayload,
  type User,
} from "./people.ts";
import { shardOf } from "./snowflake.ts";
import type { World } from "./world.ts";

const EVERYONE_MAY = permissionBits([
  "ViewChannel",
  "SendMessages",
  "SendMessagesInThreads",
  "EmbedLinks",
  "AttachFiles",
  "ReadMessageHistory",
  "UseApplicationCommands",
]);

interface MemberSettings {
  manageServer?: boolean;
  /** Roles, or names of roles, which are made if they do not exist. */
  roles?: readonly (Role | string)[];
  /** Someone already known, such as an actor from another server. */
  user?: { readonly id: string };
}

/** A server. */
export class Guild {
  readonly id: string;
  readonly name: string;
  /** The text channel that every server starts with, and where its members act unless told otherwise. */
  readonly channel: Channel;
  readonly everyone: Role;
  readonly bot: Member;
  readonly channels = new Map<string, Channel>();
  readonly roles = new Map<string, Role>();
  readonly members = new Map<string, Member>();
  readonly formerMembers = new Map<string, User>();
  hasBot = false;
  /** An app that is installed without the `bot` scope brings its commands and nothing else. */
  hasCommands = false;
  available = true;
  readonly #world: World;

  constructor(world: World, id: string, name: string) {
    this.#world = world;
    this.id = id;
    this.name = name;
    this.everyone = { id, name: "@everyone", permissions: EVERYONE_MAY };
    this.roles.set(id, this.everyone);
    this.bot = { ...world.bot, roles: new Set() };
    this.members.set(this.bot.id, this.bot);
    this.channel = this.addChannel("general");
  }

  addChannel(name: string, settings: { category?: Channel; forum?: boolean; id?: string } = {}): Channel {
    const type = settings.forum ? ChannelType.GuildForum : ChannelType.GuildText;
    return this.#open({ id: settings.id, name, type, parent: settings.category });
  }

  addCategory(name: string): Channel {
    return this.#open({ name, type: ChannelType.GuildCategory });
  }

  /** A thread in a text channel, or a post in a forum. */
  addThread(parent: Channel, name = "thread"): Channel {
    return this.#open({ name, type: ChannelType.PublicThread, parent });
  }

  /** The bot cannot see it until `admitBot` is called. */
  addPrivateThread(parent: Channel, name = "thread"): Channel {
    return this.#open({ name, type: ChannelType.PrivateThread, parent });
  }

  addRole(name: string, permissions: readonly Permission[] = []): Role {
    const role = { id: this.#world.nextId(), name, permissions: permissionBits(permissions) };
    this.roles.set(role.id, role);
    this.announce(Event.GuildRoleCreate, { guild_id: this.id, role: rolePayload(role) });
    return role;
  }

  addMember(name: string, { manageServer, roles = [], user }: MemberSettings = {}): Actor {
    const held = roles.map((role) => (typeof role === "string" ? this.#roleNamed(role) : role));
    if (manageServer) held.push(this.#roleNamed("Server manager", ["ManageGuild"]));
    const member = { id: user?.id ?? this.#world.nextId(), name, roles: new Set(held) };
    this.members.set(member.id, member);
    return new Actor(this.#world, member, this.channel);
  }

  /** The bot is not told: that would take the privileged members intent. */
  removeMember({ id, name }: User): void {
    this.members.delete(id);
    this.formerMembers.set(id, { id, name });
  }

  inviteBot(): void {
    this.hasBot = true;
    this.hasCommands = true;
    this.announce(Event.GuildCreate, this.payload());
  }

  kickBot(): void {
    this.announce(Event.GuildDelete, { id: this.id });
    this.hasBot = false;
    this.hasCommands = false;
  }

  beginOutage(): void {
    this.announce(Event.GuildDelete, { id: this.id, unavailable: true });
    this.available = false;
  }

  endOutage(): void {
    this.available = true;
    this.announce(Event.GuildCreate, this.payload());
  }

  /** Which of so many shards serves this server. */
  shard(shardCount: number): number {
    return shardOf(this.id, shardCount);
  }

  announce(event: Event, data: object): void {
    if (this.hasBot && this.available) this.#world.gateway.dispatch(this, event, data);
  }

  payload(): object {
    const open = [...this.channels.values()].filter(({ archived, shutsOutBot }) => !archived && !shutsOutBot);
    return {
      id: this.id,
      name: this.name,
      icon: null,
      owner_id: this.id,
      unavailable: false,
      joined_at: new Date(this.#world.now()).toISOString(),
      preferred_locale: "en-GB",
      member_count: this.members.size,
      features: [],
      emojis: [],
      stickers: [],
      roles: [...this.roles.values()].map(rolePayload),
      members: [memberPayload(this.bot)],
      channels: open.filter(({ isThread }) => !isThread).map((channel) => channel.payload()),
      threads: open.filter(({ isThread }) => isThread).map((thread) => thread.payload()),
    };
  }

  #roleNamed(name: string, permissions?: readonly Permission[]): Role {
    return [...this.roles.values()].find((role) => role.name === name) ?? this.addRole(name, permissions);
  }

  #open(shape: ConstructorParameters<typeof Channel>[2]): Channel {
    const channel = new Channel(this.#world, this, shape);
    this.channels.set(channel.id, channel);
    this.#world.channels.set(channel.id, channel);
    if (!channel.shutsOutBot)
      this.announce(channel.isThread ? Event.ThreadCreate : Event.ChannelCreate, channel.payload());
    return channel;
  }
}
