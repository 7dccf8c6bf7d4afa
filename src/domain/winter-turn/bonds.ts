import type { Draft } from "../engine/draft.ts";
import { Refusal } from "../refusal.ts";
import type { Character } from "../rows/campaign.ts";
import { BONDS, type Bond, type BondState, type Person } from "../rows/winter-turn.ts";
import { capitalised } from "../words.ts";
import { addEffect, effectsOf, isHeartsick } from "./effects.ts";
import { addObligation, closeObligationsAbout, wordingOf } from "./obligations.ts";
import { bonded, bondsOf, peopleOf, ROLES, setDependent } from "./people.ts";
import { winterNumber } from "./winters.ts";

const VOWS: readonly Bond[] = ["trueLove", "marriage"];

const NAMES: Record<Bond, string> = {
  trueLove: "true love with",
  marriage: "the marriage to",
  confidant: "the confidant bond with",
  parental: "the parental bond with",
};

const characterOf = (draft: Draft, person: Person): Character => draft.need("characters", person.characterId);

/** A married true love is two bonds with one fate, so either one brings the other. */
const tiedTo = (person: Person, bond: Bond): Bond[] => (VOWS.includes(bond) ? bondsOf(person, VOWS) : [bond]);

/** The unbroken bonds among these, with a married true love counted once. */
function distinct(person: Person, among: readonly Bond[]): Bond[] {
  const bonds = bondsOf(person, among);
  return bonds.includes("marriage") ? bonds.filter((bond) => bond !== "trueLove") : bonds;
}

/** `The marriage to Mara`. */
function nameOfBond(person: Person, bond: Bond): string {
  const isBoth = VOWS.includes(bond) && person.trueLove !== null && person.trueLove === person.marriage;
  return `${capitalised(isBoth ? "the marriage to true love" : NAMES[bond])} ${person.name}`;
}

function setState(draft: Draft, person: Person, bond: Bond, state: BondState): void {
  for (const each of tiedTo(person, bond)) person[each] = state;
  person.changedIn = winterNumber(draft);
}

function changeState(draft: Draft, person: Person, bond: Bond, state: BondState, verb: string): void {
  setState(draft, person, bond, state);
  draft.change(`${nameOfBond(person, bond)} ${verb}`);
}

/** How things now stand with someone to whom something has happened. */
export function newsOf(person: Person): string[] {
  if (person.dead) return [`${person.name} dies`];
  const troubled = BONDS.filter((bond) => person[bond] && person[bond] !== "sound");
  const news = new Set(troubled.map((bond) => `${nameOfBond(person, bond)} is ${person[bond]}`));
  return news.size > 0 ? [...news] : [`All is well with ${person.name} again`];
}

/** The open matters that keep a bond threatened. */
export const holdsOn = (draft: Draft, person: Person, bond: Bond) =>
  draft
    .all("obligations", { open: true, characterId: person.characterId, personId: person.id })
    .filter(({ holds }) => holds && tiedTo(person, bond).includes(holds));

function release(draft: Draft, person: Person, bond: Bond): void {
  for (const matter of holdsOn(draft, person, bond)) matter.holds = null;
}

/** Someone's threatened bonds that a winter's care can mend: those that no open matter holds. */
export const mendable = (draft: Draft, person: Person): Bond[] =>
  distinct(person, BONDS).filter((bond) => person[bond] === "threatened" && holdsOn(draft, person, bond).length === 0);

export const trueLoveOf = (draft: Draft, character: Character): Person | undefined =>
  bonded(draft, character, ["trueLove"])[0];

/** A sound marriage gives advantage on Personal Matters, and on checks that would keep a marriage safe. */
export const isHappilyMarried = (draft: Draft, character: Character): boolean =>
  peopleOf(draft, character).some(({ marriage }) => marriage === "sound");

/** Why a character cannot find true love now, if they cannot. */
export function barToLove(draft: Draft, character: Character): string | undefined {
  const love = trueLoveOf(draft, character);
  if (love) return `${character.name} already has a true love, ${love.name}, and there can be only one.`;
  return isHeartsick(draft, character) ? `${character.name} cannot find true love until next winter.` : undefined;
}

/** Why someone cannot take on a bond, if they cannot. */
export function barToBond(draft: Draft, person: Person, bond: Bond): string | undefined {
  if (person.dead) return `${person.name} is dead.`;
  const broken = (VOWS.includes(bond) ? VOWS : [bond]).find((each) => person[each] === "broken");
  if (broken) return `${capitalised(NAMES[broken])} ${person.name} is broken, and that is never mended.`;
  if (person[bond]) return `${person.name} is already a ${ROLES[bond]}.`;
  return bond === "trueLove" ? barToLove(draft, characterOf(draft, person)) : undefined;
}

function endProspect(draft: Draft, person: Person): void {
  for (const effect of effectsOf(draft, characterOf(draft, person))) {
    if (effect.kind === "prospect" && effect.personId === person.id) draft.remove("effects", effect);
  }
}

