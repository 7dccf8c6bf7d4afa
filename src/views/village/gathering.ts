import type { Challenge } from "../../domain/rows/village.ts";
import { partyOf } from "../../domain/village/party.ts";
import type { Odds, StartingOdds } from "../../domain/village/planner/starting-odds.ts";
import { awaitsBeginning } from "../../domain/village/play.ts";
import { LOSING_RUN, WINTER_WEEKS } from "../../domain/village/week.ts";
import { signed } from "../../domain/words.ts";
import { bold, md, small, type Text } from "../markup.ts";
import type { Button, Message, View } from "../message.ts";
import { pressBegin } from "./controls.ts";
import { totalsLine } from "./forms.ts";
import { estimate } from "./metrics.ts";
import { lackLines, newcomerButtons, partyPage, workerLine } from "./party.ts";

const termsOf = (bonus: number): string => (bonus === 0 ? "As written" : `Bonus ${signed(bonus)}`);

const oddsLine = ({ bonus, planner, simple }: Odds): Text =>
  md`${termsOf(bonus)}: **${estimate(planner)}** (simple play ${estimate(simple)})`;

function beginButtons({ id }: Challenge, offers: readonly { bonus: number; planner?: number }[]): Button[] {
  return offers.map(({ bonus, planner }) => ({
    id: pressBegin(id, bonus),
    label: termsOf(bonus) + (planner === undefined ? "" : ` (${estimate(planner)})`),
    tone: bonus === 0 ? "primary" : undefined,
  }));
}

/** The challenge before week 1: who has come, and their odds or a word on why there are none. */
export function gatheringMessage(
  { draft }: View,
  challenge: Challenge,
  odds: StartingOdds | string | undefined,
  page: number,
): Message {
  const party = partyOf(draft, challenge);
  const lines = party.map((worker) => workerLine(worker, "", [totalsLine(worker.totals, challenge)]));
  const { shown, buttons, footer } = partyPage(lines, page);
  const offers = typeof odds === "object" ? [odds.asWritten, ...odds.offers] : undefined;
  const chances = offers
    ? [
        bold("Chance of winning"),
        small("In bold, by following the forecast. Simple play just helps whatever is lowest."),
        ...offers.map(oddsLine),
      ]
    : typeof odds === "string"
      ? [odds]
      : [];
  const choosing = awaitsBeginning(draft, challenge);
  const next = choosing
    ? "A bonus is added to every check. /village start takes any other."
    : `${termsOf(challenge.bonus ?? 0)}. Week 1 begins as soon as somebody joins.`;
  return {
    game: "village",
    title: `Winter Village: the party gathers${challenge.morale ? ", with Morale" : ""}`,
    body: [
      `Hold out for ${WINTER_WEEKS} weeks and end with every metric above zero. ` +
        `If one begins ${LOSING_RUN} weeks in a row below zero, the village is lost.`,
      "",
      ...(party.length > 0 ? [...shown, ...lackLines(party, challenge)] : ["Nobody is in the party yet. Press Join."]),
      "",
      ...chances,
      small(next),
    ],
    footer: [choosing && "Waiting on the GM to pick a difficulty", footer].filter(Boolean).join(" · "),
    rows: [
      choosing ? beginButtons(challenge, offers ?? [{ bonus: challenge.bonus ?? 0 }]) : [],
      newcomerButtons(challenge),
      buttons,
    ],
  };
}
