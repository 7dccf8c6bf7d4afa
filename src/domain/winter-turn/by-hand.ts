import type { Draft } from "../engine/draft.ts";
import { Refusal } from "../refusal.ts";
import type { Character } from "../rows/campaign.ts";
import type { Asset, Bond, Person, Tier } from "../rows/winter-turn.ts";
import { addAsset, requireRoomForAsset } from "./assets.ts";
import { makeBond, marry } from "./bonds.ts";
import { addPerson, requireRoomForPerson, setDependent, standingOf } from "./people.ts";

/** The kinds of bond under the names that users pick them by. */
export const BOND_NAMED = {
  "true-love": "trueLove",
  marriage: "marriage",
  confidant: "confidant",
  parental: "parental",
} as const satisfies Record<string, Bond>;
export const BOND_KINDS = Object.keys(BOND_NAMED) as (keyof typeof BOND_NAMED)[];
export const PERSON_KINDS = [...BOND_KINDS, "none"] as const;

export function giveBond(draft: Draft, person: Person, bond: Bond): void {
  if (bond === "marriage") marry(draft, person);
  else makeBond(draft, person, bond);
}

interface Newcomer {
  readonly name: string;
  readonly kind: (typeof PERSON_KINDS)[number];
  readonly dependent?: boolean;
  readonly description?: string;
}

/** Puts someone on a sheet. A living person of that name takes on the bond instead, so nobody is entered twice. */
export function enterPerson(
  draft: Draft,
  character: Character,
  { name, kind, dependent, description }: Newcomer,
): Person {
  const known = draft.named("people", name, { characterId: character.id, dead: false });
  const bond = kind === "none" ? undefined : BOND_NAMED[kind];
  if (known && (!bond || known[bond] === "sound") && (!dependent || known.dependent)) {
    throw new Refusal(
      `${known.name} is already on ${character.name}'s sheet: ${standingOf(known)}. ` +
        "Change them with /bond edit, or give a namesake a different name.",
    );
  }
  if (!known) requireRoomForPerson(draft, character);
  const person = known ?? addPerson(draft, character, name);
  if (bond && person[bond] !== "sound") giveBond(draft, person, bond);
  if (!bond && !known) draft.change(`${name} comes into ${character.name}'s life`);
  if (dependent) setDependent(draft, person, true);
  if (description) describe(draft, person, description);
  return person;
}

export function enterAsset(draft: Draft, character: Character, name: string, tier: Tier, description = ""): Asset {
  const known = draft.named("assets", name, { characterId: character.id });
  if (known) {
    throw new Refusal(
      `${character.name} already owns ${known.name}. Change it with /asset edit, or give the new one a different name.`,
    );
  }
  requireRoomForAsset(draft, character);
  const asset = addAsset(draft, character, name, tier);
  describe(draft, asset, description);
  return asset;
}

export function rename(draft: Draft, named: { name: string }, name: string): void {
  if (name !== named.name) draft.change(`${named.name} is now called ${name}`);
  named.name = name;
}

/** The player's own words on a person or an asset. With none, it has no description. */
export function describe(draft: Draft, subject: Person | Asset, description: string): void {
  if (description === subject.description) return;
  subject.description = description;
  draft.change(description ? `${subject.name}: ${description}` : `${subject.name} no longer has a description`);
}
