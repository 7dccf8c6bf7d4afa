import { ChannelType, GatewayDispatchEvents as Event, OverwriteType } from "discord-api-types/v10";
import type { Guild } from "./guild.ts";
import type { Message } from "./message.ts";
import { type Member, type Permission, permissionBits } from "./people.ts";
import type { Post } from "./post.ts";
import type { World } from "./world.ts";

/** A text channel, forum, category or thread. */
export class Channel {
  readonly id: string;
  readonly name: string;
  readonly type: ChannelType;
  readonly guild: Guild;
  /** A thread's channel, or a channel's category. */
  readonly parent: Channel | undefined;
  readonly posts = new Set<Post>();
  archived = false;
  locked = false;
  shutsOutBot: boolean;
  #deniedToBot = 0n;
  readonly #watches: Set<Post>[] = [];
  readonly #world: World;

  constructor(world: World, guild: Guild, shape: { id?: string; name: string; type: ChannelType; parent?: Channel }) {
    this.#world = world;
    this.guild = guild;
    this.id = shape.id ?? world.nextId();
    this.name = shape.name;
    this.type = shape.type;
    this.parent = shape.parent;
    this.shutsOutBot = shape.type === ChannelType.PrivateThread;
  }

  get isThread(): boolean {
    return this.type === ChannelType.PublicThread || this.type === ChannelType.PrivateThread;
  }

  get holdsMessages(): boolean {
    return this.isThread || this.type === ChannelType.GuildText;
  }

  /** The messages here as they now stand, oldest first, with everyone's private ones. */
  get messages(): Message[] {
    return [...this.posts].map((post) => post.current);
  }

  /** Gives a function that lists what has been posted or edited since it was last called: at first, everything. */
  watch(): () => Message[] {
    const unseen = new Set(this.posts);
    this.#watches.push(unseen);
    return () => {
      const news = [...unseen].filter((post) => this.posts.has(post));
      unseen.clear();
      return news.map((post) => post.current);
    };
  }

  show(post: Post): void {
    this.posts.add(post);
    for (const unseen of this.#watches) unseen.add(post);
  }

  /** Sets what the bot may not do here and in the threads below. With no arguments, gives everything back. */
  denyBot(...permissions: Permission[]): void {
    if (this.isThread) throw new Error("A thread has no permissions of its own: deny them in its channel.");
    this.#deniedToBot = permissionBits(permissions);
    this.guild.announce(Event.ChannelUpdate, this.payload());
  }

  /** Adds the bot to a private thread. */
  admitBot(): void {
    this.shutsOutBot = false;
    this.guild.announce(Event.ThreadCreate, this.payload());
  }

  /** Archives a thread. A new message, or a member using the bot there, reopens it unless it is locked. */
  archive({ locked = false } = {}): void {
    if (!this.isThread) throw new Error("Only a thread can be archived.");
    this.archived = true;
    this.locked = locked;
    this.guild.announce(Event.ThreadUpdate, this.payload());
  }

  reopen(): void {
    if (!this.archived) return;
    this.archived = false;
    this.locked = false;
    this.guild.announce(Event.ThreadUpdate, this.payload());
  }

  /** Deletes the channel with its threads. */
  delete(): void {
    for (const other of this.guild.channels.values()) if (other.isThread && other.parent === this) other.delete();
    for (const post of this.posts) post.delete();
    this.guild.channels.delete(this.id);
    this.guild.announce(this.isThread ? Event.ThreadDelete : Event.ChannelDelete, this.payload());
  }

  permissionsOf(member: Member): bigint {
    if (member.bot && this.shutsOutBot) return 0n;
    if (this.isThread && this.parent) return this.parent.permissionsOf(member);
    let granted = this.guild.everyone.permissions;
    for (const role of member.roles) granted |= role.permissions;
    return member.bot ? granted & ~this.#deniedToBot : granted;
  }

  payload(): object {
    const { id, name, type, archived, locked } = this;
    const common = { id, name, type, guild_id: this.guild.id, parent_id: this.parent?.id ?? null, flags: 0 };
    if (this.isThread) {
      const archive_timestamp = new Date(this.#world.now()).toISOString();
      return { ...common, thread_metadata: { archived, locked, archive_timestamp, auto_archive_duration: 4320 } };
    }
    const denial = { id: this.#world.bot.id, type: OverwriteType.Member, allow: "0", deny: String(this.#deniedToBot) };
    return { ...common, position: 0, permission_overwrites: this.#deniedToBot ? [denial] : [] };
  }
}
