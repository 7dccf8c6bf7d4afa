import type { Draft } from "../engine/draft.ts";
import { Refusal } from "../refusal.ts";
import type { Character } from "../rows/campaign.ts";
import { CASTER_LEVELS, MOST_SKILLS, type Villager } from "../rows/village.ts";
import { type Bounds, MODIFIER } from "../typed.ts";
import { folded, signed } from "../words.ts";
import { CASTER, enteredFor, isPersuasion } from "./skills.ts";

const NEWCOMER: Omit<Villager, "id" | "characterId"> = {
  skills: {},
  caster: null,
  casterAsked: null,
  prizes: [],
  boonFrom: null,
  boon: null,
};

export type VillageSheet = Readonly<typeof NEWCOMER & Pick<Character, "persuasion">>;

/** Modifiers by the skill's name, and a caster level under `CASTER`. Null takes one away. */
export type EnteredSkills = Readonly<Record<string, number | null>>;

export const skillBounds = (skill: string): Bounds => (skill === CASTER ? CASTER_LEVELS : MODIFIER);

const stored = (draft: Draft, { id }: Character): Villager | undefined =>
  draft.all("villagers", { characterId: id })[0];

/** A character's skills and rewards, for reading. Nothing is copied, so undo sees only the columns that are used. */
export const villageSheetOf = (draft: Draft, character: Character): VillageSheet =>
  Object.create(stored(draft, character) ?? NEWCOMER, { persuasion: { get: () => character.persuasion } });

/** The same for changing: the row is made when first needed. */
export const villagerFor = (draft: Draft, character: Character): Villager =>
  stored(draft, character) ?? draft.add("villagers", { ...NEWCOMER, characterId: character.id });

export const skillValue = (skill: string, value: number | null): string =>
  value === null ? "none" : skill === CASTER ? `${value}` : signed(value);

function setSkill(draft: Draft, character: Character, skill: string, value: number | null): void {
  const before = enteredFor(villageSheetOf(draft, character), skill);
  if (value === before) return;
  draft.change(`${skill} ${skillValue(skill, before)} → ${skillValue(skill, value)}`);
  if (skill === CASTER) villagerFor(draft, character).caster = value;
  else if (isPersuasion(skill)) character.persuasion = value;
  else keepSkill(villagerFor(draft, character), character, skill, value);
}

function keepSkill(villager: Villager, character: Character, skill: string, value: number | null): void {
  const others = Object.entries(villager.skills).filter(([name]) => folded(name) !== folded(skill));
  if (others.length >= MOST_SKILLS) throw new Refusal(`${character.name} can have at most ${MOST_SKILLS} skills.`);
  villager.skills = Object.fromEntries(value === null ? others : [...others, [skill, value]]);
}

/** A level that the GM did not enter waits for the GM, while any that was already allowed goes on counting. */
function setCaster(draft: Draft, character: Character, level: number | null, byGm: boolean): void {
  const { caster, casterAsked } = villageSheetOf(draft, character);
  const asked = byGm || level === caster ? null : level;
  if (asked !== casterAsked) villagerFor(draft, character).casterAsked = asked;
  if (asked === null) setSkill(draft, character, CASTER, level);
  else if (asked !== casterAsked) draft.change(`${character.name} asks to use caster level ${asked}`);
}

/** The one way that skills are set. One that is left out stays as it is. */
export function setSkills(
  draft: Draft,
  character: Character,
  entered: EnteredSkills,
  { byGm }: { byGm: boolean },
): void {
  for (const [skill, value] of Object.entries(entered)) {
    if (skill === CASTER) setCaster(draft, character, value, byGm);
    else setSkill(draft, character, skill, value);
  }
}

/** The GM's answer to the caster level that they were shown. */
export function ruleOnCaster(draft: Draft, character: Character, level: number, allowed: boolean): void {
  const { caster, casterAsked } = villageSheetOf(draft, character);
  if (casterAsked !== level) {
    throw new Refusal(`${character.name} is no longer asking for caster level ${level}. See /village skills.`);
  }
  draft.tell(`The GM ${allowed ? "allows" : "turns down"} ${character.name}'s caster level of ${level}.`);
  setCaster(draft, character, allowed ? level : caster, true);
}
