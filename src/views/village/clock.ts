import type { Challenge } from "../../domain/rows/village.ts";
import { countedTurns } from "../../domain/village/turns.ts";
import { md, moment, small, type Text } from "../markup.ts";
import type { View } from "../message.ts";

/** How many weeks in a row resolve at their deadline, with no move from anyone, before the village pauses. */
export const QUIET_WEEKS = 3;

/** Why the village stops its own clock. Their names are stored with it. */
export const PAUSES = { quiet: "no-votes", noParty: "no-party" } as const;

function whyPaused(paused: string): string {
  if (paused === PAUSES.quiet) return "nobody has made a move for a while. Any vote starts the clock again.";
  if (paused === PAUSES.noParty) return "nobody is in the party. The clock starts again when somebody is.";
  return (
    "I could not post the board. I need View Channel, Send Messages and Embed Links, in a channel that is still " +
    "open. Any vote starts the clock again."
  );
}

export function clockLines(view: View, { definition }: Challenge): Text[] {
  const clock = view.clockOf("village");
  if (!clock) return [];
  const { dueAt, paused, quiet } = clock;
  if (paused) return [`⏸️ Paused: ${whyPaused(paused)}`];
  const due = md`⏰ The ${definition.turn} resolves itself ${moment(dueAt, "R")}, on ${moment(dueAt, "f")}.`;
  if (quiet === 0) return [due];
  const when = quiet + 1 >= QUIET_WEEKS ? "after this one" : `after ${QUIET_WEEKS}`;
  return [
    due,
    small(`No move for ${countedTurns(definition, quiet)}. The village pauses ${when}, unless someone votes.`),
  ];
}
