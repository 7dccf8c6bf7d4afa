import { ComponentType, ApplicationCommandOptionType as Type } from "discord-api-types/v10";
import { D20_TABLES } from "../../src/domain/rows/winter-turn.ts";
import type { Actor } from "../../src/sandbox/discord/actor.ts";
import type { Answer } from "../../src/sandbox/discord/answer.ts";
import type { OptionValues } from "../../src/sandbox/discord/command-data.ts";
import type { Command } from "../../src/sandbox/discord/commands.ts";
import type { Message } from "../../src/sandbox/discord/message.ts";
import type { Modal } from "../../src/sandbox/discord/modal.ts";
import type { Button, Select } from "../../src/sandbox/discord/schema/components.ts";
import { splitControlId } from "../../src/views/control.ts";
import type { Chance } from "./chance.ts";
import { type Downloads, uploaderWith } from "./files.ts";
import type { Typist } from "./typing.ts";

/** One interaction, ready to be sent. */
export interface Move {
  readonly kind: "command" | "autocomplete" | "button" | "select" | "form";
  /** A command as `/bond add`, its autocomplete as `/bond add:character`, and a control by its key. */
  readonly name: string;
  /** Who makes it, in the channel where it is made. */
  readonly actor: Actor;
  /** What was typed, picked, pressed or uploaded. */
  readonly given: object;
  /** Whether it is to be sent twice at once. */
  readonly doubled?: boolean;
  send(): Promise<Answer>;
}

/** Some moves in a row, each of which is told the answer to the last. */
export type Moves<Result = void> = Generator<Move, Result, Answer>;

export const keyOf = ({ custom_id = "" }: { custom_id?: string }): string => splitControlId(custom_id).key;

export const commandMove = (actor: Actor, name: string, given: OptionValues = {}): Move => ({
  kind: "command",
  name: `/${name}`,
  actor,
  given,
  send: () => actor.command(name, given),
});

export const suggestionMove = (actor: Actor, name: string, option: string, typed = "", given = {}): Move => ({
  kind: "autocomplete",
  name: `/${name}:${option}`,
  actor,
  given,
  send: () => actor.autocomplete(name, option, typed, given),
});

export const offers = (message: Message | undefined, wanted: RegExp): boolean =>
  message?.buttons.some(({ label, disabled }) => wanted.test(label) && !disabled) ?? false;

export const labelled = ({ label }): RegExp => new RegExp(`^${RegExp.escape(label)}$`);

export function buttonMove(actor: Actor, message: Message, label: RegExp): Move {
  const button = message.buttons.find((each) => label.test(each.label) && !each.disabled);
  const given = { label: button.label };
  return { kind: "button", name: keyOf(button), actor, given, send: () => actor.press(message, button.custom_id) };
}

/** Fills in any command, control or form from nothing but what Discord was told of it. */
export function movesWith(chance: Chance, typist: Typist, downloads: Downloads) {
  const upload = uploaderWith(chance, typist, downloads);
  const typedBefore = new Map<string, string[]>();

  /** Now and then the same as before, so that names clash. */
  function textFor(actor: Actor, field: string, maxLength: number): string {
    const key = `${actor.guild.id} ${field}`;
    const earlier = typedBefore.get(key) ?? [];
    const text = earlier.length > 0 && chance.odds(0.2) ? chance.oneOf(earlier) : typist.text(maxLength);
    typedBefore.set(key, [text, ...earlier.slice(0, 3)]);
    return text;
  }

  const someone = ({ guild }: Actor) => chance.oneOf([...guild.members.values()]);

  function valueFor(actor: Actor, command: Command, option: Command["options"][number], given) {
    if (option.choices?.length) return chance.oneOf(option.choices).value;
    const { roles, channels } = actor.guild;
    switch (option.type) {
      case Type.String:
        if (/\bgp\b/.test(option.description)) return typist.answer(option.description, option.max_length);
        return textFor(actor, `${command.name} ${option.name}`, option.max_length ?? 6000);
      case Type.Integer:
      case Type.Number:
        return typist.number(option.min_value ?? undefined, option.max_value ?? undefined);
      case Type.Boolean:
        return chance.odds(0.5);
      case Type.Role:
        return chance.oneOf([...roles.values()]);
      case Type.Channel:
        return chance.oneOf([...channels.values()].filter(({ type }) => option.channel_types?.includes(type) ?? true));
      case Type.Attachment:
        return upload(D20_TABLES.includes(given.table) ? "house table" : command.name);
      default:
        return someone(actor);
    }
  }

  function* suggested(actor: Actor, { name }: Command, option: string, others: OptionValues): Moves<unknown> {
    const typed = chance.odds(0.9) ? "" : chance.oneOf(["e", "FRED", "*", "zq1", "\\"]);
    const { choices = [] } = yield suggestionMove(actor, name, option, typed, { ...others });
    // Discord lists the likeliest first.
    const choice = chance.weighted(choices, (_, place) => 1 / (place + 1));
    return chance.odds(0.85) ? choice?.value : choice?.name;
  }

  function* command(actor: Actor, chosen: Command): Moves<Move> {
    const given = {};
    const optional = chosen.options.filter(({ required }) => !required).length;
    for (const option of chosen.options) {
      const likelihood = option.autocomplete && Object.keys(given).length === 0 ? 0.55 : Math.min(0.4, 1.3 / optional);
      if (!option.required && !chance.odds(likelihood)) continue;
      const picked = option.autocomplete && chance.odds(0.85) && (yield* suggested(actor, chosen, option.name, given));
      const fits = picked && `${picked}`.length <= (option.max_length ?? 6000);
      given[option.name] = fits ? picked : valueFor(actor, chosen, option, given);
    }
    return commandMove(actor, chosen.name, given);
  }

  function picksFrom(actor: Actor, select: Select): string[] {
    if (select.type !== ComponentType.StringSelect) return [someone(actor).id];
    const values = select.options.map(({ value }) => value);
    return chance.someOf(values, chance.between(select.min_values, select.max_values));
  }

  function control(user: Actor, message: Message, used: Button | Select): Move {
    const actor = user.in(message.channel);
    const name = keyOf(used);
    if (used.type === ComponentType.Button) {
      const given = { label: used.label, id: used.custom_id };
      return { kind: "button", name, actor, given, send: () => actor.press(message, used.custom_id) };
    }
    const picks = picksFrom(actor, used);
    const given = { picks, id: used.custom_id };
    return { kind: "select", name, actor, given, send: () => actor.select(message, picks, used.custom_id) };
  }

  function form(user: Actor, modal: Modal): Move {
    const actor = user.in(modal.opening.channel);
    const given = {};
    for (const { label, description, component: input } of modal.fields) {
      const skippable = !input.required || input.value;
      if (skippable && chance.odds(0.4)) continue;
      given[input.custom_id] =
        input.type === ComponentType.TextInput
          ? typist.answer(`${label} ${description ?? ""}`, input.max_length)
          : picksFrom(actor, input);
    }
    return { kind: "form", name: keyOf(modal.body), actor, given, send: () => actor.submit(modal, given) };
  }

  return { command, control, form };
}
