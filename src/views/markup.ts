/** Text that is already Discord markdown. Any plain string in a message is escaped, so forgetting is safe. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Text = string | Markup;

/** Emphasis, links, mentions and emoji codes anywhere; headings, quotes and lists where a line starts. */
const SPECIAL = /[\\*_~`|[\]<@]|:(?=\S)|(?<=^\s*)(?:[#>]|-(?=[\s#]))|(?<=^\s*\d+)\.(?=\s)/gm;

export const markdown = (text: Text): string =>
  typeof text === "string" ? text.replace(SPECIAL, "\\$&") : text.source;

/** Markdown in the template, text in its slots: md`**${name}**`. */
export const md = (parts: TemplateStringsArray, ...slots: (Text | number)[]): Markup =>
  new Markup(String.raw({ raw: parts }, ...slots.map((slot) => (typeof slot === "number" ? slot : markdown(slot)))));

export const joined = (texts: readonly Text[], separator = "\n"): Markup =>
  new Markup(texts.map(markdown).join(separator));

export const bold = (text: Text): Markup => md`**${text}**`;

/** One entry of a list on a sheet. */
export const namedLine = (name: string, text: Text): Markup => md`${bold(name)}: ${text}`;

export const small = (text: Text): Markup => md`-# ${text}`;

export const code = (command: string): Markup => new Markup(`\`${command}\``);

/** A moment in the reader's own time zone: `f` is the date and time, `R` is "in 3 hours". */
export const moment = (time: number, style: "f" | "R" | "d"): Markup =>
  new Markup(`<t:${Math.floor(time / 1000)}:${style}>`);
