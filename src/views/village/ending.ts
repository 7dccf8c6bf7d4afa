import type { Challenge } from "../../domain/rows/village.ts";
import { lastWeekPlayed, latestChallenge, latestProcedure } from "../../domain/village/challenge.ts";
import { boonName, hasBoonToPick, thoseWhoWorked } from "../../domain/village/rewards.ts";
import { openingOf } from "../../domain/village/told.ts";
import { turnName } from "../../domain/village/turns.ts";
import { bold, joined } from "../markup.ts";
import type { Message, View } from "../message.ts";
import { addToStoryButton } from "../paragraph.ts";
import { statLine, storyAbove } from "../procedure.ts";
import { OWN } from "./controls.ts";
import { liveGathering, liveWeek } from "./live.ts";
import { metricFields } from "./metrics.ts";
import { partyPage } from "./party.ts";
import { boonSelect } from "./skills.ts";

const ANOTHER = "The GM starts another with /village start";

/** A challenge that is over: its last week, and what a win has earned. */
export function endingMessage({ draft }: View, challenge: Challenge, page: number): Message {
  const { state, definition } = challenge;
  const [week, procedure] = [lastWeekPlayed(draft, challenge), latestProcedure(draft, challenge)];
  if (!week || !procedure) {
    const title = `${definition.name}: called off`;
    return { game: "village", title, footer: ANOTHER, live: liveGathering(challenge), final: true };
  }

  const winners = state === "won" ? thoseWhoWorked(draft, challenge) : [];
  const { shown, buttons, footer } = partyPage(
    winners.map(({ character }) => character.name),
    page,
  );
  const opening = openingOf(draft, week);
  const log = week.procedureId === procedure.id ? opening : [...opening, ...procedure.log];
  const { body, unfold } = storyAbove({ ...procedure, log }, [
    "",
    statLine(metricFields(challenge)),
    ...(winners.length > 0 ? ["", bold("Rewarded"), joined(shown, ", ")] : []),
  ]);
  const picking = latestChallenge(draft)?.id === challenge.id && winners.find(({ sheet }) => hasBoonToPick(sheet));
  return {
    game: "village",
    title: `${definition.name}: ${state === "abandoned" ? "ended" : state} in ${turnName(challenge)}`,
    body,
    footer: [ANOTHER, footer].filter(Boolean).join(" · "),
    rows: [
      picking ? boonSelect(OWN, boonName(draft, picking.sheet)) : [],
      [addToStoryButton(procedure.id), ...unfold, ...buttons],
    ],
    live: liveWeek(week, page),
    final: !picking,
  };
}
