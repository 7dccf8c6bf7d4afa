import type { Draft } from "../engine/draft.ts";
import { Refusal } from "../refusal.ts";
import type { Character } from "../rows/campaign.ts";
import type { Attribute, Challenge } from "../rows/village.ts";
import { counted, listed } from "../words.ts";
import { everyoneIn } from "./party.ts";
import { type VillageSheet, villagerFor, villageSheetOf } from "./villagers.ts";

/** What a win with Morale adds to one attribute, for the next challenge. */
export const BOON = 6;

/** What so many wins are worth to one character. */
export const rewardsFor = (wins: number): string =>
  listed([counted(wins, "feat"), counted(4 * wins, "attribute buy point"), counted(wins, "skill point")]);

export const hasBoonToPick = ({ boonFrom, boon }: VillageSheet): boolean => boonFrom !== null && boon === null;

/** For everyone who worked in a challenge that has just ended: any old morale bonus is spent, and a win pays. */
export function settleRewards(draft: Draft, challenge: Challenge): void {
  const won = challenge.state === "won";
  for (const { character, sheet } of everyoneIn(draft, challenge).filter(({ seat }) => seat.worked)) {
    if (!won && !sheet.boonFrom) continue;
    const villager = villagerFor(draft, character);
    villager.boon = null;
    villager.boonFrom = won && challenge.morale ? challenge.id : null;
    if (won) villager.wins++;
  }
  if (!won) return;
  draft.change(`Each character who worked gains ${rewardsFor(1)}`);
  if (challenge.morale)
    draft.change(`Each also has a +${BOON} morale bonus for their next challenge, on an attribute that they pick`);
}

export function pickBoon(draft: Draft, character: Character, attribute: Attribute): void {
  const { boonFrom, boon } = villageSheetOf(draft, character);
  if (boon) throw new Refusal(`${character.name} has already picked ${boon}. To change it, /undo that pick.`);
  if (!boonFrom) throw new Refusal(`${character.name} has no morale bonus to pick. It comes of a win with Morale.`);
  const villager = villagerFor(draft, character);
  villager.boon = attribute;
  draft.change(`${character.name} takes a +${BOON} morale bonus to ${attribute} for their next challenge`);
}
