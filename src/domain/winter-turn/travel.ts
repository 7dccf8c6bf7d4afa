import type { Draft } from "../engine/draft.ts";
import { cutShort } from "../engine/procedure.ts";
import { Stages } from "../engine/stages.ts";
import type { Character } from "../rows/campaign.ts";
import type { Journey } from "../rows/winter-turn.ts";
import { journeyOdds } from "./travel-odds.ts";
import { hasBegun, turnOf } from "./winters.ts";

export const JOURNEY = new Stages<{ leg: Record<string, never> }>();

export const travellersOn = (draft: Draft, journey: Journey): Character[] =>
  journey.travellers.map((id) => draft.need("characters", id));

/** Those who must save against the cold. */
export const exposedOn = (draft: Draft, journey: Journey): Character[] =>
  travellersOn(draft, journey).filter(({ id }) => !journey.shielded.includes(id));

/** Undefined while a Con save is still unknown. */
export function oddsOn(draft: Draft, journey: Journey) {
  const modifiers = exposedOn(draft, journey).map(({ conSave }) => conSave);
  return modifiers.every((each) => each !== null) ? journeyOdds(modifiers, journey.walked, journey.legs) : undefined;
}

const openJourneys = (draft: Draft): Journey[] =>
  draft.all("procedures", { open: true, kind: "journey" }).flatMap(({ id }) => draft.get("journeys", id) ?? []);

export const openJourneyOf = (draft: Draft, { id }: Character): Journey | undefined =>
  openJourneys(draft).find(({ travellers }) => travellers.includes(id));

/** From setting out, even while the first leg waits for real dice. */
export function isOnTheRoad(draft: Draft, character: Character): boolean {
  const journey = openJourneyOf(draft, character);
  return !!journey && (journey.walked > 0 || JOURNEY.ahead(draft.need("procedures", journey.id)).length > 0);
}

/** Why the GM should think twice before sending someone out, if they should. */
export function doubtAbout(draft: Draft, journey: Journey, traveller: Character): string | undefined {
  const { winterId } = journey;
  if (hasBegun(turnOf(draft, draft.need("winters", winterId), traveller))) return "has begun their Winter Turn";
  const tried = ({ walked, travellers }: Journey) => walked > 0 && travellers.includes(traveller.id);
  return draft.all("journeys", { winterId }).some(tried) ? "has set out once this winter already" : undefined;
}

/** The winter's penalties end with it, and so does any journey still under way. */
export function endJourneys(draft: Draft): void {
  const first = () => draft.tell("Spring comes first, and the roads open.");
  for (const { id } of openJourneys(draft)) cutShort(draft, draft.need("procedures", id), { first });
}
