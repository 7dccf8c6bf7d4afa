import { look } from "../../domain/engine/procedure.ts";
import type { Character } from "../../domain/rows/campaign.ts";
import type { Line, Procedure } from "../../domain/rows/procedure.ts";
import type { Turn, Winter } from "../../domain/rows/winter-turn.ts";
import { isStranded } from "../../domain/winter-turn/effects.ts";
import { gistOf } from "../../domain/winter-turn/spring-summary.ts";
import { openJourneyOf } from "../../domain/winter-turn/travel.ts";
import { STEPS } from "../../domain/winter-turn/turn.ts";
import { hasBegun, isFinished, partyIn } from "../../domain/winter-turn/winters.ts";
import { control, number, word } from "../control.ts";
import { deadlineLines } from "../deadline.ts";
import { bold, joined, md, small, type Text } from "../markup.ts";
import type { Button, Message, View } from "../message.ts";
import { inGroups, turnTo } from "../pages.ts";
import { MAX } from "../payload.ts";
import { logMessage } from "../procedure.ts";
import { whoIs } from "../question.ts";
import { storyLines } from "../story.ts";
import { nudgeButton } from "../waits.ts";

export const takeTurn = control("winter-turn");
export const takeTurnAs = control("winter-turn-as", word);
/** Names the winter that has ended, so that an old button opens no later one. */
export const beginNext = control("winter-begin", word);
export const turnStatus = control("winter-status", word, number);
export const turnEnding = control("winter-ending", word, number);
export const turnSpring = control("spring-page", word, number);
export const confirmEnd = control("winter-end", word);

const TAKE_TURN: Button = { id: takeTurn(), label: "Take my turn", tone: "primary" };

export const whoseTurnMessage = (characters: readonly Character[]): Message => ({
  game: "winter-turn",
  title: "Whose turn?",
  body: ["Pick one, or name the character in /winterturn."],
  rows: [characters.slice(0, MAX.rows * MAX.buttonsInRow).map(({ id, name }) => ({ id: takeTurnAs(id), label: name }))],
});

export const beginButton = ({ id, number }: Winter): Button => ({
  id: beginNext(id),
  label: `Begin winter ${number + 1}`,
  tone: "primary",
});

/** Effects that ran out are in the chronicle in full. */
const EXPIRIES_SHOWN = 20;

/** What a new winter has put an end to, if anything. */
export function expiriesMessage({ number }: Winter, story: readonly Line[]): Message | undefined {
  const expiries = story.filter(({ kind }) => kind === "change");
  if (expiries.length === 0) return undefined;
  const more = expiries.length - EXPIRIES_SHOWN;
  return {
    game: "winter-turn",
    title: `As winter ${number} begins`,
    body: [...storyLines(expiries.slice(0, EXPIRIES_SHOWN)), ...(more > 0 ? [`and ${more} more, in /chronicle`] : [])],
  };
}

function progressOf(view: View, character: Character, turn: Turn | undefined): Text {
  const { draft } = view;
  const line = (mark: string, text: string) =>
    md`${mark} **${character.name}**: ${text}${openJourneyOf(draft, character) ? ", and on a journey" : ""}`;
  if (!turn || !hasBegun(turn)) return line("⬜", `not started${isStranded(draft, character) ? ", and stranded" : ""}`);
  if (isFinished(turn)) return joined([line("✅", "finished"), small(gistOf(draft, character, turn))]);
  const step = `step ${turn.step} of ${STEPS.length} (${STEPS[turn.step - 1]})`;
  const question = look(draft, draft.need("procedures", turn.id))?.question;
  return line("⏳", question ? `at ${step}, waiting on ${whoIs(view, question.who)}` : `stopped at ${step}`);
}

/** Few enough for the longest names, and for a page to cost the same however large the party. */
const ON_A_PAGE = 10;

function progressPage(view: View, party: ReturnType<typeof partyIn>, page: number, idFor: (page: number) => string) {
  const { shown, ...paging } = turnTo(inGroups(party, ON_A_PAGE), page, idFor);
  return { ...paging, lines: shown.map(({ character, turn }) => progressOf(view, character, turn)) };
}

/** A winter's one message, from `/winter begin` to spring: who has finished, and who is at which step. */
export function statusMessage(view: View, winter: Winter, page: number): Message {
  const { id, number, open } = winter;
  const party = partyIn(view.draft, winter);
  const finished = party.filter(({ turn }) => isFinished(turn)).length;
  const { lines, buttons, footer } = progressPage(view, party, page, (next) => turnStatus(id, next));
  const stage = open ? (party.some(({ turn }) => hasBegun(turn)) ? "" : " begins") : " is over";
  const take = finished < party.length || party.length === 0 ? [TAKE_TURN] : [];
  const nudge = party.length > 0 ? [nudgeButton("winter-turn")] : [];
  return {
    game: "winter-turn",
    title: `Winter ${number}${stage}: ${finished} of ${party.length} finished`,
    body: [
      ...deadlineLines(open ? view.clockOf("winter-turn") : undefined),
      ...(lines.length > 0 ? lines : ["Nobody has a character yet. /winterturn makes one."]),
    ],
    footer,
    rows: [buttons, open ? [...take, ...nudge] : []],
    live: { kind: "winter", id, page },
    final: !open,
  };
}

/** It never changes, but it is taken down if the winter's end is undone. */
export const springMessage = (summary: Procedure, page: number): Message => ({
  ...logMessage(summary, page, turnSpring),
  live: { kind: "spring", id: summary.id, page },
  final: true,
});

const CONSEQUENCES = [
  bold("If you end it now"),
  "• Assets still to roll earn nothing.",
  "• Rolled bills and dependents' keep are owed.",
  "• Open choices come to your /inbox.",
  "• An activity never rolled is refunded.",
  "• Journeys stop.",
  "Nobody dies or is put out.",
];

/** Who would be cut short if the winter ended now. Undefined if nobody would. */
export function endingMessage(view: View, winter: Winter, page: number): Message | undefined {
  const late = partyIn(view.draft, winter).filter(
    ({ character, turn }) => !isFinished(turn) || openJourneyOf(view.draft, character),
  );
  if (late.length === 0) return undefined;
  const { lines, buttons, footer } = progressPage(view, late, page, (next) => turnEnding(winter.id, next));
  return {
    game: "winter-turn",
    title: `Not everyone has finished winter ${winter.number}`,
    body: [...lines, "", ...CONSEQUENCES],
    footer,
    rows: [[{ id: confirmEnd(winter.id), label: "End the winter anyway", tone: "danger" }], buttons],
  };
}
