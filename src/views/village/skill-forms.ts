import type { Character } from "../../domain/rows/campaign.ts";
import type { Definition } from "../../domain/rows/village-definition.ts";
import { CASTER, enteredFor, skillsOf } from "../../domain/village/skills.ts";
import type { VillageSheet } from "../../domain/village/villagers.ts";
import { isCalled, listed } from "../../domain/words.ts";
import type { Button, Form } from "../message.ts";
import { openSkills, SKILL_FORMS, type SkillForm, submitSkills } from "./controls.ts";

const INPUTS_IN_A_FORM = 5;

export interface SkillPage {
  readonly form: SkillForm;
  readonly title: string;
  readonly skills: readonly string[];
}

function titleOf({ metrics }: Definition, skills: readonly string[]): string {
  const jobs = skills.flatMap((skill) => metrics.find((metric) => metric.skills.some(isCalled(skill)))?.name ?? []);
  return `Skills: ${listed([...new Set(jobs)]).toLowerCase()}`;
}

/** A challenge's skills and the caster level, spread evenly over as few forms as will hold them. */
export function skillPages(definition: Definition): SkillPage[] {
  const all = [...skillsOf(definition), CASTER];
  const count = Math.ceil(all.length / INPUTS_IN_A_FORM);
  const startOf = (page: number) => Math.floor((page * all.length) / count);
  return SKILL_FORMS.slice(0, count).map((form, page) => {
    const skills = all.slice(startOf(page), startOf(page + 1));
    const last = count === 1 ? "Skills" : "Skills: other jobs";
    return { form, skills, title: page === count - 1 ? last : titleOf(definition, skills) };
  });
}

export const skillButtons = (definition: Definition): Button[] =>
  skillPages(definition).map(({ form, title }) => ({ id: openSkills(form), label: title }));

export const skillsForm = ({ form, title, skills }: SkillPage, character: Character, sheet: VillageSheet): Form => ({
  id: submitSkills(form, character.id),
  title,
  fields: skills.map((skill) => ({
    key: skill,
    label: skill,
    hint: skill === CASTER ? "Counts once the GM allows it" : "The modifier on your sheet, or blank for none",
    value: `${(skill === CASTER ? sheet.casterAsked : null) ?? enteredFor(sheet, skill) ?? ""}`,
    optional: true,
  })),
});
