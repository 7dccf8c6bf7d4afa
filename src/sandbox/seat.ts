import type { Clock } from "./clock.ts";
import type { Actor } from "./discord/actor.ts";
import type { Answer } from "./discord/answer.ts";
import { ImpossibleAction, NoAnswer } from "./discord/errors.ts";
import type { StoredFile, Upload } from "./discord/files.ts";
import type { Message } from "./discord/message.ts";
import type { Modal } from "./discord/modal.ts";
import type { Party } from "./party.ts";
import type { ActionResult, MessageView, Named, PageAction, PageFile, View } from "./wire.ts";

const MESSAGES_SHOWN = 100;
const VANISHED = "That message changed just before you clicked, so nothing was done.";

const openForms = new WeakMap<Actor, Modal>();

/** One person in one channel, as the page asks for them. By default, the first player in the first channel. */
export class Seat {
  readonly #party: Party;
  readonly #clock: Clock;
  readonly #person: Actor;
  readonly #actor: Actor;

  constructor(party: Party, clock: Clock, query: URLSearchParams) {
    const { gm, players } = party;
    this.#party = party;
    this.#clock = clock;
    this.#person = [gm, ...players].find(({ name }) => name === query.get("as")) ?? players[0] ?? gm;
    const channel = [...gm.guild.channels.values()].find(({ name }) => name === query.get("in"));
    this.#actor = this.#person.in(channel ?? gm.channel);
  }

  view(): View {
    const { gm, players } = this.#party;
    const { guild, channel, commands, messages } = this.#actor;
    const person = (actor: Actor) => ({ ...named(actor), gm: actor === gm });
    return {
      now: this.#clock.now(),
      server: guild.name,
      bot: named(guild.bot),
      me: person(this.#person),
      channel: named(channel),
      people: [gm, ...players].map(person),
      roles: [...guild.roles.values()].filter((role) => role !== guild.everyone).map(named),
      channels: [...guild.channels.values()].map((each) => ({ ...named(each), type: each.type })),
      commands: commands.map(({ name, description, options }) => ({ name, description, options })),
      messages: messages.slice(-MESSAGES_SHOWN).map((message) => this.#show(message)),
    };
  }

  file(id: string | null): StoredFile | undefined {
    return this.#actor.messages.flatMap(({ files }) => files).find((file) => file.id === id);
  }

  async act(action: PageAction): Promise<ActionResult> {
    const message = "message" in action ? this.#actor.messages.find(({ id }) => id === action.message) : undefined;
    if ("customId" in action && !offers(message, action.customId)) return { problem: VANISHED };
    try {
      const answer = await this.#perform(action, message);
      if (answer?.modal) openForms.set(this.#person, answer.modal);
      return { modal: answer?.modal?.body, choices: answer?.choices };
    } catch (error) {
      if (error instanceof ImpossibleAction || error instanceof NoAnswer) return { problem: error.message };
      throw error;
    }
  }

  async #perform(action: PageAction, message: Message | undefined): Promise<Answer | undefined> {
    const actor = this.#actor;
    switch (action.kind) {
      case "command":
        return actor.command(action.name, mapValues(action.options, withUpload));
      case "autocomplete":
        return actor.autocomplete(action.name, action.option, action.typed, mapValues(action.options, withUpload));
      case "press":
        return actor.press(message, action.customId);
      case "select":
        return actor.select(message, action.values, action.customId);
      case "submit":
        return actor.submit(
          openForms.get(this.#person),
          mapValues(action.fields, (entries) => entries.map(withUpload)),
        );
      case "dismiss":
        if (message?.private) message.delete();
        return undefined;
      case "skip":
        this.#clock.skip(action.hours * 60 * 60_000);
        return undefined;
    }
  }

  #show({ id, content, embeds, components, flags, files, editedAt, pinged, post }: Message): MessageView {
    const { name, channel, roles } = this.#actor;
    const mine = ["everyone", this.#actor.id, ...[...roles].map((role) => role.id)];
    return {
      id,
      content,
      embeds,
      components,
      flags,
      createdAt: post.createdAt,
      edited: editedAt !== undefined,
      pingsMe: pinged.some((target) => mine.includes(target)),
      used: post.cause?.command ? { user: named(post.cause.user), command: post.cause.command } : undefined,
      files: files.map((file) => ({
        name: file.name,
        size: file.bytes.length,
        description: file.description,
        isImage: file.contentType?.startsWith("image/") ?? false,
        url: `/file?${new URLSearchParams({ as: name, in: channel.name, id: file.id })}`,
      })),
    };
  }
}

function offers(message: Message | undefined, customId: string): boolean {
  const controls = message ? [...message.buttons, ...message.selects] : [];
  return controls.some(({ custom_id, disabled }) => custom_id === customId && !disabled);
}

function named({ id, name }: Named): Named {
  return { id, name };
}

function withUpload<Plain extends string | number | boolean>(value: Plain | PageFile): Plain | Upload {
  return typeof value === "object" ? { name: value.name, data: Buffer.from(value.base64, "base64") } : value;
}

function mapValues<From, To>(record: Record<string, From>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}
