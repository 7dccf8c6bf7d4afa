import { activeCharacters } from "../campaign/characters.ts";
import type { Draft } from "../engine/draft.ts";
import { begin, divert, look, type Standing } from "../engine/procedure.ts";
import { Refusal } from "../refusal.ts";
import type { Character } from "../rows/campaign.ts";
import type { Procedure } from "../rows/procedure.ts";
import type { Turn, Winter } from "../rows/winter-turn.ts";
import { settleOmens } from "./asset-income.ts";
import { upkeepOf } from "./dependents.ts";
import { effectOn } from "./effects.ts";
import { cancelLivingDebt } from "./lifestyle.ts";
import { addDebt, leaveToGm } from "./obligations.ts";
import { dependentsOf } from "./people.ts";
import { billsIn, transact } from "./purse.ts";
import { springSummary } from "./spring-summary.ts";
import { endJourneys } from "./travel.ts";
import { hasBegun, isFinished, NO_WINTER_YET, turnOf } from "./winters.ts";

/** How many lines of an open scene its obligation repeats. */
const LINES_KEPT = 8;

function oweForDependents(draft: Draft, character: Character): void {
  const upkeep = upkeepOf(dependentsOf(draft, character));
  if (upkeep > 0) addDebt(draft, character, upkeep, "a winter's keep for dependents");
}

/** The open question, after the row and the dice that led to it. */
function openChoice({ log }: Procedure, { story, question }: Standing): string {
  const told = [...log, ...story].filter(({ kind }) => kind === "heading" || kind === "roll" || kind === "tale");
  const scene = told.slice(told.findLastIndex(({ kind }) => kind === "heading")).slice(-LINES_KEPT);
  const sentences = scene.map(({ kind, text }) => (kind === "tale" ? text : `${text}.`));
  return ["Left open at winter's end.", ...sentences, question.prompt].join(" ");
}

const isHalfRolled = ({ story }: Standing): boolean => story.some(({ kind }) => kind === "roll");

/** Closes a turn where it stands. Nobody dies or is put out for want of an answer. */
function cutShort(draft: Draft, turn: Turn): void {
  const hero = draft.need("characters", turn.characterId);
  const procedure = draft.need("procedures", turn.id);
  const standing = look(draft, procedure);
  const from = draft.story.length;
  draft.heading(`Spring overtakes ${hero.name}`);

  if (turn.step === 2) settleOmens(draft, procedure);
  const bills = billsIn(procedure);
  for (const bill of bills) addDebt(draft, hero, ...bill);
  if (turn.refundable !== null) {
    draft.tell("The activity was never rolled, so what was paid for it comes back.");
    transact(draft, turn, turn.refundable);
    cancelLivingDebt(draft, turn);
  } else if (standing && ((turn.step === 5 && bills.length === 0) || (turn.step === 2 && isHalfRolled(standing)))) {
    leaveToGm(draft, hero, openChoice(procedure, standing));
  }
  if (turn.step < 5 && (hasBegun(turn) || !hero.retired)) oweForDependents(draft, hero);

  // The open scene is dropped, so none of its changes came about.
  const halfTold = standing?.story.filter(({ kind }) => kind !== "change") ?? [];
  procedure.log = [...procedure.log, ...halfTold, ...draft.story.slice(from)];
  divert(draft, procedure);
}

export function requireOpen(winter: Winter | undefined): Winter {
  if (!winter) throw new Refusal(NO_WINTER_YET);
  if (!winter.open) throw new Refusal(`Winter ${winter.number} has already ended. Open the next with /winter begin.`);
  return winter;
}

/** Settles whatever is unfinished, and gives the spring summary: a procedure, so that its pages never change. */
export function endWinter(draft: Draft, winter: Winter): Procedure {
  requireOpen(winter).open = false;
  endJourneys(draft);
  for (const turn of draft.all("turns", { winterId: winter.id })) {
    if (!isFinished(turn)) cutShort(draft, turn);
  }
  for (const character of activeCharacters(draft)) {
    if (!turnOf(draft, winter, character)) oweForDependents(draft, character);
  }
  const title = `Spring comes: the end of winter ${winter.number}`;
  const opening = { game: "winter-turn", kind: "spring", title, subjectId: winter.id } as const;
  const summary = begin(draft, opening, [springSummary({ winterId: winter.id })]);
  for (const character of draft.all("characters")) {
    const stranded = effectOn(draft, character, "stranded");
    if (stranded) draft.remove("effects", stranded);
  }
  return summary;
}
