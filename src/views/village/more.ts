import { procedureThatOpened } from "../../domain/village/told.ts";
import { turnName } from "../../domain/village/turns.ts";
import { small } from "../markup.ts";
import type { Message, View } from "../message.ts";
import { openLog, statLine } from "../procedure.ts";
import { firstWeekWarnings, fullBallotLines, termsLine, type Voting } from "./ballots.ts";
import { boardActions } from "./board.ts";
import { openOrder, openVote, turnMore } from "./controls.ts";
import { metricFields } from "./metrics.ts";
import { partyPage } from "./party.ts";
import { skillButtons } from "./skill-forms.ts";

const FOR_THE_GM = small(
  "The GM also has /village add, /village excuse and /village end, and rules for votes in /campaign settings.",
);

/** All that the board has no room for. */
export function moreMessage(view: View, voting: Voting, page: number): Message {
  const { challenge, week } = voting;
  const { name, turn } = challenge.definition;
  const { shown, buttons, footer } = partyPage(fullBallotLines(view, voting), page, turnMore);
  const lastWeek = week.number > 1 && procedureThatOpened(view.draft, week);
  return {
    game: "village",
    title: `${name}: more for ${turnName(challenge)}`,
    body: [
      statLine(metricFields(challenge)),
      ...shown,
      termsLine(view, voting),
      ...firstWeekWarnings(voting),
      FOR_THE_GM,
    ],
    footer,
    rows: [
      [
        { id: openVote(week.id), label: "Vote for another" },
        { id: openOrder(challenge.id), label: "Standing order" },
      ],
      boardActions(view, voting),
      skillButtons(challenge.definition),
      [...(lastWeek ? [{ id: openLog(lastWeek.id), label: `Last ${turn}'s dice` }] : []), ...buttons],
    ],
  };
}
