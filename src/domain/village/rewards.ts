import type { Draft } from "../engine/draft.ts";
import { Refusal } from "../refusal.ts";
import type { Character } from "../rows/campaign.ts";
import type { Attribute, Challenge, Villager } from "../rows/village.ts";
import { signed } from "../words.ts";
import { everyoneIn, type Worker } from "./party.ts";
import { villagerFor, villageSheetOf } from "./villagers.ts";

type Boon = Pick<Villager, "boonFrom" | "boon">;

export const hasBoonToPick = ({ boonFrom, boon }: Boon): boolean => boonFrom !== null && boon === null;

const boonOf = ({ definition }: Challenge): string => `${signed(definition.boon ?? 0)} morale bonus`;

/** `+6 morale bonus`, at the size that the challenge which earned it gives. */
export const boonName = (draft: Draft, { boonFrom }: Boon): string =>
  boonFrom ? boonOf(draft.need("challenges", boonFrom)) : "morale bonus";

/** Those who have made a check, and so share in how the challenge ends. */
export const thoseWhoWorked = (draft: Draft, challenge: Challenge): Worker[] =>
  everyoneIn(draft, challenge).filter(({ seat }) => seat.worked);

function award(villager: Villager, prize: string): void {
  const wins = (villager.prizes.find((each) => each.prize === prize)?.wins ?? 0) + 1;
  villager.prizes = [...villager.prizes.filter((each) => each.prize !== prize), { prize, wins }];
}

/** For everyone who worked in a challenge that has just ended: any old morale bonus is spent, and a win pays. */
export function settleRewards(draft: Draft, challenge: Challenge): void {
  const won = challenge.state === "won";
  const prize = won ? challenge.definition.prize : null;
  const earnsBoon = won && challenge.morale && challenge.definition.boon !== null;
  for (const { character, sheet } of thoseWhoWorked(draft, challenge)) {
    if (!prize && !earnsBoon && !sheet.boonFrom) continue;
    const villager = villagerFor(draft, character);
    villager.boon = null;
    villager.boonFrom = earnsBoon ? challenge.id : null;
    if (prize) award(villager, prize);
  }
  if (prize) draft.change(`Each character who worked gains ${prize}`);
  if (!earnsBoon) return;
  const who = prize ? "Each also" : "Each character who worked";
  draft.change(`${who} has a ${boonOf(challenge)} for their next challenge, on an attribute that they pick`);
}

export function pickBoon(draft: Draft, character: Character, attribute: Attribute): void {
  const sheet = villageSheetOf(draft, character);
  if (sheet.boon)
    throw new Refusal(`${character.name} has already picked ${sheet.boon}. To change it, /undo that pick.`);
  if (!sheet.boonFrom) {
    throw new Refusal(`${character.name} has no morale bonus to pick. It comes of a win with the optional metric.`);
  }
  villagerFor(draft, character).boon = attribute;
  draft.change(`${character.name} takes a ${boonName(draft, sheet)} to ${attribute} for their next challenge`);
}
