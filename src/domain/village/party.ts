import { activeCharacters } from "../campaign/characters.ts";
import type { Draft } from "../engine/draft.ts";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import type { Character } from "../rows/campaign.ts";
import type { Challenge, Seat } from "../rows/village.ts";
import { counted } from "../words.ts";
import { type VillageSheet, villageSheetOf } from "./villagers.ts";

/** One character of the party, with all that a week needs to know of them. */
export interface Worker {
  readonly character: Character;
  readonly seat: Seat;
  readonly sheet: VillageSheet;
}

/** Everyone with a place in the challenge, whether or not they are working this week. */
export function everyoneIn(draft: Draft, challenge: Challenge): Worker[] {
  return draft.all("seats", { challengeId: challenge.id }).map((seat) => {
    const character = draft.need("characters", seat.characterId);
    return { character, seat, sheet: villageSheetOf(draft, character) };
  });
}

const isWorking = ({ seat, character }: Worker): boolean => !seat.excused && !character.retired;

/** Those taking part this week. Their number is the divisor. */
export const partyOf = (draft: Draft, challenge: Challenge): Worker[] => everyoneIn(draft, challenge).filter(isWorking);

export function requireWorkers(party: Worker[]): Worker[] {
  if (party.length === 0) throw new Refusal("Nobody is working in the village. The GM adds someone with /village add.");
  return party;
}

export const playedBy = (workers: readonly Worker[], memberId: string): Worker[] =>
  workers.filter(({ character }) => character.playerId === memberId);

export function workerOf(party: readonly Worker[], { id, name }: Character): Worker {
  const worker = party.find(({ character }) => character.id === id);
  if (!worker) throw new Refusal(`${name} is not working in the village. The GM can change that with /village add.`);
  return worker;
}

const newSeat = (draft: Draft, challenge: Challenge, characterId: string): Seat =>
  draft.add("seats", { challengeId: challenge.id, characterId, excused: false, worked: false, standingOrder: null });

/** Seats the first character of each player who has none in the challenge. */
export function gatherParty(draft: Draft, challenge: Challenge): void {
  const seated = everyoneIn(draft, challenge).map(({ character }) => character);
  let leftOut = 0;
  for (const character of activeCharacters(draft).filter((each) => !seated.includes(each))) {
    const spokenFor = seated.some(({ playerId, retired }) => playerId === character.playerId && !retired);
    if (!character.playerId || spokenFor || seated.length >= LIMITS.villageParty) leftOut++;
    else {
      newSeat(draft, challenge, character.id);
      seated.push(character);
    }
  }
  if (leftOut === 0) return;
  draft.aside(`Each player brings one character, which leaves out ${counted(leftOut, "other")}. See /village add.`);
}

function tellDivisor(draft: Draft, challenge: Challenge, news: string): void {
  draft.change(`${news}: the party now counts ${counted(partyOf(draft, challenge).length, "player")}`);
}

/** Brings in a newcomer, or brings back someone who was excused. */
export function addToParty(draft: Draft, challenge: Challenge, character: Character): void {
  const party = partyOf(draft, challenge);
  if (character.retired) throw new Refusal(`${character.name} has retired, and cannot work in the village.`);
  if (party.some((worker) => worker.character === character))
    throw new Refusal(`${character.name} is in the party already.`);
  if (party.length >= LIMITS.villageParty) {
    throw new Refusal(`A party holds at most ${LIMITS.villageParty} characters. Make room with /village excuse.`);
  }
  const known = everyoneIn(draft, challenge).find((worker) => worker.character === character);
  if (known) known.seat.excused = false;
  else newSeat(draft, challenge, character.id);
  tellDivisor(draft, challenge, `${character.name} joins the work`);
}

export function excuse(draft: Draft, challenge: Challenge, character: Character): void {
  workerOf(partyOf(draft, challenge), character).seat.excused = true;
  tellDivisor(draft, challenge, `${character.name} is excused`);
}
