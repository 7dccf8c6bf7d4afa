import type { Draft } from "../../domain/engine/draft.ts";
import { formula } from "../../domain/engine/roll.ts";
import { rangeLabel } from "../../domain/engine/table.ts";
import { hasBuilt } from "../../domain/steading/improvements.ts";
import { MOVES } from "../../domain/steading/moves/index.ts";
import {
  type Answers,
  detailsOf,
  givenFor,
  isWorthAsking,
  priceOf,
  prospectOf,
  titleOf,
  whyNot,
  whyUnavailable,
} from "../../domain/steading/moves/making.ts";
import type { Amount, Move, Subject } from "../../domain/steading/moves/move.ts";
import { capitalised, percent } from "../../domain/words.ts";
import { md, namedLine, small, type Text } from "../markup.ts";
import type { Button, Choice, Frame, Message, Select } from "../message.ts";
import { MAX } from "../payload.ts";
import { offerMove, pickDetail, pickMove, takeMove } from "./controls.ts";
import { SEASON_STATS, statFields } from "./stats.ts";

/** A move's answers as they travel in a control's id: in the order of its details, with a blank for one not given. */
export const packAnswers = (move: Move, answers: Answers): string =>
  detailsOf(move)
    .map(([name]) => answers[name] ?? "")
    .join(",");

export function unpackAnswers(move: Move, packed: string): Answers {
  const values = packed.split(",");
  const read = { flag: (value: string) => value === "true", number: Number, subject: String };
  return Object.fromEntries(
    detailsOf(move).map(([name, { kind }], place) => [name, values[place] ? read[kind](values[place]) : undefined]),
  );
}

/** What a list of a detail's answers gives for none. */
export const NO_ANSWER = "-";

export const moveName = ({ title, gmOnly }: Move): string => (gmOnly ? `${title} (GM)` : title);

/** Those that the steading has, less any minor one that cannot be made just now. */
export const movesOnOffer = (draft: Draft): Move[] =>
  MOVES.filter((move) => (move.needs ? hasBuilt(draft, move.needs) : !move.minor || !whyUnavailable(draft, move)));

/** `Muster · 58% for 7+`, with the usual answers. */
function withOdds(draft: Draft, move: Move, label: string, answers: Answers = {}): string {
  const given = givenFor(draft, move, answers);
  const open = detailsOf(move).some(([name, detail]) => "required" in detail && given[name] === null);
  const prospect = !open && prospectOf(draft, move, given);
  return prospect ? `${label} · ${percent(prospect.hit)} for 7+` : label;
}

export const moveMenu = (draft: Draft): Select => ({
  id: pickMove(),
  placeholder: "Make a move",
  choices: movesOnOffer(draft).map((move) => {
    const why = whyUnavailable(draft, move);
    return {
      value: move.id,
      label: why ? moveName(move) : withOdds(draft, move, moveName(move)),
      detail: why ?? move.gist,
    };
  }),
});

export const movesMessage = (draft: Draft): Message => ({
  game: "steading",
  title: "The steading's moves",
  body: ["Pick one to see its roll and its odds. Nothing happens until you press its button."],
  rows: [moveMenu(draft)],
});

/** The rolls that this season brings and that are still to be made, such as the hunt. */
export const seasonalButtons = (draft: Draft): Button[] =>
  MOVES.filter((move) => move.oncePerSeason && move.dice && !whyUnavailable(draft, move)).map((move) => {
    const asks = detailsOf(move).some(([, detail]) => isWorthAsking(draft, detail));
    return { id: asks ? offerMove(move.id, "") : takeMove(move.id, "", ""), label: withOdds(draft, move, move.title) };
  });

function choicesFor(draft: Draft, detail: Amount | Subject): Choice[] {
  const none = "required" in detail ? [] : [{ value: NO_ANSWER, label: `${detail.label}: leave it out` }];
  if (detail.kind === "subject")
    return [...none, ...detail.among(draft).map(({ id, name }) => ({ value: id, label: name }))];
  const { min, max } = detail.bounds;
  const amounts = Array.from({ length: max - min + 1 }, (_, above) => `${min + above}`);
  return [...none, ...amounts.map((value) => ({ value, label: `${detail.label}: ${value}` }))];
}

function detailRows(draft: Draft, move: Move, answers: Answers): (Select | Button[])[] {
  const given = givenFor(draft, move, answers);
  const [lists, switches]: [Select[], Button[]] = [[], []];
  for (const [name, detail] of detailsOf(move).filter(([, each]) => isWorthAsking(draft, each))) {
    if (detail.kind === "flag") {
      const id = offerMove(move.id, packAnswers(move, { ...answers, [name]: !given[name] }));
      switches.push({ id, label: `${detail.label}: ${given[name] ? "yes" : "no"}` });
    } else {
      const choices = choicesFor(draft, detail).map((each) => ({ ...each, picked: each.value === `${given[name]}` }));
      const id = pickDetail(move.id, packAnswers(move, answers), name);
      lists.push({ id, placeholder: detail.label, choices: choices.slice(0, MAX.choices) });
    }
  }
  return [...lists, switches];
}

/** A move before it is made, for one reader. `procedureId` lets its button work only once. */
export function moveCard(draft: Draft, move: Move, answers: Answers, isGm: boolean, procedureId: string): Message {
  const given = givenFor(draft, move, answers);
  const objection = move.gmOnly && !isGm ? "This one is the GM's call." : whyNot(draft, move, given, { isGm });
  const prospect = prospectOf(draft, move, given);
  const price = objection ? [] : priceOf(draft, move, given);
  const odds: Text[] = prospect
    ? [
        md`🎲 ${formula(prospect.roll)}`,
        ...prospect.notes.map(small),
        ...prospect.results.map(({ range, chance, gist }) =>
          small(namedLine(`${rangeLabel(range)} · ${percent(chance)}`, gist)),
        ),
      ]
    : [];
  // It carries the answers that it was shown with, so that a usual one cannot change unseen.
  const id = takeMove(move.id, packAnswers(move, given), procedureId);
  const label = prospect ? (objection ? "Roll" : withOdds(draft, move, "Roll", answers)) : move.title;
  return {
    game: "steading",
    title: objection ? move.title : titleOf(draft, move, given),
    body: [
      `${move.gist}.`,
      ...price.map((each) => md`▸ ${capitalised(each)}`),
      ...odds,
      ...(objection ? [md`🚫 ${objection}`] : []),
    ],
    rows: [
      ...detailRows(draft, move, answers),
      [{ id, label, tone: objection ? undefined : "primary", disabled: Boolean(objection) }],
    ],
  };
}

/** A move that has ended has told all that it changed, and shows no stats to go out of date. */
export const moveFrame: Frame = ({ draft }, _, question) =>
  question ? { fields: statFields(draft, SEASON_STATS) } : {};
