import type { Character } from "../../domain/rows/campaign.ts";
import type { Line } from "../../domain/rows/procedure.ts";
import { counted, gp, listed, signed } from "../../domain/words.ts";
import { control, number, word } from "../control.ts";
import { bold, joined, md, small, type Text } from "../markup.ts";
import type { Message, View } from "../message.ts";
import { intoPages, pageOf } from "../pages.ts";
import { cancelButton, NOT_YET_SAVED } from "./preview.ts";

export const confirmImport = control("import", word);
export const turnImport = control("import-page", word, number);

/** What an import does to one character. */
export interface ImportedCharacter {
  /** As they stand afterwards. */
  readonly character: Character;
  readonly skills: readonly (readonly [name: string, shown: string])[];
  readonly effect: "new" | "updated" | "unchanged";
  readonly story: readonly Line[];
}

function numbersOf({ character: { level, gold, persuasion, conSave }, skills }: ImportedCharacter): string[] {
  const modifiers = Object.entries({ Persuasion: persuasion, "Con save": conSave });
  return [
    `Level ${level}`,
    gp(gold),
    ...modifiers.flatMap(([label, value]) => (value === null ? [] : `${label} ${signed(value)}`)),
    ...skills.map(([name, value]) => `${name} ${value}`),
  ];
}

const outcomeLines = (view: View, outcomes: readonly ImportedCharacter[]): Text[] =>
  outcomes.map((outcome) => {
    const { character, effect, story } = outcome;
    const player = character.playerId ? `played by ${view.nameOf(character.playerId)}` : "with no player";
    const heading = md`${bold(character.name)} (${effect}), ${player}`;
    const facts = effect === "new" ? numbersOf(outcome) : story.map(({ text }) => text);
    return facts.length > 0 ? joined([heading, md`▸ ${facts.join(" · ")}`]) : heading;
  });

function tally(outcomes: readonly ImportedCharacter[]): string {
  const having = (wanted: ImportedCharacter["effect"]) => outcomes.filter(({ effect }) => effect === wanted).length;
  const parts = [
    having("new") && `add ${counted(having("new"), "character")}`,
    having("updated") && `update ${counted(having("updated"), "character")}`,
  ];
  return listed(parts.filter((part) => part !== 0));
}

export function importPreview(
  view: View,
  id: string,
  outcomes: readonly ImportedCharacter[],
  notes: readonly string[],
  page: number,
): Message {
  const remarks = notes.length > 0 ? ["", ...notes.map(small)] : [];
  const { body, rows, footer } = pageOf([...outcomeLines(view, outcomes), ...remarks], page, (next) =>
    turnImport(id, next),
  );
  const work = tally(outcomes);
  if (!work) return { game: "campaign", title: "That file changes nothing", body, rows, footer };
  return {
    game: "campaign",
    title: `This will ${work}`,
    body,
    footer: footer ? `${footer}. ${NOT_YET_SAVED}` : NOT_YET_SAVED,
    rows: [...rows, [{ id: confirmImport(id), label: "Import", tone: "primary" }, cancelButton("import", id)]],
  };
}

export function importedMessage(view: View, title: string, outcomes: readonly ImportedCharacter[]): Message {
  const [shown = []] = intoPages(outcomeLines(view, outcomes));
  const more = outcomes.length - shown.length;
  return { game: "campaign", title, body: shown, footer: more > 0 ? `And ${more} more: see /chronicle.` : undefined };
}