/** Starts a bond: sound, or threatened from the outset if there is `trouble`. */
export function makeBond(draft: Draft, person: Person, bond: Bond, trouble?: string): void {
  const bar = barToBond(draft, person, bond);
  if (bar) throw new Refusal(bar);
  const character = characterOf(draft, person);
  person[bond] = "sound";
  const tied = tiedTo(person, bond);
  const threatened = trouble !== undefined || tied.some((each) => person[each] === "threatened");
  if (threatened) setState(draft, person, bond, "threatened");
  if (trouble) person.cause = trouble;
  endProspect(draft, person);
  const news =
    bond === "parental"
      ? `${character.name} forms a parental bond with ${person.name}`
      : `${person.name} becomes ${character.name}'s ${ROLES[bond]}`;
  draft.change(threatened ? `${news}, already threatened` : news);
}

/** A confidant who marries is a spouse instead, and brings any threat along. A true love is both. */
export function marry(draft: Draft, person: Person): void {
  if (person.trueLove || bondsOf(person, ["confidant"]).length === 0) {
    makeBond(draft, person, "marriage");
    return;
  }
  makeBond(draft, person, "marriage", person.confidant === "threatened" ? person.cause : undefined);
  for (const matter of holdsOn(draft, person, "confidant")) matter.holds = "marriage";
  person.confidant = null;
  draft.change(`${person.name} no longer counts as a confidant`);
}

/** Threatens someone's bonds of these kinds. A second threat breaks any but a parental one. */
export function threaten(draft: Draft, person: Person, cause: string, among: readonly Bond[] = BONDS): void {
  for (const bond of distinct(person, among)) {
    person.cause = cause;
    if (person[bond] === "sound") changeState(draft, person, bond, "threatened", "is threatened");
    else if (bond === "parental") changeState(draft, person, bond, "threatened", "stays threatened");
    else breakBond(draft, person, cause, [bond]);
  }
}

/** Threatens just one of someone's bonds: the closest that they have of these kinds. */
export function threatenOne(draft: Draft, person: Person, cause: string, among: readonly Bond[] = BONDS): void {
  threaten(draft, person, cause, bondsOf(person, among).slice(0, 1));
}

/** Threatens one bond until the GM resolves `matter`, in which `{name}` stands for the person. */
export function threatenUntil(draft: Draft, person: Person, among: readonly Bond[], cause: string, matter: string) {
  const [bond] = bondsOf(person, among);
  threatenOne(draft, person, cause, among);
  const holds = bond && person[bond] === "threatened" ? bond : null;
  const kind = holds ? "threat" : "thread";
  addObligation(draft, characterOf(draft, person), { kind, text: matter, personId: person.id, holds });
}

/** Threatens every marriage and true love that a character has. */
export function threatenVows(draft: Draft, character: Character, cause: string): void {
  for (const person of bonded(draft, character, VOWS)) threaten(draft, person, cause, VOWS);
}

/** Lifts the threat from someone's bonds of these kinds, whatever was holding it. Broken stays broken. */
export function repair(draft: Draft, person: Person, among: readonly Bond[] = BONDS): void {
  for (const bond of distinct(person, among).filter((each) => person[each] === "threatened")) {
    release(draft, person, bond);
    changeState(draft, person, bond, "sound", "is repaired");
  }
  if (BONDS.every((bond) => !person[bond] || person[bond] === "sound")) person.cause = "";
}

/** Breaks someone's bonds of these kinds. Only death breaks a parental one, which is threatened instead. */
export function breakBond(draft: Draft, person: Person, cause: string, among: readonly Bond[] = BONDS): void {
  const character = characterOf(draft, person);
  for (const bond of distinct(person, among)) {
    if (bond === "parental" && !person.dead) {
      threaten(draft, person, cause, [bond]);
      continue;
    }
    const lost = tiedTo(person, bond);
    person.cause = cause;
    release(draft, person, bond);
    changeState(draft, person, bond, "broken", "breaks");
    if (lost.includes("trueLove")) addEffect(draft, character, "grief");
    if (person.dead) continue;
    if (bond === "confidant") draft.change(`${person.name} turns hostile`);
    if (lost.includes("marriage")) {
      const text = "{name} takes an asset or a treasured item in the divorce";
      addObligation(draft, character, { kind: "divorce", text, personId: person.id });
    }
  }
}

/** Leaves someone a broken confidant, whether or not they were ever a sound one. */
export function embitter(draft: Draft, person: Person, cause: string): void {
  person.confidant ??= "sound";
  endProspect(draft, person);
  breakBond(draft, person, cause, ["confidant"]);
}

export function die(draft: Draft, person: Person, cause: string): void {
  if (person.dead) return;
  draft.change(`${person.name} dies`);
  Object.assign(person, { dead: true, dependent: false, cause, changedIn: winterNumber(draft) });
  breakBond(draft, person, cause);
  for (const matter of closeObligationsAbout(draft, person)) draft.change(`Over: ${wordingOf(draft, matter)}`);
  for (const effect of effectsOf(draft, characterOf(draft, person))) {
    if (effect.personId === person.id) draft.remove("effects", effect);
  }
}

export function putOut(draft: Draft, person: Person): void {
  breakBond(draft, person, "Put out on the street");
  setDependent(draft, person, false);
}
