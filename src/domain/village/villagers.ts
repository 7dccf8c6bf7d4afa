import type { Draft } from "../engine/draft.ts";
import { Refusal } from "../refusal.ts";
import type { Character } from "../rows/campaign.ts";
import { CASTER_LEVELS, type Villager } from "../rows/village.ts";
import { type Bounds, MODIFIER } from "../typed.ts";
import { signed } from "../words.ts";
import { SKILL_TABLE, SKILLS, type Skill, type SkillModifiers } from "./skills.ts";

const NEWCOMER: Omit<Villager, "id" | "characterId"> = {
  survival: null,
  cook: null,
  farmer: null,
  lumberjack: null,
  heal: null,
  carpenter: null,
  diplomacy: null,
  perform: null,
  caster: null,
  casterAsked: null,
  wins: 0,
  boonFrom: null,
  boon: null,
};

export type VillageSheet = Readonly<typeof NEWCOMER>;

export const skillBounds = (skill: Skill): Bounds => (skill === "caster" ? CASTER_LEVELS : MODIFIER);

const stored = (draft: Draft, { id }: Character): Villager | undefined =>
  draft.all("villagers").find(({ characterId }) => characterId === id);

/** A character's skills and rewards, for reading. */
export const villageSheetOf = (draft: Draft, character: Character): VillageSheet =>
  stored(draft, character) ?? NEWCOMER;

/** The same for changing: the row is made when first needed. */
export const villagerFor = (draft: Draft, character: Character): Villager =>
  stored(draft, character) ?? draft.add("villagers", { ...NEWCOMER, characterId: character.id });

export const skillValue = (skill: Skill, value: number | null): string =>
  value === null ? "none" : skill === "caster" ? `${value}` : signed(value);

/**
 * The one way that skills are set. A skill left out stays as it is, and null takes one away. A caster level that the
 * GM did not enter waits for the GM, while any that was already allowed goes on counting.
 */
export function setSkills(
  draft: Draft,
  character: Character,
  entered: Partial<SkillModifiers>,
  { byGm }: { byGm: boolean },
): void {
  for (const skill of SKILLS) {
    const value = entered[skill];
    if (value === undefined) continue;
    const sheet = villageSheetOf(draft, character);
    if (skill === "caster" && !byGm && value !== null && value !== sheet.caster) {
      if (value !== sheet.casterAsked) draft.change(`${character.name} asks to use caster level ${value}`);
      villagerFor(draft, character).casterAsked = value;
      continue;
    }
    if (skill === "caster" && sheet.casterAsked !== null) villagerFor(draft, character).casterAsked = null;
    if (value === sheet[skill]) continue;
    draft.change(`${SKILL_TABLE[skill].name} ${skillValue(skill, sheet[skill])} → ${skillValue(skill, value)}`);
    villagerFor(draft, character)[skill] = value;
  }
}

/** The GM's answer to the caster level that they were shown. */
export function ruleOnCaster(draft: Draft, character: Character, level: number, allowed: boolean): void {
  const { caster, casterAsked } = villageSheetOf(draft, character);
  if (casterAsked !== level) {
    throw new Refusal(`${character.name} is no longer asking for caster level ${level}. See /village skills.`);
  }
  draft.tell(`The GM ${allowed ? "allows" : "turns down"} ${character.name}'s caster level of ${level}.`);
  setSkills(draft, character, { caster: allowed ? level : caster }, { byGm: true });
}
