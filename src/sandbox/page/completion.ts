import type { ValueOption } from "../discord/schema/commands.ts";
import type { View } from "../wire.ts";
import { fixedOffers, type Line, type Offer, plain, readLine, unusedOptions } from "./command-line.ts";

export interface Completion {
  readonly title: string;
  readonly detail?: string;
  /** The whole line once this is accepted. */
  readonly text: string;
  readonly picks?: { readonly option: string; readonly offer: Offer };
}

/** What could come next at the end of the line. `suggested` is the bot's autocomplete for the last option. */
export function completions(text: string, suggested: readonly Offer[], view: View): Completion[] {
  const line = readLine(text, view.commands);
  if (!line || !/\s/.test(text.slice(line.command.name.length + 1))) return commandsLike(text, view);
  const entry = line.entries.at(-1);
  if (!entry) return optionsLike(text, line);
  const { option, start } = entry;
  const isFinished = entry.text !== "" && text.endsWith(" ");
  const offers = fixedOffers(option, view)?.filter(({ name }) => plain(name).includes(plain(entry.text))) ?? suggested;
  const values = offers.map((offer) => ({
    title: offer.name,
    text: withNextRequired(`${text.slice(0, start)} ${offer.name} `, unusedOptions(line)),
    picks: { option: option.name, offer },
  }));
  const isPastFirstWord = isFinished || entry.text.includes(" ");
  return [...(isFinished ? [] : values), ...(isPastFirstWord ? optionsLike(text, line) : [])];
}

export function withNextRequired(text: string, unused: readonly ValueOption[]): string {
  const next = unused.find(({ required }) => required);
  return next ? `${text}${next.name}: ` : text;
}

function commandsLike(text: string, { commands }: View): Completion[] {
  if (!text.startsWith("/")) return [];
  const typed = text.slice(1).toLowerCase();
  return commands
    .filter(({ name }) => name.includes(typed))
    .sort((one, other) => one.name.indexOf(typed) - other.name.indexOf(typed) || one.name.localeCompare(other.name))
    .map(({ name, description, options }) => ({
      title: `/${name}`,
      detail: description,
      text: withNextRequired(`/${name} `, options),
    }));
}

function optionsLike(text: string, line: Line): Completion[] {
  const start = text.lastIndexOf(" ") + 1;
  return unusedOptions(line)
    .filter(({ name }) => name.startsWith(text.slice(start).toLowerCase()))
    .map(({ name, description }) => ({ title: name, detail: description, text: `${text.slice(0, start)}${name}: ` }));
}
