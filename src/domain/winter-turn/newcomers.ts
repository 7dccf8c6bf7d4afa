import type { Draft } from "../engine/draft.ts";
import type { Scene } from "../engine/scene.ts";
import type { Character } from "../rows/campaign.ts";
import type { Asset, Bond, Perk, Person, Tier, Turn } from "../rows/winter-turn.ts";
import { addAsset, assetsOf } from "./assets.ts";
import { makeBond } from "./bonds.ts";
import { turnIn } from "./hero.ts";
import { addPerson, peopleOf } from "./people.ts";

const GIVEN_NAMES =
  `Alder Arden Aspen Avery Blythe Briar Carys Cass Corin Darcy Ellery Emlyn Farren Fen Hollis Idris Joss
  Jory Kit Lark Linden Lorne Merrin Morgan Nye Oriel Perrin Quill Rowan Sage Sorrel Tam Teal Vesper Wynn Yarrow`.split(
    /\s+/,
  );

/** Namesakes could not be told apart in a list. */
function unused(name: string, among: readonly { name: string }[]): string {
  let candidate = name;
  for (let count = 2; among.some((each) => each.name === candidate); count++) candidate = `${name} ${count}`;
  return candidate;
}

/** No die picks it, so a preview shows the name that play will give. */
function givenName(hero: Character, known: number): string {
  const start = [...hero.name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return GIVEN_NAMES[(start + 7 * known) % GIVEN_NAMES.length] ?? "";
}

function gained<T extends Person | Asset>(scene: Scene, row: T): T {
  const turn = turnIn(scene);
  turn.gained = [...turn.gained, row.id];
  return row;
}

/** Brings someone into the hero's life, under a name that will do until the player picks one: `Rowan the broker`. */
export function meet(scene: Scene, hero: Character, epithet: string, bond?: Bond, trouble?: string): Person {
  const known = peopleOf(scene, hero);
  const person = addPerson(scene, hero, unused(`${givenName(hero, known.length)} the ${epithet}`, known));
  if (bond) makeBond(scene, person, bond, trouble);
  return gained(scene, person);
}

export const acquire = (scene: Scene, hero: Character, name: string, tier: Tier, perk?: Perk): Asset =>
  gained(scene, addAsset(scene, hero, unused(name, assetsOf(scene, hero)), tier, perk));

/** The people and assets that a turn has brought and that are still on the sheet. */
export const gainedIn = (draft: Draft, turn: Turn): (Person | Asset)[] =>
  turn.gained.flatMap((id) => draft.get("people", id) ?? draft.get("assets", id) ?? []);
