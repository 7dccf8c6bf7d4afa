import type { Draft } from "../../domain/engine/draft.ts";
import type { Challenge } from "../../domain/rows/village.ts";
import { metricsInPlay } from "../../domain/village/metrics.ts";
import type { Worker } from "../../domain/village/party.ts";
import { boonName, hasBoonToPick } from "../../domain/village/rewards.ts";
import { partyLacks } from "../../domain/village/skills.ts";
import { bold, joined, small, type Text } from "../markup.ts";
import type { Button } from "../message.ts";
import { intoPages, turnTo } from "../pages.ts";
import { pressJoin, turnBoard } from "./controls.ts";
import { skillButtons } from "./skill-forms.ts";

/** Leaves the rest of the message for the week's story or the odds. */
const PARTY_PAGE = 1800;

/** A character's name and main fact, over whatever else the table should know of them. */
export function workerLine(
  draft: Draft,
  challenge: Challenge,
  { character, sheet }: Worker,
  main: string,
  more: readonly string[] = [],
): Text {
  const { level } = challenge.definition;
  const notes = [
    ...more,
    character.level < level && `⚠️ level ${character.level}, in a challenge meant for level ${level}`,
    sheet.casterAsked !== null && `caster level ${sheet.casterAsked} waits for the GM`,
    sheet.boon && `${boonName(draft, sheet)} to ${sheet.boon}`,
    hasBoonToPick(sheet) && "a morale bonus to pick in /village skills",
  ].filter((note) => typeof note === "string");
  const line = joined([bold(character.name), main], " ");
  return notes.length > 0 ? joined([line, small(notes.join(" · "))]) : line;
}

export const partyPage = (lines: readonly Text[], page: number) =>
  turnTo(intoPages(lines, PARTY_PAGE), page, turnBoard);

export function lackLines(party: readonly Worker[], challenge: Challenge): string[] {
  const sheets = party.map(({ sheet }) => sheet);
  return partyLacks(sheets, metricsInPlay(challenge)).map(
    ({ worker, name }) => `⚠️ ${worker ? `No ${worker}: nobody` : "Nobody"} beats +0 at ${name}.`,
  );
}

export const newcomerButtons = ({ id, definition }: Challenge): Button[] => [
  { id: pressJoin(id), label: "Join" },
  ...skillButtons(definition),
];
