import type { Challenge } from "../../domain/rows/village.ts";
import { latestProcedure } from "../../domain/village/challenge.ts";
import { boonName, hasBoonToPick, thoseWhoWorked } from "../../domain/village/rewards.ts";
import { turnName } from "../../domain/village/turns.ts";
import { bold, joined } from "../markup.ts";
import type { Message, View } from "../message.ts";
import { storyAbove } from "../procedure.ts";
import { OWN } from "./controls.ts";
import { metricFields } from "./metrics.ts";
import { partyPage } from "./party.ts";
import { boonSelect } from "./skills.ts";

/** A challenge that is over: its last week, and what a win has earned. */
export function endingMessage({ draft }: View, challenge: Challenge, page: number): Message {
  const { state, definition, procedureId } = challenge;
  const winners = state === "won" ? thoseWhoWorked(draft, challenge) : [];
  const lines = winners.map(({ character }) => character.name);
  const { shown, buttons, footer } = partyPage(lines, page);
  const { body, unfold } = storyAbove(latestProcedure(draft, challenge), [
    ...(winners.length > 0 ? ["", bold("Rewarded"), joined(shown, ", ")] : []),
  ]);
  const outcome = procedureId ? `${state === "abandoned" ? "ended" : state} in ${turnName(challenge)}` : "called off";
  const picking = winners.find(({ sheet }) => hasBoonToPick(sheet));
  return {
    game: "village",
    title: `${definition.name}: ${outcome}`,
    body,
    fields: procedureId ? metricFields(challenge) : [],
    footer: ["The GM starts another with /village start", footer].filter(Boolean).join(" · "),
    rows: [picking ? boonSelect(OWN, boonName(draft, picking.sheet)) : [], [...unfold, ...buttons]],
  };
}
