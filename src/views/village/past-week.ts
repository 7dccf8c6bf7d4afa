import type { Challenge, Week } from "../../domain/rows/village.ts";
import { weekNumbered } from "../../domain/village/challenge.ts";
import { openingOf, procedureThatOpened, workIn } from "../../domain/village/told.ts";
import { turnName } from "../../domain/village/turns.ts";
import type { Message, View } from "../message.ts";
import { addToStoryButton } from "../paragraph.ts";
import { statLine, storyAbove } from "../procedure.ts";
import { liveWeek } from "./live.ts";
import { metricFields } from "./metrics.ts";

/** What a week's board becomes: its event, its dice, and where they left the village. */
export function pastWeekMessage({ draft }: View, challenge: Challenge, week: Week): Message {
  const { definition, morale } = challenge;
  const next = weekNumbered(draft, challenge, week.number + 1) ?? week;
  const procedure = procedureThatOpened(draft, next);
  const told = procedure && { ...procedure, log: [...openingOf(draft, week), ...workIn(procedure)] };
  const { body, unfold } = storyAbove(told, [
    "",
    statLine(metricFields({ definition, morale, metrics: next.metrics })),
  ]);
  return {
    game: "village",
    title: `${definition.name}: ${turnName(challenge, week.number)} is over`,
    body,
    rows: [[...(procedure ? [addToStoryButton(procedure.id)] : []), ...unfold]],
    live: liveWeek(week),
    final: true,
  };
}
