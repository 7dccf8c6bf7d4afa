import type { Challenge } from "../../domain/rows/village.ts";
import { latestProcedure } from "../../domain/village-challenge/challenge.ts";
import { everyoneIn } from "../../domain/village-challenge/party.ts";
import { hasBoonToPick, rewardsFor } from "../../domain/village-challenge/rewards.ts";
import { bold, small } from "../markup.ts";
import type { Message, View } from "../message.ts";
import { storyAbove } from "../procedure.ts";
import { OWN } from "./controls.ts";
import { metricFields } from "./metrics.ts";
import { handLine, partyPage } from "./party.ts";
import { boonSelect } from "./skills.ts";

/** A challenge that is over: its last week, and what a win has earned. */
export function endingMessage({ draft }: View, challenge: Challenge, page: number): Message {
  const { state, week, procedureId } = challenge;
  const winners = state === "won" ? everyoneIn(draft, challenge).filter(({ seat }) => seat.worked) : [];
  const lines = winners.map((hand) => handLine(hand, `gains ${rewardsFor(1)}`));
  const { shown, buttons, footer } = partyPage(lines, page);
  const { body, unfold } = storyAbove(latestProcedure(draft, challenge), [
    ...(winners.length > 0 ? ["", bold("Rewards"), ...shown] : []),
    small("The GM starts another with /village start."),
  ]);
  const outcome = procedureId ? `${state === "abandoned" ? "ended" : state} in week ${week}` : "called off";
  return {
    game: "village",
    title: `Winter Village: ${outcome}`,
    body,
    fields: procedureId ? metricFields(challenge) : [],
    footer,
    rows: [winners.some(({ sheet }) => hasBoonToPick(sheet)) ? boonSelect(OWN) : [], [...unfold, ...buttons]],
  };
}
