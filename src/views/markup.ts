/** Text that is already Discord markdown. Any plain string in a message is escaped, so forgetting is safe. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Text = string | Markup;

/**
 * Emphasis, links, mentions and emoji codes anywhere; headings, quotes and lists where a line starts. Each looks behind
 * it only once its own character has matched, which is several times faster.
 */
const SPECIAL = /[\\*_~`|[\]<@]|:(?=\S)|[#>](?<=^\s*.)|-(?=[\s#])(?<=^\s*.)|\.(?=\s)(?<=^\s*\d+.)/gm;
const ANY_SPECIAL = new RegExp(SPECIAL, "m");

export function markdown(text: Text): string {
  if (typeof text !== "string") return text.source;
  return ANY_SPECIAL.test(text) ? text.replace(SPECIAL, "\\$&") : text;
}

/** Markdown in the template, text in its slots: md`**${name}**`. */
export function md(parts: TemplateStringsArray, ...slots: (Text | number)[]): Markup {
  let source = parts[0] ?? "";
  let place = 0;
  for (const slot of slots) source += `${typeof slot === "number" ? slot : markdown(slot)}${parts[++place]}`;
  return new Markup(source);
}

export const joined = (texts: readonly Text[], separator = "\n"): Markup =>
  new Markup(texts.map(markdown).join(separator));

export const bold = (text: Text): Markup => md`**${text}**`;

/** One entry of a list on a sheet. */
export const namedLine = (name: string, text: Text): Markup => md`${bold(name)}: ${text}`;

export const small = (text: Text): Markup => md`-# ${text}`;

/** Text in which no command becomes a mention. */
export const unlinked = (text: Text): Markup => new Markup(markdown(text).replace(/(?<![\w/:])\/(?=[a-z])/g, "\\/"));

export const code = (command: string): Markup => new Markup(`\`${command}\``);

/** A moment in the reader's own time zone: `f` is the date and time, `R` is "in 3 hours". */
export const moment = (time: number, style: "f" | "R" | "d"): Markup =>
  new Markup(`<t:${Math.floor(time / 1000)}:${style}>`);
