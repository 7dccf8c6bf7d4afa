import { SKILL_TABLE, SKILLS, type Skill } from "../../domain/village/skills.ts";
import { setSkills, skillBounds, skillValue, villageSheetOf } from "../../domain/village/villagers.ts";
import type { GameSkills } from "../framework/game.ts";

const nameOf = (skill: Skill): string => SKILL_TABLE[skill].name;

export const villageSkills: GameSkills = {
  wanted: () => SKILLS.map((skill) => ({ name: nameOf(skill), ...skillBounds(skill) })),

  shown(draft, character) {
    const sheet = villageSheetOf(draft, character);
    const entered = SKILLS.filter((skill) => sheet[skill] !== null);
    return {
      ...Object.fromEntries(entered.map((skill) => [nameOf(skill), skillValue(skill, sheet[skill])])),
      ...(sheet.casterAsked && { [nameOf("caster")]: `${sheet.casterAsked}, if the GM allows it` }),
    };
  },

  set(draft, character, skills, by) {
    setSkills(draft, character, Object.fromEntries(SKILLS.map((skill) => [skill, skills[nameOf(skill)]])), by);
  },
};
