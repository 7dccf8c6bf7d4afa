import { ApplicationCommandType, ApplicationCommandOptionType as Type } from "discord-api-types/v10";
import type { Command } from "./commands.ts";
import { ImpossibleAction } from "./errors.ts";
import type { Upload } from "./files.ts";
import type { Entity, Resolved } from "./resolved.ts";
import { suitsType, type ValueOption } from "./schema/commands.ts";

/** A choice may be given by its value or its name; a member, role or channel as itself, by id or by name. */
export type OptionValues = Record<string, string | number | boolean | Entity | Upload | undefined>;
type Value = NonNullable<OptionValues[string]>;

const ENTITY_KINDS = {
  [Type.User]: ["user"],
  [Type.Role]: ["role"],
  [Type.Channel]: ["channel"],
  [Type.Mentionable]: ["user", "role"],
} as const;

export function optionOf(command: Command, name: string): ValueOption {
  const option = command.options.find((each) => each.name === name);
  if (!option) throw new ImpossibleAction(`/${command.name} has no option called ${name}.`);
  return option;
}

/** An interaction's `data` for a command, or for the autocomplete of the option that is being `typed`. */
export function commandData(
  command: Command,
  values: OptionValues,
  resolved: Resolved,
  typed?: { name: string; value: string },
): object {
  let options: object[] = Object.entries(values).flatMap(([name, value]) => {
    if (value === undefined || name === typed?.name) return [];
    const option = optionOf(command, name);
    return { name, type: option.type, value: sentValue(option, value, resolved) };
  });
  if (typed) {
    const { type, autocomplete } = optionOf(command, typed.name);
    if (!autocomplete) throw new ImpossibleAction(`The option ${typed.name} does not autocomplete.`);
    options.push({ ...typed, type, focused: true });
  } else {
    const missing = command.options.find(({ name, required }) => required && values[name] === undefined);
    if (missing) throw new ImpossibleAction(`/${command.name} needs the option ${missing.name}.`);
  }
  const [name, ...path] = command.name.split(" ");
  for (const [depth, step] of path.reverse().entries()) {
    options = [{ name: step, type: depth === 0 ? Type.Subcommand : Type.SubcommandGroup, options }];
  }
  const type = ApplicationCommandType.ChatInput;
  return { id: command.id, type, name, options, resolved: typed ? undefined : resolved.data };
}

function sentValue(option: ValueOption, value: Value, resolved: Resolved): unknown {
  const mustBe = (what: string) => new ImpossibleAction(`The option ${option.name} must be ${what}.`);
  if (option.choices?.length) {
    const choice = option.choices.find((it) => it.value === value) ?? option.choices.find((it) => it.name === value);
    if (!choice) throw mustBe(`one of ${option.choices.map(({ name }) => name).join(", ")}`);
    return choice.value;
  }
  switch (option.type) {
    case Type.String: {
      if (typeof value !== "string" && typeof value !== "number") throw mustBe("text");
      const [text, min, max] = [`${value}`.trim(), option.min_length || 1, option.max_length ?? 6000];
      if (text.length < min || text.length > max) throw mustBe(`${min} to ${max} characters long`);
      return text;
    }
    case Type.Integer:
    case Type.Number:
      if (typeof value !== "number" || !suitsType(option.type, value)) {
        throw mustBe(option.type === Type.Integer ? "a whole number" : "a number");
      }
      if (value < (option.min_value ?? value)) throw mustBe(`at least ${option.min_value}`);
      if (value > (option.max_value ?? value)) throw mustBe(`at most ${option.max_value}`);
      return value;
    case Type.Boolean:
      if (typeof value !== "boolean") throw mustBe("true or false");
      return value;
    case Type.Attachment:
      if (typeof value !== "object" || !("data" in value)) throw mustBe("a file");
      return resolved.upload(value);
    default: {
      const kinds = ENTITY_KINDS[option.type];
      const given = typeof value === "object" && "id" in value ? value.id : value;
      if (typeof given !== "string") throw mustBe(`a ${kinds.join(" or ")}`);
      return resolved.entity(kinds, given, option.channel_types);
    }
  }
}
