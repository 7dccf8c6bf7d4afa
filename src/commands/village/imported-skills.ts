import type { Draft } from "../../domain/engine/draft.ts";
import { CASTER, enteredFor, isPersuasion, skillsOf } from "../../domain/village/skills.ts";
import { setSkills, skillBounds, skillValue, villageSheetOf } from "../../domain/village/villagers.ts";
import type { GameSkills } from "../framework/game.ts";
import { definitionInUse } from "./definitions.ts";

/** An import reads Persuasion in any case. */
const wantedIn = (draft: Draft): string[] =>
  [...skillsOf(definitionInUse(draft)), CASTER].filter((skill) => !isPersuasion(skill));

export const villageSkills: GameSkills = {
  wanted: (draft) => wantedIn(draft).map((name) => ({ name, ...skillBounds(name) })),

  shown(draft, character) {
    const sheet = villageSheetOf(draft, character);
    const entered = wantedIn(draft).filter((skill) => enteredFor(sheet, skill) !== null);
    return {
      ...Object.fromEntries(entered.map((skill) => [skill, skillValue(skill, enteredFor(sheet, skill))])),
      ...(sheet.casterAsked && { [CASTER]: `${sheet.casterAsked}, if the GM allows it` }),
    };
  },

  set(draft, character, skills, by) {
    const wanted = wantedIn(draft);
    setSkills(
      draft,
      character,
      Object.fromEntries(Object.entries(skills).filter(([name]) => wanted.includes(name))),
      by,
    );
  },
};
