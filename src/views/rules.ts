import * as z from "zod";
import { GAME_NAMES } from "../domain/campaign/chronicle.ts";
import type { Draft } from "../domain/engine/draft.ts";
import { GM_TABLE_NAMES, GM_TABLES, type GmTable } from "../domain/rows/winter-turn.ts";
import { uploadedTable } from "../domain/winter-turn/gm-tables.ts";
import { control, number } from "./control.ts";
import { bold, joined, md, type Text } from "./markup.ts";
import type { Message, Select } from "./message.ts";
import { pageOf } from "./pages.ts";
import { type Chapter, headingOf, RULEBOOK, type Rule } from "./rulebook.ts";
import { storyLines } from "./story.ts";

type Printed = keyof typeof RULEBOOK;
export type Topic = Printed | GmTable;
export const TOPICS: readonly Topic[] = [...(Object.keys(RULEBOOK) as Printed[]), ...GM_TABLES];

export const pickTopic = control("rules");
export const turnRules = control("rules-page", z.enum(TOPICS), number);

const isPrinted = (topic: Topic): topic is Printed => topic in RULEBOOK;

export const titleOf = (topic: Topic): string =>
  isPrinted(topic) ? RULEBOOK[topic].title : `${GM_TABLE_NAMES[topic]} (the GM's table)`;

const gameOf = (topic: Topic) => (isPrinted(topic) ? RULEBOOK[topic].game : "winter-turn");

const ruleText = (rule: Rule): Text =>
  joined([
    md`${bold(`${headingOf(rule)}.`)} ${rule.gist ?? ""}`,
    ...storyLines(rule.ruling ? [{ kind: "ruling", text: rule.ruling }] : []),
  ]);

const chapterLines = ({ sections }: Chapter): Text[] =>
  sections.flatMap(({ name, rows }) => [...(sections.length > 1 ? [md`### ${name}`] : []), ...rows.map(ruleText)]);

function uploadedLines(draft: Draft, table: GmTable): Text[] {
  const { rows } = uploadedTable(draft, table);
  if (rows.length > 0) return rows.map(headingOf);
  return ["The book calls for this table and does not print it. The GM can upload their own with /campaign table."];
}

const topics = (open?: Topic): Select => ({
  id: pickTopic(),
  placeholder: "Pick a table",
  choices: TOPICS.map((topic) => ({
    value: topic,
    label: titleOf(topic),
    detail: GAME_NAMES[gameOf(topic)],
    picked: topic === open,
  })),
});

export const contentsMessage: Message = {
  game: "campaign",
  title: "The rules",
  body: ["Every table that the bot rolls on, and our rulings where the books are silent."],
  rows: [topics()],
};

export function rulesMessage(draft: Draft, topic: Topic, page: number): Message {
  const lines = isPrinted(topic) ? chapterLines(RULEBOOK[topic]) : uploadedLines(draft, topic);
  const { body, rows, footer } = pageOf(lines, page, (next) => turnRules(topic, next));
  return { game: gameOf(topic), title: titleOf(topic), body, footer, rows: [...rows, topics(topic)] };
}
