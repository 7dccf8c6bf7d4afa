import { ComponentType } from "discord-api-types/v10";
import type { Channel } from "./channel.ts";
import type { StoredFile } from "./files.ts";
import type { User } from "./people.ts";
import type { Post } from "./post.ts";
import { type Button, displayedTexts, flatten, type Select, type TopComponent } from "./schema/components.ts";
import { type Contents, type Embed, embedTexts } from "./schema/message.ts";

export interface Version extends Contents {
  readonly files: readonly StoredFile[];
  readonly pinged: readonly string[];
  readonly editedAt?: number;
}

/** A message as it looked at one moment. It never changes; `latest()` gives what it has become. */
export class Message implements Version {
  readonly id: string;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly TopComponent[];
  readonly flags: number;
  readonly files: readonly StoredFile[];
  /**
   * The ids of the users and roles whose mentions `allowed_mentions` let through, and `everyone` for @everyone or
   * @here. Mentions inside embeds never count. A mention added by an edit is highlighted but sends no notification.
   */
  readonly pinged: readonly string[];
  readonly editedAt: number | undefined;
  readonly #post: Post;

  constructor(post: Post, version: Version) {
    this.#post = post;
    this.id = post.id;
    this.content = version.content;
    this.embeds = version.embeds;
    this.components = version.components;
    this.flags = version.flags;
    this.files = version.files;
    this.pinged = version.pinged;
    this.editedAt = version.editedAt;
    Object.freeze(this);
  }

  get post(): Post {
    return this.#post;
  }

  get channel(): Channel {
    return this.#post.channel;
  }

  get private(): boolean {
    return this.#post.onlyFor !== undefined;
  }

  get deleted(): boolean {
    return this.#post.deleted;
  }

  /** The content and every embed's text, a line each, with the markdown as sent but a command's mention as it reads. Controls are not included. */
  get text(): string {
    const texts = [this.content, ...this.embeds.flatMap(embedTexts), ...displayedTexts(this.components)];
    return texts
      .filter(Boolean)
      .join("\n")
      .replace(/<(\/[a-z -]+):\d+>/g, "$1");
  }

  get buttons(): Button[] {
    return flatten(this.components).filter((component) => component.type === ComponentType.Button);
  }

  get selects(): Select[] {
    return flatten(this.components).filter((component) => "max_values" in component);
  }

  /** The value of the first embed field with this name, or else of that stat in a line such as `Food 4 · Warmth -15`. */
  field(name: string | RegExp): string | undefined {
    const field = this.embeds.flatMap(({ fields }) => fields ?? []).find((each) => matches(name, each.name));
    const stats = this.embeds.flatMap(({ description }) => description?.split(/\n| · /) ?? []);
    const named = stats.map((stat) => /^([A-Z][A-Za-z ]*) \\?([+-]?\d.*)$/.exec(stat));
    return field?.value ?? named.findLast((stat) => matches(name, stat?.[1]))?.[2];
  }

  visibleTo(user: User): boolean {
    return !this.deleted && (this.#post.onlyFor ?? user).id === user.id;
  }

  latest(): Message {
    return this.#post.current;
  }

  /** Waits until the bot has changed this message since this snapshot. */
  edited(): Promise<Message> {
    return this.#post.editAfter(this);
  }

  /** Deletes it, as a moderator would. */
  delete(): void {
    this.#post.delete();
  }
}

export function matches(wanted: string | RegExp, ...texts: (string | null | undefined)[]): boolean {
  return texts.some((text) => text && (typeof wanted === "string" ? text === wanted : text.search(wanted) >= 0));
}
