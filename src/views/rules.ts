import type { Draft } from "../domain/engine/draft.ts";
import { type Range, rangeLabel } from "../domain/engine/table.ts";
import type { GameId } from "../domain/rows/campaign.ts";
import { control, number, word } from "./control.ts";
import { bold, joined, md, type Text } from "./markup.ts";
import type { Message, Select } from "./message.ts";
import { pageOf } from "./pages.ts";
import { storyLines } from "./story.ts";

export interface Rule {
  readonly range?: Range;
  readonly title: string;
  readonly gist?: string;
  readonly ruling?: string;
}

export interface Chapter {
  readonly title: string;
  /** The very tables that play rolls on. `/rules` and the manual are both made from them. */
  readonly sections: readonly { readonly name: string; readonly rows: readonly Rule[] }[];
  /** What `/rules` shows in their place, in a campaign that has its own. */
  inCampaign?(draft: Draft): Text[] | undefined;
}

/** A game's chapters. Their keys stay in old messages. */
export type Rulebook = Readonly<Record<string, Chapter>>;

export interface Topic extends Chapter {
  readonly key: string;
  readonly game: { readonly id: GameId; readonly name: string };
}

export const pickTopic = control("rules");
export const turnRules = control("rules-page", word, number);

export const headingOf = ({ range, title }: Rule): string => (range ? `${rangeLabel(range)} · ${title}` : title);

export const rulings = (title: string, all: readonly { topic: string; text: string }[]): Chapter => ({
  title,
  sections: [{ name: "", rows: all.map(({ topic, text }) => ({ title: topic, gist: text })) }],
});

const ruleText = (rule: Rule): Text =>
  joined([
    md`${bold(`${headingOf(rule)}.`)} ${rule.gist ?? ""}`,
    ...storyLines(rule.ruling ? [{ kind: "ruling", text: rule.ruling }] : []),
  ]);

export const sectionLines = (sections: Chapter["sections"]): Text[] =>
  sections.flatMap(({ name, rows }) => [...(sections.length > 1 ? [md`### ${name}`] : []), ...rows.map(ruleText)]);

const menu = (topics: readonly Topic[], open?: Topic): Select => ({
  id: pickTopic(),
  placeholder: "Pick a table",
  choices: topics.map((each) => ({
    value: each.key,
    label: each.title,
    detail: each.game.name,
    picked: each === open,
  })),
});

export const contentsMessage = (topics: readonly Topic[]): Message => ({
  game: "campaign",
  title: "The rules",
  body: ["Every table that the bot rolls on, and our rulings where the books are silent."],
  rows: [menu(topics)],
});

export function rulesMessage(draft: Draft, topics: readonly Topic[], topic: Topic, page: number): Message {
  const lines = topic.inCampaign?.(draft) ?? sectionLines(topic.sections);
  const { body, rows, footer } = pageOf(lines, page, (next) => turnRules(topic.key, next));
  return { game: topic.game.id, title: topic.title, body, footer, rows: [...rows, menu(topics, topic)] };
}
