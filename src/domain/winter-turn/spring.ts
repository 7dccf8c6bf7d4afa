import { activeCharacters, changeGold } from "../campaign/characters.ts";
import type { Draft } from "../engine/draft.ts";
import { begin, cutShort } from "../engine/procedure.ts";
import { Refusal } from "../refusal.ts";
import type { Procedure } from "../rows/procedure.ts";
import type { Turn, Winter } from "../rows/winter-turn.ts";
import { oweForDependents } from "./dependents.ts";
import { effectOn } from "./effects.ts";
import { handToGm } from "./obligations.ts";
import { goldChangeIn } from "./purse.ts";
import { cancelDebt } from "./settling.ts";
import { springSummary } from "./spring-summary.ts";
import { endJourneys } from "./travel.ts";
import { isFinished, NO_WINTER_YET, turnOf } from "./winters.ts";

/** Closes a turn where it stands. Once its activity is rolled, a choice with no ending of its own goes to the GM. */
function overtake(draft: Draft, turn: Turn): void {
  const procedure = draft.need("procedures", turn.id);
  const hero = draft.need("characters", turn.characterId);
  const { activity, refundable } = turn;
  cutShort(draft, procedure, {
    first() {
      draft.heading(`Spring overtakes ${hero.name}`);
      if (refundable === null) return;
      draft.tell("The activity was never rolled, so what was paid for it comes back.");
      changeGold(draft, hero, refundable);
      cancelDebt(draft, turn.livingDebtId);
    },
    otherwise(_, left) {
      if (activity && refundable === null) handToGm(draft, procedure, left);
    },
  });
}

export function requireOpen(winter: Winter | undefined): Winter {
  if (!winter) throw new Refusal(NO_WINTER_YET);
  if (!winter.open) throw new Refusal(`Winter ${winter.number} has already ended. Open the next with /winter begin.`);
  return winter;
}

/** Settles whatever is unfinished, and gives the spring summary: a procedure, so that its pages never change. */
export function endWinter(draft: Draft, winter: Winter): Procedure {
  requireOpen(winter);
  endJourneys(draft);
  for (const turn of draft.all("turns", { winterId: winter.id })) {
    if (!isFinished(turn)) overtake(draft, turn);
    turn.netGold = goldChangeIn(draft, turn);
  }
  winter.open = false;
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
