import { ApplicationCommandOptionType as Type } from "discord-api-types/v10";
import type { ValueOption } from "../discord/schema/commands.ts";
import type { CommandView, Named, PageOptions, View } from "../wire.ts";

type Value = PageOptions[string];

/** A value together with how it is written in the line. */
export interface Offer {
  readonly name: string;
  readonly value: Value;
}

export interface OptionValue {
  readonly option: ValueOption;
  readonly text: string;
  /** Where in the line the text starts, straight after the colon. */
  readonly start: number;
}

/** A typed line such as `/season autumn roller: Ana`. */
export interface Line {
  readonly command: CommandView;
  /** Anything between the command and its first option. */
  readonly loose: string;
  readonly entries: readonly OptionValue[];
}

export function readLine(text: string, commands: readonly CommandView[]): Line | undefined {
  const command = commands.find(({ name }) => `${text.toLowerCase()} `.startsWith(`/${name} `));
  if (!command) return undefined;
  const marks: { option: ValueOption; from: number; start: number }[] = [];
  for (const { 0: mark, 1: name, index } of text.matchAll(/(?<=\s)([^\s:]+):/g)) {
    const option = command.options.find((each) => each.name === name?.toLowerCase());
    if (option && !marks.some((it) => it.option === option))
      marks.push({ option, from: index, start: index + mark.length });
  }
  const entries = marks.map(({ option, start }, index) => {
    return { option, start, text: text.slice(start, marks[index + 1]?.from).trim() };
  });
  return { command, loose: text.slice(command.name.length + 1, marks[0]?.from).trim(), entries };
}

export function unusedOptions({ command, entries }: Line): ValueOption[] {
  return command.options.filter((option) => !entries.some((entry) => entry.option === option));
}

/** All that an option can be, if it is not free text, a number or a file. */
export function fixedOffers(option: ValueOption, { people, roles, channels }: View): readonly Offer[] | undefined {
  const listed = (all: readonly Named[], sigil: string) =>
    all.map(({ id, name }) => ({ name: sigil + name, value: id }));
  if (option.choices?.length) return option.choices;
  switch (option.type) {
    case Type.Boolean:
      return [
        { name: "True", value: true },
        { name: "False", value: false },
      ];
    case Type.User:
      return listed(people, "@");
    case Type.Role:
      return listed(roles, "@");
    case Type.Mentionable:
      return listed([...people, ...roles], "@");
    case Type.Channel:
      return listed(
        channels.filter(({ type }) => option.channel_types?.includes(type) ?? true),
        "#",
      );
    default:
      return undefined;
  }
}

export const plain = (text: unknown) => String(text).replace(/^[@#]/, "").toLowerCase();

/** What an entry stands for, if anything. `picked` holds the suggestions and files chosen so far, by option. */
function valueIn({ option, text }: OptionValue, picked: ReadonlyMap<string, Offer>, view: View): Value | undefined {
  const pick = picked.get(option.name);
  if (pick?.name === text) return pick.value;
  const offers = fixedOffers(option, view);
  if (offers) return offers.find(({ name, value }) => [name, value].map(plain).includes(plain(text)))?.value;
  if (text === "" || option.type === Type.Attachment) return undefined;
  if (option.type === Type.String) return text;
  return Number.isFinite(Number(text)) ? Number(text) : undefined;
}

/** The values that can be read so far, and the first thing that stops the line from being sent. */
export function optionsIn(line: Line, picked: ReadonlyMap<string, Offer>, view: View) {
  const options: PageOptions = {};
  const problems = line.loose ? [`“${line.loose}” needs an option's name and a colon before it.`] : [];
  for (const entry of line.entries) {
    const value = valueIn(entry, picked, view);
    if (value !== undefined) options[entry.option.name] = value;
    else if (entry.text) problems.push(`“${entry.text}” is not a valid ${entry.option.name}.`);
    else problems.push(`Give ${entry.option.name} a value.`);
  }
  const missing = unusedOptions(line).find(({ required }) => required);
  if (missing) problems.push(`The option ${missing.name} is required.`);
  return { options, problem: problems[0] };
}
