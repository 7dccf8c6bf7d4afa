import type { APIEmbed } from "discord-api-types/v10";
import { MAX } from "./payload.ts";

/** A span of code, or else a slash that opens a word, with the one or two words that may name a command. */
const NAMED = /(?<!\\)`([^`]*)`|(?<![\w\\/:<.])\/([a-z][a-z-]*)( [a-z][a-z-]*)?/g;

/** Turns the commands that a text names into mentions, which Discord shows as links that begin the command. */
export type Linker = (markdown: string) => string;

/**
 * `ids` has Discord's id under the words of each command. Users' text is woven into ours, so a command that any of
 * `usersTexts` names is left as text throughout. They are asked for only when there is something to link.
 */
export function linker(ids: ReadonlyMap<string, string>, usersTexts: () => readonly string[]): Linker {
  let theirs: readonly string[] | undefined;

  function mention(path: string): string | undefined {
    const id = ids.get(path);
    if (!id) return undefined;
    theirs ??= usersTexts();
    return theirs.some((text) => text.includes(`/${path}`)) ? undefined : `</${path}:${id}>`;
  }

  return (markdown) =>
    markdown.replace(NAMED, (whole, code: string | undefined, name: string, next = "") => {
      if (code !== undefined) return (code.startsWith("/") && mention(code.slice(1))) || whole;
      const alone = mention(name);
      return alone ? alone + next : (mention(name + next) ?? whole);
    });
}

const lengthOf = ({ title, description, footer, fields = [] }: APIEmbed): number =>
  [title, description, footer?.text, ...fields.flatMap(({ name, value }) => [name, value])].join("").length;

/** Discord shows mentions in these parts alone. One that they would make too long keeps its plain words. */
export function withMentions<T extends { content: string; embeds: APIEmbed[] }>(payload: T, link: Linker): T {
  function within(limit: number, text: string): string {
    const linked = text.includes("/") ? link(text) : text;
    return linked.length <= limit ? linked : text;
  }
  const embeds = payload.embeds.map((embed) => {
    const linked = {
      ...embed,
      description: embed.description && within(MAX.description, embed.description),
      fields: embed.fields?.map((field) => ({ ...field, value: within(MAX.fieldValue, field.value) })),
    };
    return lengthOf(linked) <= MAX.embed ? linked : embed;
  });
  return { ...payload, content: within(MAX.content, payload.content), embeds };
}
