import type { Draft } from "../engine/draft.ts";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import type { Character } from "../rows/campaign.ts";
import { BONDS, type Bond, type Person } from "../rows/winter-turn.ts";
import { listed } from "../words.ts";
import { closeObligationsAbout } from "./obligations.ts";

export const ROLES: Record<Bond, string> = {
  trueLove: "true love",
  marriage: "spouse",
  confidant: "confidant",
  parental: "child",
};

/** Everyone in a character's life, the dead and the estranged included. */
export const peopleOf = (draft: Draft, { id }: Character): Person[] => draft.all("people", { characterId: id });

export const dependentsOf = (draft: Draft, { id }: Character): Person[] =>
  draft.all("people", { characterId: id, dependent: true });

export const countDependents = (draft: Draft, { id }: Character): number =>
  draft.count("people", { characterId: id, dependent: true });

/** Those of `among` that are sound or threatened. */
export const bondsOf = (person: Person, among: readonly Bond[] = BONDS): Bond[] =>
  among.filter((bond) => person[bond] === "sound" || person[bond] === "threatened");

export const isTroubled = (person: Person): boolean =>
  person.dead || BONDS.some((bond) => person[bond] && person[bond] !== "sound");

/** Everyone with an unbroken bond of one of these kinds. */
export const bonded = (draft: Draft, character: Character, among: readonly Bond[] = BONDS): Person[] =>
  peopleOf(draft, character).filter((person) => bondsOf(person, among).length > 0);

/** What someone is to the character: `spouse (threatened) and dependent`. */
export function standingOf(person: Person): string {
  const roles = BONDS.filter((bond) => person[bond]).map((bond) =>
    person[bond] === "sound" || person.dead ? ROLES[bond] : `${ROLES[bond]} (${person[bond]})`,
  );
  const all = listed(person.dependent ? [...roles, "dependent"] : roles) || "no bond";
  return person.dead ? `${all}, dead` : all;
}

/** For people added by hand. The tables may go past the limit, so that it never holds up a turn. */
export function requireRoomForPerson(draft: Draft, character: Character): void {
  if (draft.hasRoom("people", LIMITS.peoplePerCharacter, { characterId: character.id })) return;
  throw new Refusal(
    `${character.name} has ${LIMITS.peoplePerCharacter} people, the most a sheet holds. Remove one with /bond edit.`,
  );
}

/** Someone with no bond yet. It tells nothing: `makeBond` and `setDependent` do. */
export function addPerson(draft: Draft, character: Character, name: string): Person {
  const bonds = { trueLove: null, marriage: null, confidant: null, parental: null };
  const unset = { description: "", cause: "", dependent: false, dead: false, changedIn: null };
  return draft.add("people", { characterId: character.id, name, ...bonds, ...unset });
}

export function setDependent(draft: Draft, person: Person, dependent: boolean): void {
  if (person.dependent === dependent) return;
  if (person.dead) throw new Refusal(`${person.name} is dead, and cannot be a dependent.`);
  person.dependent = dependent;
  draft.change(`${person.name} ${dependent ? "becomes" : "is no longer"} a dependent`);
}

/** Strikes someone from the sheet as a correction, with none of the consequences of a death or a break. */
export function removePerson(draft: Draft, person: Person): void {
  closeObligationsAbout(draft, person);
  for (const effect of draft.all("effects", { characterId: person.characterId })) {
    if (effect.personId === person.id) draft.remove("effects", effect);
  }
  draft.remove("people", person);
  draft.change(`${person.name} is struck from the sheet`);
}
