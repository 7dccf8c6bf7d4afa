import type { Draft } from "../../domain/engine/draft.ts";
import type { Character } from "../../domain/rows/campaign.ts";
import type { Journey } from "../../domain/rows/winter-turn.ts";
import { exhaustionOf } from "../../domain/winter-turn/effects.ts";
import { doubtAbout, oddsOn, travellersOn } from "../../domain/winter-turn/travel.ts";
import { chanceToEndure, longOdds } from "../../domain/winter-turn/travel-odds.ts";
import { AT_A_HALT, EXTRA_RATIONS_A_LEG } from "../../domain/winter-turn/travel-scenes.ts";
import { counted, percent, signed } from "../../domain/words.ts";
import { control, number, word } from "../control.ts";
import { md, namedLine, small, type Text } from "../markup.ts";
import type { Form, Frame } from "../message.ts";
import { inGroups } from "../pages.ts";
import { MAX } from "../payload.ts";

/** The number of legs. */
export const sendParty = control("travel-party", number);
/** A journey and its token. */
export const pickShielded = control("travel-shield", word, word);

/** A list holds only so many, so a large campaign's characters take several. */
export function partyForm(candidates: readonly Character[], legs: number): Form {
  const groups = inGroups(candidates, MAX.choices);
  return {
    id: sendParty(legs),
    title: `A winter journey of ${counted(legs, "leg")}`,
    fields: groups.map((group, index) => ({
      key: `party-${index}`,
      label: index === 0 ? "Travellers" : `Travellers, list ${index + 1}`,
      hint: index === 0 ? "Next you say who is protected, and see the odds. Nothing is rolled yet" : undefined,
      choices: group.map(({ id, name }) => ({ value: id, label: name })),
      max: group.length,
      optional: groups.length > 1,
    })),
  };
}

function outlook({ id, conSave }: Character, journey: Journey): string {
  if (journey.shielded.includes(id)) return "protected";
  return conSave === null
    ? "Con save not known"
    : `Con ${signed(conSave)}, ${percent(chanceToEndure(conSave))} to last a leg`;
}

function travellerLine(draft: Draft, journey: Journey, traveller: Character): Text {
  const levels = exhaustionOf(draft, traveller);
  const doubt = journey.walked === 0 && doubtAbout(draft, journey, traveller);
  const facts = [outlook(traveller, journey), levels > 0 && `exhaustion ${levels}`, doubt && `⚠️ ${doubt}`];
  return namedLine(traveller.name, facts.filter(Boolean).join(" · "));
}

function oddsLines(draft: Draft, journey: Journey): Text[] {
  const odds = oddsOn(draft, journey);
  if (!odds) return ["The chance of arriving needs the Con save of everyone unprotected."];
  return [
    md`**Chance of arriving: ${longOdds(odds.arrive)}**`,
    ...(journey.walked === 0 ? [`Turning back: ${percent(odds.turnBack)}`] : []),
    ...(journey.legs > 1 ? [`Stranded until spring: ${percent(odds.stranded)}`] : []),
  ];
}

/** Before each leg the GM sees the party and its odds, and may change who is protected. */
export const journeyFrame: Frame = ({ draft }, { id, token }, question) => {
  if (question?.key !== AT_A_HALT) return {};
  const journey = draft.need("journeys", id);
  const travellers = travellersOn(draft, journey);
  const left = journey.legs - journey.walked;
  return {
    body: [
      ...travellers.map((each) => travellerLine(draft, journey, each)),
      "",
      ...oddsLines(draft, journey),
      small(
        `${counted(left, "leg")} to go, at half speed and ${left * EXTRA_RATIONS_A_LEG} extra rations each. ` +
          "Journey checks have disadvantage.",
      ),
    ],
    rows: [
      {
        id: pickShielded(id, token),
        placeholder: "Who is protected from the cold?",
        choices: travellers.map((each) => ({
          value: each.id,
          label: `${each.name} is protected`,
          picked: journey.shielded.includes(each.id),
        })),
        min: 0,
        max: travellers.length,
      },
    ],
  };
};

export function whyJourneyStopped(draft: Draft, id: string): string | undefined {
  const { open, number } = draft.need("winters", draft.need("journeys", id).winterId);
  return open ? undefined : `Winter ${number} is over, and so is this journey.`;
}
