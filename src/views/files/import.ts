import type { Character } from "../../domain/rows/campaign.ts";
import type { Line } from "../../domain/rows/procedure.ts";
import { counted, gp, listed, signed } from "../../domain/words.ts";
import { claimCharacter, claimRows } from "../claim.ts";
import { bold, joined, Markup, md, small, type Text } from "../markup.ts";
import type { Message, View } from "../message.ts";
import { intoPages } from "../pages.ts";
import type { Proposal } from "../upload-preview.ts";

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

const outcomeLines = (nameOf: View["nameOf"], outcomes: readonly ImportedCharacter[]): Text[] =>
  outcomes.map((outcome) => {
    const { character, effect, story } = outcome;
    const player = character.playerId ? `played by ${nameOf(character.playerId)}` : "with no player";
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

export function importProposal(
  nameOf: View["nameOf"],
  outcomes: readonly ImportedCharacter[],
  notes: readonly string[],
  sums: readonly string[],
): Proposal {
  const work = tally(outcomes);
  return {
    game: "campaign",
    title: work ? `This will ${work}` : "That file changes nothing",
    lines: [...notes.map(small), ...outcomeLines(nameOf, outcomes), ...sums.map(small)],
    confirm: work ? "Import" : undefined,
  };
}

const CLAIM = "Is one of them yours? Claim them here.";

export function importedMessage(view: View, title: string, outcomes: readonly ImportedCharacter[]): Message {
  const [shown = []] = intoPages(outcomeLines(view.nameOf, outcomes));
  const more = outcomes.length - shown.length;
  const unclaimed = outcomes.map(({ character }) => character).filter(({ playerId }) => !playerId);
  return {
    game: "campaign",
    title,
    body: [
      ...shown,
      ...(more > 0 ? [small(`And ${more} more: see /chronicle.`)] : []),
      ...(unclaimed.length > 0 ? [bold(CLAIM)] : []),
    ],
    rows: claimRows(unclaimed, claimCharacter),
  };
}

/** `address` is the bot's own making, and so may be a link. */
export const fetchingMessage = (address: string): Message => ({
  game: "campaign",
  title: "Getting a character from D&D Beyond",
  body: [
    "I talk only to Discord, so the file has to come from you.",
    md`1. On D&D Beyond, set the character's privacy to Public.`,
    md`2. Open ${new Markup(`[the character's data](${address})`)} in a browser, and save the page.`,
    md`3. Attach that file to /character import.`,
  ],
});
