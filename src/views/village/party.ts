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

/** Leaves the rest of the message for the week's story or the odds. */
const PARTY_PAGE = 1800;

/** What else the table should know of a character. */
export function sheetNotes(draft: Draft, { definition }: Challenge, { character, sheet }: Worker): string[] {
  const { level } = definition;
  return [
    character.level < level && `⚠️ level ${character.level}, in a challenge meant for level ${level}`,
    sheet.casterAsked !== null && `caster level ${sheet.casterAsked} waits for the GM`,
    sheet.boon && `${boonName(draft, sheet)} to ${sheet.boon}`,
    hasBoonToPick(sheet) && "a morale bonus to pick in /village skills",
  ].filter((note) => typeof note === "string");
}

/** A character's name and main facts, over any notes. */
export function workerLine({ character }: Worker, facts: readonly string[], notes: readonly string[]): Text {
  const line = joined([bold(character.name), ...facts], " ");
  return notes.length > 0 ? joined([line, small(notes.join(" · "))]) : line;
}

export const partyPage = (lines: readonly Text[], page: number, idFor: (page: number) => string = turnBoard) =>
  turnTo(intoPages(lines, PARTY_PAGE), page, idFor);

export function lackLines(party: readonly Worker[], challenge: Challenge): string[] {
  const sheets = party.map(({ sheet }) => sheet);
  return partyLacks(sheets, metricsInPlay(challenge)).map(
    ({ worker, name }) => `⚠️ ${worker ? `No ${worker}: nobody` : "Nobody"} beats +0 at ${name}.`,
  );
}

export const joinButton = ({ id }: Challenge): Button => ({ id: pressJoin(id), label: "Join" });
