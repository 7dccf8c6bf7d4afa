import type { Draft } from "../../domain/engine/draft.ts";
import type { Character } from "../../domain/rows/campaign.ts";
import { BONDS } from "../../domain/rows/winter-turn.ts";
import { isStranded } from "../../domain/winter-turn/effects.ts";
import { owedBy } from "../../domain/winter-turn/obligations.ts";
import { peopleOf } from "../../domain/winter-turn/people.ts";
import { latestWinter } from "../../domain/winter-turn/winters.ts";
import { gp } from "../../domain/words.ts";
import type { View } from "../message.ts";
import type { Overview } from "../overview.ts";
import { firstFew } from "../waits.ts";

function troubles(draft: Draft, character: Character): string[] {
  const owed = owedBy(draft, character);
  const threatened = peopleOf(draft, character)
    .filter((person) => !person.dead && BONDS.some((bond) => person[bond] === "threatened"))
    .map(({ name }) => name);
  return [
    ...(owed > 0 ? [`Owes ${gp(owed)}`] : []),
    ...(threatened.length > 0 ? [`Threatened: ${firstFew(threatened, 3)}`] : []),
    ...(isStranded(draft, character) ? ["Stranded"] : []),
  ];
}

export function winterOverview({ draft }: View): Overview {
  const winter = latestWinter(draft);
  return {
    date: winter && `Winter ${winter.number} is ${winter.open ? "under way" : "over"}`,
    about: (character) => troubles(draft, character),
  };
}
