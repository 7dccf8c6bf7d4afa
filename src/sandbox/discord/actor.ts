import { ComponentType, InteractionType as Kind, PermissionFlagsBits } from "discord-api-types/v10";
import type { Answer } from "./answer.ts";
import type { Channel } from "./channel.ts";
import { commandData, type OptionValues, optionOf } from "./command-data.ts";
import type { Command } from "./commands.ts";
import { deliver } from "./delivery.ts";
import { ImpossibleAction } from "./errors.ts";
import type { Guild } from "./guild.ts";
import type { Action } from "./interaction.ts";
import { Message, matches } from "./message.ts";
import { type FieldValues, Modal } from "./modal.ts";
import type { Member, Role, User } from "./people.ts";
import { checkCount, type Pick, selectValues } from "./picks.ts";
import { Resolved } from "./resolved.ts";
import type { World } from "./world.ts";

/**
 * A member at the keyboard, in one channel. Every action resolves once the bot's result shows. It rejects with
 * `ImpossibleAction` if Discord's app would not allow it, and with `NoAnswer` if no result comes.
 */
export class Actor implements User {
  readonly id: string;
  readonly name: string;
  readonly #world: World;
  readonly #member: Member;
  readonly #channel: Channel;

  constructor(world: World, member: Member, channel: Channel) {
    this.id = member.id;
    this.name = member.name;
    this.#world = world;
    this.#member = member;
    this.#channel = channel;
  }

  get channel(): Channel {
    return this.#channel;
  }

  get guild(): Guild {
    return this.#channel.guild;
  }

  /** Add to or delete from this set to change the member's roles. */
  get roles(): Set<Role> {
    return this.#member.roles;
  }

  /** The commands that this member is offered. */
  get commands(): Command[] {
    return [...this.#world.commands.callable.values()].filter((command) => this.#isOffered(command));
  }

  /** The messages that this member can see in the channel, oldest first. */
  get messages(): Message[] {
    return this.#channel.messages.filter((message) => message.visibleTo(this));
  }

  /** The same member, typing in another channel of the server. */
  in(channel: Channel): Actor {
    return new Actor(this.#world, this.#member, channel);
  }

  /** `command("character add", { name: "Ana", level: 3, player: ben })` */
  async command(name: string, options: OptionValues = {}): Promise<Answer> {
    const data = commandData(this.#command(name), options, this.#resolved(this.#channel));
    return this.#act({ kind: Kind.ApplicationCommand, summary: `/${name}`, command: name, data }, this.#channel);
  }

  /** Types `typed` into one option of a command, with `others` already filled in. */
  async autocomplete(name: string, option: string, typed = "", others: OptionValues = {}): Promise<Answer> {
    const command = this.#command(name);
    const data = commandData(command, others, this.#resolved(this.#channel), { name: option, value: typed });
    const action = { summary: `/${name} ${option}:`, focused: optionOf(command, option), data };
    return this.#act({ kind: Kind.ApplicationCommandAutocomplete, ...action }, this.#channel);
  }

  /** Presses a button, by label or custom id. The snapshot may be an old one, as on a lagging phone. */
  async press(on: Message | Answer | undefined, which: string | RegExp): Promise<Answer> {
    const message = this.#seen(on);
    const { buttons } = message;
    const button = buttons.find((it) => it.custom_id === which) ?? buttons.find((it) => matches(which, it.label));
    if (!button) {
      const labels = buttons.map(({ label }) => label).join(", ");
      throw new ImpossibleAction(`There is no button ${which} among [${labels}] on:\n${message.text}`);
    }
    const { label, custom_id, disabled } = button;
    if (disabled) throw new ImpossibleAction(`The button ${label} is disabled.`);
    if (!custom_id) throw new ImpossibleAction(`The button ${label} is a link.`);
    const data = { component_type: ComponentType.Button, custom_id };
    return this.#act({ kind: Kind.MessageComponent, summary: `[${label}]`, data, message }, message.channel);
  }

  /** Chooses from a select. `which` is its position, placeholder or custom id; by default, the first. */
  async select(
    on: Message | Answer | undefined,
    picks: Pick | readonly Pick[],
    which: number | string | RegExp = 0,
  ): Promise<Answer> {
    const message = this.#seen(on);
    const select = message.selects.find(({ custom_id, placeholder }, index) =>
      typeof which === "number" ? index === which : custom_id === which || matches(which, placeholder),
    );
    if (!select) throw new ImpossibleAction(`There is no select ${which} on:\n${message.text}`);
    const summary = `[${select.placeholder ?? select.custom_id}]`;
    if (select.disabled) throw new ImpossibleAction(`The select ${summary} is disabled.`);
    const resolved = this.#resolved(message.channel);
    const values = selectValues(select, [picks].flat(), resolved);
    checkCount(summary, values, select.min_values, select.max_values);
    const data = { component_type: select.type, custom_id: select.custom_id, values, resolved: resolved.data };
    return this.#act({ kind: Kind.MessageComponent, summary, data, message }, message.channel);
  }

  /** Fills in and sends a form: `submit(answer, { Name: "Edda", Gold: 120 })`. */
  async submit(form: Modal | Answer | undefined, values: FieldValues = {}): Promise<Answer> {
    const modal = form instanceof Modal ? form : form?.modal;
    if (!modal) throw new ImpossibleAction("There is no form to fill in.");
    const { user, channel, message } = modal.opening;
    if (user.id !== this.id) throw new ImpossibleAction(`That form was shown to ${user.name}, not ${this.name}.`);
    const data = modal.submission(values, this.#resolved(channel));
    return this.#act({ kind: Kind.ModalSubmit, summary: `Form ${modal.title}`, data, message }, channel);
  }

  #isOffered({ permissions }: Command): boolean {
    if (permissions === undefined) return true;
    const held = this.#channel.permissionsOf(this.#member);
    return (held & PermissionFlagsBits.Administrator) !== 0n || (permissions !== 0n && (permissions & ~held) === 0n);
  }

  #command(name: string): Command {
    const command = this.#world.commands.find(name);
    if (!this.#isOffered(command)) throw new ImpossibleAction(`${this.name} is not offered /${name}.`);
    return command;
  }

  #seen(on: Message | Answer | undefined): Message {
    const message = on instanceof Message ? on : on?.message;
    if (!message) throw new ImpossibleAction("There is no message to act on.");
    if (message.deleted) throw new ImpossibleAction("That message has been deleted.");
    if (!message.visibleTo(this)) throw new ImpossibleAction(`${this.name} cannot see another's private message.`);
    return message;
  }

  #resolved(channel: Channel): Resolved {
    return new Resolved(this.#world, channel);
  }

  #act(action: Omit<Action, "member" | "channel">, channel: Channel): Promise<Answer> {
    const { guild } = channel;
    const member = guild.members.get(this.id);
    if (!member) throw new ImpossibleAction(`${this.name} is not in ${guild.name}.`);
    if (!guild.hasCommands) throw new ImpossibleAction(`The bot is not in ${guild.name}.`);
    if (!guild.available) throw new ImpossibleAction(`${guild.name} is having an outage.`);
    if (!channel.holdsMessages || channel.locked || !guild.channels.has(channel.id)) {
      throw new ImpossibleAction(`No one can write in ${channel.name}.`);
    }
    channel.reopen();
    return deliver(this.#world, { ...action, member, channel });
  }
}
