import type { Character } from "../domain/rows/campaign.ts";
import { gp, signed } from "../domain/words.ts";
import { control, number, word } from "./control.ts";
import { joined, markdown, type Text } from "./markup.ts";
import type { Button, Field, Message, View } from "./message.ts";
import { intoPages, turnTo } from "./pages.ts";
import { MAX } from "./payload.ts";

export const openSheet = control("sheet", word);
export const turnCharacterPage = control("sheet-page", word, number);
export const bringBack = control("unretire", word);

export const sheetButton = ({ id }: Character): Button => ({ id: openSheet(id), label: "See the sheet" });

export const returnButton = ({ id }: Character): Button => ({ id: bringBack(id), label: "Bring back into play" });

/** A few screens of a phone. */
const PAGE_LENGTH = 2200;

const asFields = (name: string, lines: readonly Text[]): Field[] =>
  intoPages(lines, MAX.fieldValue)
    .filter((part) => part.length > 0)
    .map((part, index) => ({ name: index === 0 ? name : `${name}, continued`, value: joined(part) }));

function paged(fields: readonly Field[]): Field[][] {
  const pages: Field[][] = [];
  let room = 0;
  for (const field of fields) {
    const { length } = markdown(field.value);
    if (length > room) {
      pages.push([]);
      room = PAGE_LENGTH;
    }
    pages.at(-1)?.push(field);
    room -= length;
  }
  return pages;
}

export function sheetMessage(
  view: View,
  character: Character,
  parts: readonly Record<string, Text[]>[],
  page: number,
): Message {
  const { id, name, level, gold, playerId, persuasion, conSave, retired } = character;
  const sections = parts.flatMap((part) => Object.entries(part)).flatMap((each) => asFields(...each));
  const { shown, buttons, footer } = turnTo(paged(sections), page, (next) => turnCharacterPage(id, next));
  const stats = {
    Gold: gp(gold),
    Level: `${level}`,
    Persuasion: persuasion !== null && signed(persuasion),
    "Con save": conSave !== null && signed(conSave),
  };
  return {
    game: "campaign",
    title: retired ? `${name} (retired)` : name,
    body: sections.length > 0 ? [] : ["No people, assets or debts yet. Add them with /bond add and /asset add."],
    fields: [
      ...Object.entries(stats).flatMap(([stat, value]) => (value ? { name: stat, value, inline: true } : [])),
      ...shown,
    ],
    footer: [`Played by ${playerId ? view.nameOf(playerId) : "the GM"}`, footer].filter(Boolean).join(" · "),
    rows: [[...buttons, ...(retired ? [returnButton(character)] : [])]],
  };
}
