import type { Draft } from "../engine/draft.ts";
import { Refusal } from "../refusal.ts";
import type { Character } from "../rows/campaign.ts";
import { BONDS, type Bond, type Person } from "../rows/winter-turn.ts";
import { breakBond, die, putOut, repair, threaten } from "./bonds.ts";
import { addEffect, effectsOf, endEffect } from "./effects.ts";
import { obligationsOf } from "./obligations.ts";
import { bondsOf, isTroubled, ROLES, standingOf } from "./people.ts";
import { hasBegun, latestWinter, turnOf } from "./winters.ts";

export const STATUSES = ["threatened", "sound", "broken", "put-out", "dead", "alive"] as const;
export type Status = (typeof STATUSES)[number];

/** The effects that are about one person. */
export const PROMISES = ["prospect", "ward"] as const;

export function isMidTurn(draft: Draft, character: Character): boolean {
  const winter = latestWinter(draft);
  const turn = winter && turnOf(draft, winter, character);
  return !!turn && hasBegun(turn) && draft.need("procedures", turn.id).open;
}

/** Whether the tables brought someone, or anything has befallen them. Striking them out is then more than a correction. */
export function hasHistory(draft: Draft, person: Person): boolean {
  const character = draft.need("characters", person.characterId);
  return (
    isTroubled(person) ||
    obligationsOf(draft, character).some(({ personId }) => personId === person.id) ||
    draft.all("turns", { characterId: character.id }).some(({ gained }) => gained.includes(person.id))
  );
}

/** Takes back a bond that should never have been entered. It is not a break, so nothing follows from it. */
export function dropBond(draft: Draft, person: Person, bond: Bond): void {
  if (!person[bond]) throw new Refusal(`${person.name} is not a ${ROLES[bond]}. The sheet has: ${standingOf(person)}.`);
  person[bond] = null;
  draft.change(`${person.name} no longer counts as a ${ROLES[bond]}`);
}

/** Death broke every bond for good, so someone raised from the dead starts afresh. */
function revive(draft: Draft, person: Person): void {
  if (!person.dead) throw new Refusal(`${person.name} is not dead.`);
  for (const bond of BONDS) person[bond] = null;
  Object.assign(person, { dead: false, cause: "" });
  draft.change(`${person.name} lives again, with no bond as yet`);
}

/** Brings about by hand what the tables can, through the same rules. No cause is recorded. */
export function setStatus(draft: Draft, person: Person, status: Status, only?: Bond): void {
  const among = only ? [only] : BONDS;
  const unbroken = bondsOf(person, among);
  const refuse = (why: string): never => {
    throw new Refusal(`${person.name} ${why}. The sheet has: ${standingOf(person)}.`);
  };
  if (person.dead && status !== "alive") refuse("is dead, and a mistake is taken back with /undo");
  switch (status) {
    case "threatened":
    case "broken":
      if (unbroken.length === 0) refuse("has no such bond left to harm");
      (status === "broken" ? breakBond : threaten)(draft, person, "", among);
      break;
    case "sound":
      if (!unbroken.some((bond) => person[bond] === "threatened")) {
        refuse("has no such threatened bond, and a broken one is never mended");
      }
      repair(draft, person, among);
      break;
    case "put-out":
      if (!person.dependent) refuse("is not a dependent");
      putOut(draft, person);
      break;
    case "dead":
      die(draft, person, "");
      break;
    case "alive":
      revive(draft, person);
  }
}

export function setPromise(draft: Draft, person: Person, kind: (typeof PROMISES)[number], holds: boolean): void {
  const character = draft.need("characters", person.characterId);
  const effect = effectsOf(draft, character).find((each) => each.kind === kind && each.personId === person.id);
  if (holds && person.dead) throw new Refusal(`${person.name} is dead, and cannot be a ${kind}.`);
  if (holds && !effect) addEffect(draft, character, kind, person);
  if (!holds && effect) endEffect(draft, effect);
}
