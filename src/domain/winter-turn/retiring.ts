import type { Draft } from "../engine/draft.ts";
import { Refusal } from "../refusal.ts";
import type { Character } from "../rows/campaign.ts";
import { isMidTurn } from "./amending.ts";
import { openJourneyOf } from "./travel.ts";
import { latestWinter, turnOf } from "./winters.ts";

/** Nothing may wait on someone who has gone: a turn only looked at is dropped, and what is finished stays so. */
export function leaveWinter(draft: Draft, character: Character): void {
  const { name } = character;
  if (isMidTurn(draft, character)) {
    throw new Refusal(`${name} is in the middle of a Winter Turn. Finish it with /winterturn first.`);
  }
  if (openJourneyOf(draft, character)) throw new Refusal(`${name} is on a journey. The GM must finish it first.`);
  const winter = latestWinter(draft);
  const turn = winter && turnOf(draft, winter, character);
  const procedure = turn && draft.need("procedures", turn.id);
  if (!turn || !procedure?.open) return;
  draft.remove("turns", turn);
  draft.remove("procedures", procedure);
}
