import type { Draft } from "../../domain/engine/draft.ts";
import type { Character } from "../../domain/rows/campaign.ts";
import type { Asset, Person } from "../../domain/rows/winter-turn.ts";
import { assetsOf } from "../../domain/winter-turn/assets.ts";
import { benefitsOf, type InForce, penaltiesOf } from "../../domain/winter-turn/benefits.ts";
import { isPayable, obligationsOf, wordingOf } from "../../domain/winter-turn/obligations.ts";
import { isTroubled, peopleOf, standingOf } from "../../domain/winter-turn/people.ts";
import { capitalised, gp, signed } from "../../domain/words.ts";
import { control, number, word } from "../control.ts";
import { joined, markdown, namedLine, small, type Text } from "../markup.ts";
import type { Button, Field, Message, View } from "../message.ts";
import { intoPages, turnTo } from "../pages.ts";
import { MAX } from "../payload.ts";
import { rewardLines } from "../village/skills.ts";

export const openSheet = control("sheet", word);
export const turnCharacterPage = control("sheet-page", word, number);
export const bringBack = control("unretire", word);

export const sheetButton = ({ id }: Character): Button => ({ id: openSheet(id), label: "See the sheet" });

export const returnButton = ({ id }: Character): Button => ({ id: bringBack(id), label: "Bring back into play" });

/** A few screens of a phone. */
const PAGE_LENGTH = 2200;

/** Pieces that fit a field even when every character has to be escaped. */
const inPieces = (text: string): string[] => text.match(/\S.{0,480}(?=\s|$)|\S.{0,480}/gu) ?? [];

const personLines = (person: Person): Text[] => [
  namedLine(person.name, standingOf(person)),
  ...(isTroubled(person) ? inPieces(person.cause).map(small) : []),
];

export function assetLine({ name, tier, threatened, omen }: Asset): Text {
  const facts = [tier, threatened && "threatened, so it earns nothing", omen && `${signed(omen)} on its next roll`];
  return namedLine(name, facts.filter(Boolean).join(", "));
}

const ruleLine = ({ name, text }: InForce): Text => namedLine(name, text);

function sectionsOf(draft: Draft, character: Character): Record<string, Text[]> {
  const matters = (payable: boolean) =>
    obligationsOf(draft, character)
      .filter((each) => isPayable(each) === payable)
      .flatMap((each) => inPieces(`• ${capitalised(wordingOf(draft, each))}`));
  return {
    People: peopleOf(draft, character)
      .sort((a, b) => Number(a.dead) - Number(b.dead))
      .flatMap(personLines),
    Assets: assetsOf(draft, character).map(assetLine),
    Debts: matters(true),
    "Waiting on the GM": matters(false),
    Benefits: benefitsOf(draft, character).map(ruleLine),
    Penalties: penaltiesOf(draft, character).map(ruleLine),
    "Village rewards": rewardLines(draft, character),
  };
}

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

export function sheetMessage(view: View, character: Character, page: number): Message {
  const { id, name, level, gold, playerId, persuasion, conSave, retired } = character;
  const sections = Object.entries(sectionsOf(view.draft, character)).flatMap((each) => asFields(...each));
  const { shown, buttons, footer } = turnTo(paged(sections), page, (next) => turnCharacterPage(id, next));
  const stats = {
    Gold: gp(gold),
    Level: `${level}`,
    Persuasion: persuasion !== null && signed(persuasion),
    "Con save": conSave !== null && signed(conSave),
  };
  return {
    game: "winter-turn",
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
