import type { Draft } from "../engine/draft.ts";
import { Refusal } from "../refusal.ts";
import type { Character } from "../rows/campaign.ts";
import type { Turn, Winter } from "../rows/winter-turn.ts";
import { expireEffects } from "./effects.ts";

export const NO_WINTER_YET = "No winter has begun yet. Anyone's /winterturn opens the first.";

/** The winter under way, or else the last to have ended. */
export const latestWinter = (draft: Draft): Winter | undefined => draft.highest("winters", "number");

/** Zero before the first. */
export const winterNumber = (draft: Draft): number => latestWinter(draft)?.number ?? 0;

export function beginWinter(draft: Draft): Winter {
  const last = latestWinter(draft);
  if (last?.open) throw new Refusal(`Winter ${last.number} is still under way. End it first with /winter end.`);
  const number = (last?.number ?? 0) + 1;
  draft.tell("The first snow falls, and the roads close.");
  expireEffects(draft);
  return draft.add("winters", { number, open: true });
}

export const turnOf = (draft: Draft, winter: Winter, character: Character): Turn | undefined =>
  draft.all("turns", { winterId: winter.id, characterId: character.id })[0];

/** Whether anything has been rolled or paid. Merely looking at a turn's opening does not begin it. */
export const hasBegun = (turn: Turn | undefined): boolean => turn !== undefined && turn.step > 1;

export const isFinished = (turn: Turn | undefined): boolean => turn?.step === 6;

/** Those whose winter it is: every active character, and any who has retired since beginning a turn. */
export function partyIn(draft: Draft, winter: Winter): { character: Character; turn: Turn | undefined }[] {
  const turns = new Map(draft.all("turns", { winterId: winter.id }).map((turn) => [turn.characterId, turn]));
  return draft
    .all("characters")
    .map((character) => ({ character, turn: turns.get(character.id) }))
    .filter(({ character, turn }) => !character.retired || hasBegun(turn));
}
