import { Draft } from "../../engine/draft.ts";
import { begin } from "../../engine/procedure.ts";
import { chanceOf } from "../../engine/roll.ts";
import { rowAt } from "../../engine/table.ts";
import { Refusal } from "../../refusal.ts";
import type { Fact, Procedure } from "../../rows/procedure.ts";
import type { BookImprovement } from "../../rows/steading.ts";
import { hasBuilt, IMPROVEMENTS } from "../improvements.ts";
import { outlookOf } from "../outlook.ts";
import { MISS, WEAK_HIT } from "../results.ts";
import { edgeNotes, reasonsFor, rollWith, UNADJUSTED } from "../rolls.ts";
import { shiftBetween } from "../stakes.ts";
import { steadingOf, steadingSheet } from "../steading.ts";
import type { Detail, Given, Move } from "./move.ts";

export const MOVE_PROCEDURE = { game: "steading", kind: "steading-move" } as const;

/** What has been said of a move's details, and of its roll's `edge` and `modifier`. */
export type Answers = Readonly<Record<string, Fact | undefined>>;

export interface Mover {
  readonly memberId: string;
  readonly isGm: boolean;
}

export const detailsOf = (move: Move): [name: string, detail: Detail][] => Object.entries(move.details ?? {});

/** Whether this steading could answer a detail in more than one way. */
export function isWorthAsking(draft: Draft, detail: Detail): boolean {
  if (detail.kind === "subject") return detail.among(draft).length > 0;
  return detail.kind === "number" || !detail.needs || hasBuilt(draft, ...detail.needs);
}

/** Fills in the usual answer wherever none was given. */
export function givenFor(draft: Draft, move: Move, answers: Answers): Given & Answers {
  const given: Record<string, Fact> = {};
  for (const [name, detail] of detailsOf(move)) {
    const usual = () => detail.kind === "flag" && isWorthAsking(draft, detail) && detail.usual?.(draft, given) === true;
    given[name] = answers[name] ?? (detail.kind === "flag" ? usual() : null);
  }
  const { edge = UNADJUSTED.edge, modifier = UNADJUSTED.modifier } = answers as Partial<Given>;
  return { ...given, edge, modifier };
}

const lacks = (books: readonly BookImprovement[]): string =>
  `The steading has no ${books.map((book) => IMPROVEMENTS[book].title).join(" or ")}. /steading project shows what that takes.`;

/** Why a move cannot be made just now, however its details are answered. */
export function whyUnavailable(draft: Draft, move: Move): string | undefined {
  if (move.needs && !hasBuilt(draft, move.needs)) return lacks([move.needs]);
  if (move.oncePerSeason && steadingSheet(draft).movesMade.includes(move.id)) {
    return `${move.title} comes once a season, and this season has had it.`;
  }
  return move.unavailable?.(draft);
}

export function whyNot(
  draft: Draft,
  move: Move,
  given: Given & Answers,
  { isGm }: Pick<Mover, "isGm">,
): string | undefined {
  for (const [name, detail] of detailsOf(move)) {
    const answer = given[name];
    if (detail.kind === "number" && detail.required && answer === null) return `Pick ${detail.label} first.`;
    if (detail.kind === "flag" && answer && detail.needs && !hasBuilt(draft, ...detail.needs))
      return lacks(detail.needs);
  }
  return whyUnavailable(draft, move) ?? move.objection?.(draft, given as never, { isGm });
}

export function titleOf(draft: Draft, move: Move, given: Given): string {
  const subject = move.subject?.(draft, given as never);
  return subject ? `${move.title}: ${subject}` : move.title;
}

/** `id` is for its procedure, so that one offer of a move can be taken only once. */
export function makeMove(draft: Draft, move: Move, answers: Answers, mover: Mover, id?: string): Procedure {
  const given = givenFor(draft, move, answers);
  const objection = whyNot(draft, move, given, mover);
  if (objection) throw new Refusal(objection);
  if (move.oncePerSeason) steadingOf(draft).movesMade = [...steadingSheet(draft).movesMade, move.id];
  const opening = { ...MOVE_PROCEDURE, id, title: titleOf(draft, move, given), memberId: mover.memberId };
  // For the chronicle, which has no message title to say which move this was.
  draft.heading(opening.title);
  return begin(draft, opening, [move.opening(given)]);
}

/** A move's roll as things stand, with the chance of each result, best first. */
export function prospectOf(draft: Draft, { dice }: Move, given: Given) {
  if (!dice) return undefined;
  const factors = dice.factors(draft, {
    ...given,
    favoured: dice.stat === "fortunes" && steadingSheet(draft).favoured,
  });
  const roll = rollWith(factors);
  const least = dice.missSpared(given) ? WEAK_HIT[0] : MISS[0];
  const results = dice.results.rows.toReversed().map((result) => ({
    ...result,
    chance: chanceOf(roll, (total) => rowAt(dice.results, Math.max(total, least)) === result),
  }));
  const hit = results.reduce((sum, { range, chance }) => (range === MISS ? sum : sum + chance), 0);
  return { roll, results, hit, notes: edgeNotes((edge) => reasonsFor(edge, factors)) };
}

/** What a move would change before its first die or question, and what that does to the winter outlook. */
export function priceOf(draft: Draft, move: Move, given: Given): string[] {
  const trial = new Draft(draft, draft.world);
  begin(trial, { ...MOVE_PROCEDURE, title: move.title }, [move.opening(given)], "look");
  const changes = trial.story.filter(({ kind }) => kind === "change").map(({ text }) => text);
  const shift = changes.length > 0 && shiftBetween(outlookOf(draft), outlookOf(trial));
  return shift ? [...changes, shift] : changes;
}
