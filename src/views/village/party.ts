import type { Challenge } from "../../domain/rows/village.ts";
import { METRIC_TABLE } from "../../domain/village/metrics.ts";
import { LEAST_LEVEL, type Worker } from "../../domain/village/party.ts";
import { BOON, hasBoonToPick } from "../../domain/village/rewards.ts";
import { partyLacks } from "../../domain/village/skills.ts";
import { bold, joined, small, type Text } from "../markup.ts";
import type { Button } from "../message.ts";
import { intoPages, turnTo } from "../pages.ts";
import { openSkills, pressJoin, turnBoard } from "./controls.ts";
import { SKILL_FORM_TABLE } from "./forms.ts";

/** Leaves the rest of the message for the week's story or the odds. */
const PARTY_PAGE = 1800;

/** A character's name and main fact, over whatever else the table should know of them. */
export function workerLine({ character, sheet }: Worker, main: string, more: readonly string[] = []): Text {
  const notes = [
    ...more,
    character.level < LEAST_LEVEL && `⚠️ level ${character.level}, in a challenge meant for level ${LEAST_LEVEL}`,
    sheet.casterAsked !== null && `caster level ${sheet.casterAsked} waits for the GM`,
    sheet.boon && `+${BOON} morale bonus to ${sheet.boon}`,
    hasBoonToPick(sheet) && "a morale bonus to pick in /village skills",
  ].filter((note) => typeof note === "string");
  const line = joined([bold(character.name), main], " ");
  return notes.length > 0 ? joined([line, small(notes.join(" · "))]) : line;
}

export const partyPage = (lines: readonly Text[], page: number) =>
  turnTo(intoPages(lines, PARTY_PAGE), page, turnBoard);

export function lackLines(party: readonly Worker[], challenge: Challenge): string[] {
  const totals = party.map((worker) => worker.totals);
  return partyLacks(totals, challenge).map((metric) => {
    const { worker, name } = METRIC_TABLE[metric];
    return `⚠️ No ${worker}: nobody beats +0 at ${name}.`;
  });
}

export const newcomerButtons = ({ id }: Challenge): Button[] => [
  { id: pressJoin(id), label: "Join" },
  { id: openSkills("outdoors"), label: SKILL_FORM_TABLE.outdoors.title },
  { id: openSkills("indoors"), label: SKILL_FORM_TABLE.indoors.title },
];
