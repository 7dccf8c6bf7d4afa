import type { Draft } from "../engine/draft.ts";
import type { Character } from "../rows/campaign.ts";
import type { Bond, Effect, EffectKind, Perk } from "../rows/winter-turn.ts";
import { counted } from "../words.ts";
import { assetsOf } from "./assets.ts";
import { EFFECT_RULES, effectsOf } from "./effects.ts";
import { peopleOf } from "./people.ts";

/** A rule that applies to a character now. */
export interface InForce {
  readonly name: string;
  readonly text: string;
}

const BOND_BENEFITS: readonly { bond: Bond; name: string; text(count: number): string }[] = [
  {
    bond: "trueLove",
    name: "True love",
    text: () => "on a short rest, hit dice are one size larger and you gain inspiration",
  },
  {
    bond: "marriage",
    name: "Marriage",
    text: () => "advantage on Personal Matters, and on checks to keep a marriage from threat",
  },
  {
    bond: "confidant",
    name: "Confidant",
    text: () => "once a long rest, use a reaction to regain one use of a class, subclass or race ability",
  },
  {
    bond: "parental",
    name: "Parental",
    text: (count) => `once a long rest, reroll ${counted(count, "damage die", "damage dice")}`,
  },
];

export const PERK_BENEFITS: Record<Perk, string> = {
  lodgings: "rooms upstairs for you and five dependents",
  spellcaster: "free spellcasting, up to 3rd level",
};

const HEARTSICK = "no inspiration, half the healing from hit dice and no new true love, until next winter";
export const PENALTIES: readonly EffectKind[] = ["grief", "loneliness", "exhaustion", "stranded"];

function meaningOf(draft: Draft, character: Character, { kind, levels, personId }: Effect): InForce {
  const person = personId && draft.get("people", personId)?.name;
  const texts: Record<EffectKind, string> = {
    rested: `${2 * character.level} temporary hit points after each long rest, until next winter`,
    grief: HEARTSICK,
    loneliness: HEARTSICK,
    exhaustion: counted(levels, "level"),
    stranded: "no lifestyle or activity this winter",
    "faction-broker": "+4 on Build Assets",
    "private-broker": "advantage on Build Assets",
    prospect: `${person} becomes a confidant or spouse when you next build an asset`,
    ward: `${person} insists on joining spring's first adventure`,
  };
  return { name: EFFECT_RULES[kind].name, text: texts[kind] };
}

const effectsInForce = (draft: Draft, character: Character, penalties: boolean): InForce[] =>
  effectsOf(draft, character)
    .filter(({ kind }) => PENALTIES.includes(kind) === penalties)
    .map((effect) => meaningOf(draft, character, effect));

export function benefitsOf(draft: Draft, character: Character): InForce[] {
  const people = peopleOf(draft, character);
  return [
    ...BOND_BENEFITS.flatMap(({ bond, name, text }) => {
      const count = people.filter((person) => person[bond] === "sound").length;
      return count > 0 ? { name, text: text(count) } : [];
    }),
    ...assetsOf(draft, character).flatMap(({ name, perk }) => (perk ? { name, text: PERK_BENEFITS[perk] } : [])),
    ...effectsInForce(draft, character, false),
  ];
}

export const penaltiesOf = (draft: Draft, character: Character): InForce[] => [
  ...effectsInForce(draft, character, true),
  ...peopleOf(draft, character)
    .filter(({ confidant, dead }) => confidant === "broken" && !dead)
    .map(({ name }) => ({ name, text: "starts hostile, and you have disadvantage on Charisma checks against them" })),
];
