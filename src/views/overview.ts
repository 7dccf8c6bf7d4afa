import { activeCharacters } from "../domain/campaign/characters.ts";
import type { Character } from "../domain/rows/campaign.ts";
import { gp } from "../domain/words.ts";
import { control, number } from "./control.ts";
import { bold, joined, md, small, type Text } from "./markup.ts";
import type { Field, Message, View } from "./message.ts";
import { inGroups, turnTo } from "./pages.ts";
import { nudgeButton, type Wait, waitLines } from "./waits.ts";

/** What one game adds to the overview. The whole table may read it, so it holds no secret. */
export interface Overview {
  /** Where its own calendar stands, once it has begun. */
  readonly date?: string | undefined;
  readonly fields?: readonly Field[];
  /** A few short remarks on a character. */
  about?(character: Character): string[];
}

export const turnOverview = control("overview", number);

/** With the longest names, this many still fit one embed. */
const CHARACTERS_PER_PAGE = 6;

function characterLines(view: View, character: Character, parts: readonly Overview[]): Text[] {
  const { name, playerId, gold } = character;
  const remarks = parts.flatMap((part) => part.about?.(character) ?? []);
  const line = md`${bold(name)}${playerId ? ` (${view.nameOf(playerId)})` : ""}: ${gp(gold)}`;
  return remarks.length > 0 ? [line, small(remarks.join(" · "))] : [line];
}

interface Standing {
  readonly name: string;
  readonly year: number;
  readonly parts: readonly Overview[];
  readonly waits: readonly Wait[];
}

export function overviewMessage(view: View, { name, year, parts, waits }: Standing, page: number): Message {
  const pages = inGroups(activeCharacters(view.draft), CHARACTERS_PER_PAGE);
  const { shown, buttons, footer } = turnTo(pages, page, turnOverview);
  const characters = shown.flatMap((character) => characterLines(view, character, parts));
  const awaited = waitLines(view, waits);
  return {
    game: "campaign",
    title: name,
    body: [
      [`Year ${year}`, ...parts.flatMap(({ date }) => date ?? [])].join(" · "),
      ...(characters.length > 0 ? ["", ...characters] : []),
    ],
    fields: [
      ...parts.flatMap(({ fields = [] }) => fields),
      { name: "Waiting on", value: awaited.length > 0 ? joined(awaited) : "Nobody" },
    ],
    footer,
    rows: [[...buttons, ...(waits.some(({ who }) => who !== "anyone") ? [nudgeButton("campaign")] : [])]],
  };
}
