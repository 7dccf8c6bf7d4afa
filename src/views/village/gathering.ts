import type { Challenge } from "../../domain/rows/village.ts";
import { optionalMetric } from "../../domain/village/metrics.ts";
import { partyOf, type Worker } from "../../domain/village/party.ts";
import type { Odds, StartingOdds } from "../../domain/village/planning/starting-odds.ts";
import { awaitsBeginning } from "../../domain/village/play.ts";
import { goalOf } from "../../domain/village/reference.ts";
import { CASTER, enteredFor, skillsOf } from "../../domain/village/skills.ts";
import { turnTitle } from "../../domain/village/turns.ts";
import { counted, signed } from "../../domain/words.ts";
import { bold, md, small, type Text } from "../markup.ts";
import type { Button, Message, View } from "../message.ts";
import { nudgeButton } from "../waits.ts";
import { pressBegin } from "./controls.ts";
import { totalsLine } from "./forms.ts";
import { liveGathering } from "./live.ts";
import { estimate } from "./metrics.ts";
import { joinButton, lackLines, partyPage, sheetNotes, workerLine } from "./party.ts";
import { skillButtons } from "./skill-forms.ts";

const termsOf = (bonus: number): string => (bonus === 0 ? "As written" : `Bonus ${signed(bonus)}`);

const oddsLine = ({ bonus, planner, simple }: Odds): Text =>
  md`${termsOf(bonus)}: **${estimate(planner)}** (simple play ${estimate(simple)})`;

type Offer = Pick<Odds, "bonus"> & Partial<Odds>;

/** Under this chance as written, the offer nearest to a fair one is the usual next step. */
const HOPELESS = 0.2;
const FAIR = 0.6;

function usualOffer(offers: readonly Offer[]): Offer | undefined {
  const [first, ...others] = offers;
  const distance = ({ planner = 0 }: Offer) => Math.abs(planner - FAIR);
  const [fairest] = others.toSorted((a, b) => distance(a) - distance(b));
  return fairest && (first?.planner ?? 1) < HOPELESS ? fairest : first;
}

/** The first offer is the challenge as written. */
function beginButtons({ id }: Challenge, offers: readonly Offer[]): Button[] {
  const usual = usualOffer(offers);
  return offers.map((offer) => ({
    id: pressBegin(id, offer.bonus),
    label: termsOf(offer.bonus) + (offer.planner === undefined ? "" : ` (${estimate(offer.planner)})`),
    tone: offer === usual ? "primary" : undefined,
  }));
}

/** Skills entered for another challenge may be none of this one's. */
function skillsHint(party: readonly Worker[], { definition }: Challenge): Text[] {
  const skills = [...skillsOf(definition), CASTER];
  const blank = party.filter(({ sheet }) => skills.every((skill) => enteredFor(sheet, skill) === null)).length;
  const how = "Enter them below, or with /character import.";
  return blank > 0
    ? [small(`${counted(blank, "character has", "characters have")} none of this challenge's skills. ${how}`)]
    : [];
}

/** The challenge before week 1: who has come, and their odds or a word on why there are none. */
export function gatheringMessage(
  { draft }: View,
  challenge: Challenge,
  odds: StartingOdds | string | undefined,
  page: number,
): Message {
  const party = partyOf(draft, challenge);
  const lines = party.map((worker) =>
    workerLine(worker, [], [totalsLine(worker, challenge), ...sheetNotes(draft, challenge, worker)]),
  );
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
    : `${termsOf(challenge.bonus ?? 0)}. ${turnTitle(challenge)} begins as soon as somebody joins.`;
  const { definition, morale } = challenge;
  return {
    game: "village",
    title: `${definition.name}: the party gathers${morale ? `, with ${optionalMetric(definition)?.name}` : ""}`,
    live: liveGathering(challenge, page),
    body: [
      goalOf(definition),
      "",
      ...(party.length > 0
        ? [...shown, ...lackLines(party, challenge), ...skillsHint(party, challenge)]
        : ["Nobody is in the party yet. Press Join."]),
      "",
      ...chances,
      small(next),
    ],
    footer: [choosing && "Waiting on the GM to pick a difficulty", footer].filter(Boolean).join(" · "),
    rows: [
      choosing ? beginButtons(challenge, offers ?? [{ bonus: challenge.bonus ?? 0 }]) : [],
      [joinButton(challenge), ...skillButtons(definition), ...(choosing ? [nudgeButton("village")] : [])],
      buttons,
    ],
  };
}

/** What the gathering's message becomes once the challenge has begun. */
export const begunMessage = (challenge: Challenge): Message => ({
  game: "village",
  title: `${challenge.definition.name}: the challenge has begun`,
  body: [goalOf(challenge.definition), small(`Difficulty: ${termsOf(challenge.bonus ?? 0).toLowerCase()}.`)],
  live: liveGathering(challenge),
  final: true,
});
