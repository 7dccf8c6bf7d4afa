import { RESTJSONErrorCodes as Code, MessageFlags, MessageType } from "discord-api-types/v10";
import type { Channel } from "./channel.ts";
import { invalidBody, Refusal } from "./errors.ts";
import { attachmentPayload, type StoredFile, type Upload } from "./files.ts";
import { Message, type Version } from "./message.ts";
import { type User, userPayload } from "./people.ts";
import { displayedTexts } from "./schema/components.ts";
import { type AllowedMentions, checkWhole, type MessageBody } from "./schema/message.ts";
import type { World } from "./world.ts";

/** The files of one request, by the number in `files[n]`. */
export type Uploads = ReadonlyMap<string, Upload>;

export interface Draft {
  readonly body: MessageBody;
  readonly uploads: Uploads;
}

/** Who caused a message, and with which command if it was not a control. */
export interface Cause {
  readonly user: User;
  readonly command?: string;
}

const BLANK: Version = { content: "", embeds: [], components: [], flags: 0, files: [], pinged: [] };
const PERMANENT_FLAGS = MessageFlags.Ephemeral | MessageFlags.IsComponentsV2;

/** One of the bot's messages, through all of its edits. */
export class Post {
  readonly id: string;
  readonly channel: Channel;
  readonly cause: Cause | undefined;
  readonly onlyFor: User | undefined;
  readonly createdAt: number;
  current: Message;
  deleted = false;
  readonly #world: World;

  /** With `thinking`, the placeholder that a deferred reply leaves. */
  constructor(world: World, channel: Channel, draft: Draft, cause?: Cause, { thinking = false } = {}) {
    const flags = draft.body.flags ?? 0;
    const isPrivate = (flags & MessageFlags.Ephemeral) !== 0;
    if (isPrivate && !cause) throw invalidBody("flags: only an answer to an interaction can be ephemeral");
    this.#world = world;
    this.id = world.nextId();
    this.channel = channel;
    this.cause = cause;
    this.onlyFor = isPrivate ? cause?.user : undefined;
    this.createdAt = world.now();
    const first = thinking
      ? { ...BLANK, flags: flags | MessageFlags.Loading }
      : this.#merge({ ...BLANK, flags }, draft);
    this.current = new Message(this, first);
    channel.reopen();
    this.#publish();
  }

  get thinking(): boolean {
    return (this.current.flags & MessageFlags.Loading) !== 0;
  }

  edit(draft: Draft): void {
    if (this.deleted) throw unknownMessage({ blameless: true });
    const editedAt = this.thinking ? undefined : this.#world.now();
    this.current = new Message(this, { ...this.#merge(this.current, draft), editedAt });
    this.#publish();
  }

  delete(): void {
    this.deleted = true;
    this.channel.posts.delete(this);
    this.#world.changed();
  }

  editAfter(snapshot: Message): Promise<Message> {
    return this.#world.until(() => this.current !== snapshot && this.current);
  }

  payload({ content, embeds, components, flags, files, editedAt }: Message = this.current): object {
    return {
      id: this.id,
      channel_id: this.channel.id,
      type: this.cause?.command ? MessageType.ChatInputCommand : MessageType.Default,
      author: userPayload(this.#world.bot),
      content,
      embeds,
      components,
      flags,
      attachments: files.map(attachmentPayload),
      timestamp: new Date(this.createdAt).toISOString(),
      edited_timestamp: editedAt === undefined ? null : new Date(editedAt).toISOString(),
      mentions: [],
      mention_roles: [],
      mention_everyone: false,
      pinned: false,
      tts: false,
    };
  }

  #publish(): void {
    this.channel.show(this);
    this.#world.posts.set(this.id, this);
    this.#world.changed();
  }

  #merge(before: Version, draft: Draft): Version {
    const { body } = draft;
    const embeds = body.embeds === undefined ? before.embeds : (body.embeds ?? []);
    const contents = {
      content: body.content === undefined ? before.content : (body.content ?? ""),
      embeds,
      components: body.components === undefined ? before.components : (body.components ?? []),
      flags: (before.flags & PERMANENT_FLAGS) | ((body.flags ?? 0) & ~MessageFlags.Ephemeral),
    };
    const files = this.#files(before.files, draft);
    checkWhole(contents, files.length);
    const text = [contents.content, ...displayedTexts(contents.components)].join("\n");
    return {
      ...contents,
      embeds: embeds.filter(({ url }, index) => !url || embeds.findIndex((other) => other.url === url) === index),
      files,
      pinged: pings(text, body.allowed_mentions ?? { parse: this.cause ? ["users"] : ["users", "roles", "everyone"] }),
    };
  }

  #files(before: readonly StoredFile[], { body: { attachments }, uploads }: Draft): StoredFile[] {
    const listed = (id: string) => attachments?.find((attachment) => attachment.id === id);
    const added = [...uploads].map(([index, { name, data }]) => {
      const bytes = Buffer.from(data);
      if (bytes.length > this.#world.attachmentSizeLimit) throw tooLarge();
      return this.#world.files.store(name, bytes, listed(index)?.description ?? undefined);
    });
    return [...before.filter(({ id }) => attachments === undefined || listed(id)), ...added];
  }
}

function pings(text: string, allowed: AllowedMentions): string[] {
  const pinged = new Set<string>();
  for (const [, sigil, id] of text.matchAll(/<@([!&]?)(\d+)>|@everyone|@here/g)) {
    const kind = id === undefined ? "everyone" : sigil === "&" ? "roles" : "users";
    const listed = kind !== "everyone" && id !== undefined && allowed[kind]?.includes(id);
    if (listed || allowed.parse?.includes(kind)) pinged.add(id ?? "everyone");
  }
  return [...pinged];
}

export function unknownMessage(excuse: { blameless: boolean }): Refusal {
  return new Refusal(404, Code.UnknownMessage, "Unknown Message", excuse);
}

export function tooLarge(): Refusal {
  return new Refusal(413, Code.RequestEntityTooLarge, "Request entity too large");
}
