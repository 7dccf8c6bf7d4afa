import type { Steading } from "../../domain/rows/steading.ts";
import { arrivalOf, dateOf, skippedBy } from "../../domain/steading/calendar.ts";
import { steadingSheet } from "../../domain/steading/steading.ts";
import type { Call } from "../../domain/steading/turning.ts";
import { seasonInWaiting } from "../../domain/steading/under-way.ts";
import { capitalised, listed } from "../../domain/words.ts";
import { small } from "../markup.ts";
import type { Frame, Message } from "../message.ts";
import { addToStoryButton } from "../paragraph.ts";
import { statLine } from "../procedure.ts";
import { confirmSeason } from "./controls.ts";
import { duesOf, friendButton, nextStep } from "./dues.ts";
import { seasonalButtons } from "./moves.ts";
import { outlookField, SEASON_STATS, statFields } from "./stats.ts";

export const seasonFrame: Frame = (view, procedure, question) => {
  const { draft } = view;
  const steading = steadingSheet(draft);
  const stats = statFields(draft, SEASON_STATS);
  if (question) {
    const waiting = seasonInWaiting(draft);
    const note = waiting && `${capitalised(waiting)} begins once this is settled. The GM can choose for anyone.`;
    return { fields: stats, body: note ? [small(`⏳ ${note}`)] : [] };
  }

  const rolledBy = procedure.memberId && `Rolled by ${view.nameOf(procedure.memberId)}`;
  const story = addToStoryButton(procedure.id);
  if (procedure.id !== steading.procedureId) return { footer: rolledBy ?? undefined, rows: [[story]], final: true };
  const dues = duesOf(draft, "season");
  const mild = steading.mildWinterId === steading.turnId ? [friendButton(steading.turnId)] : [];
  return {
    body: [statLine(stats)],
    fields: [...dues, ...(steading.season === "winter" ? [] : [outlookField(draft)])],
    footer: [rolledBy, nextStep(steading)].filter(Boolean).join(" · "),
    rows: [[...dues.map(({ button }) => button), ...mild, ...seasonalButtons(draft), story]],
    final: false,
  };
};

/** Changes whenever the calendar does, so that a confirmation counts once. */
export const calendarStamp = ({ turnId, year, season }: Steading): string => `${turnId}.${year}.${season}`;

export function confirmSeasonMessage(steading: Steading, { season, rollerId, edge, modifier }: Call): Message {
  const skipped = skippedBy(steading, season);
  const date = dateOf(arrivalOf(steading, season));
  const id = confirmSeason(calendarStamp(steading), season, rollerId ?? "", edge ?? "", modifier);
  const again = skipped.length === 0;
  return {
    game: "steading",
    title: again ? `Play ${season} again?` : `Skip ${listed(skipped)}?`,
    body: [
      again
        ? `${date} has had its roll. Playing it again rolls afresh, on top of what it already brought.`
        : `It is ${steading.season} now. Nothing is rolled for a season that is skipped.`,
      small("Nothing has changed yet. To leave it so, dismiss this message."),
    ],
    rows: [[{ id, label: again ? `Play ${season} again` : `Skip to ${date}`, tone: "primary" }]],
  };
}
