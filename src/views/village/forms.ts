import { LIMITS } from "../../domain/limits.ts";
import type { Character } from "../../domain/rows/campaign.ts";
import type { Challenge, Week } from "../../domain/rows/village.ts";
import { METRIC_TABLE, type Metric, metricsInPlay } from "../../domain/village/metrics.ts";
import type { Worker } from "../../domain/village/party.ts";
import { SKILL_TABLE, type Skill } from "../../domain/village/skills.ts";
import type { VillageSheet } from "../../domain/village/villagers.ts";
import { signed } from "../../domain/words.ts";
import type { Choice, Form, FormField } from "../message.ts";
import { type SkillForm, submitJoin, submitOrder, submitSkills, submitVote } from "./controls.ts";

/** A form holds five inputs, and there are nine skills. */
export const SKILL_FORM_TABLE: Readonly<Record<SkillForm, { title: string; skills: readonly Skill[] }>> = {
  outdoors: { title: "Skills: food and warmth", skills: ["survival", "cook", "farmer", "lumberjack"] },
  indoors: { title: "Skills: other jobs", skills: ["heal", "carpenter", "diplomacy", "perform", "caster"] },
};

export const NO_ORDER = "none";

export const skillsForm = (form: SkillForm, character: Character, sheet: VillageSheet): Form => ({
  id: submitSkills(form, character.id),
  title: SKILL_FORM_TABLE[form].title,
  fields: SKILL_FORM_TABLE[form].skills.map((skill) => ({
    key: skill,
    label: SKILL_TABLE[skill].name,
    hint: skill === "caster" ? "Counts once the GM allows it" : "The modifier on your sheet, or blank for none",
    value: `${(skill === "caster" ? sheet.casterAsked : null) ?? sheet[skill] ?? ""}`,
    optional: true,
  })),
});

export const joinForm = ({ id }: Challenge): Form => ({
  id: submitJoin(id),
  title: "Join the village",
  fields: [{ key: "name", label: "Name", hint: "What your character is called", maxLength: LIMITS.nameLength }],
});

const jobChoices = (challenge: Challenge, picked?: Metric | null): Choice[] =>
  metricsInPlay(challenge).map((value) => ({ value, label: METRIC_TABLE[value].name, picked: value === picked }));

const characterField = (workers: readonly Worker[], challenge: Challenge): FormField => ({
  key: "character",
  label: "Character",
  choices: workers.map(({ character, totals }) => ({
    value: character.id,
    label: character.name,
    detail: totalsLine(totals, challenge),
    picked: workers.length === 1,
  })),
});

export const totalsLine = (totals: Worker["totals"], challenge: Challenge): string =>
  metricsInPlay(challenge)
    .map((metric) => `${METRIC_TABLE[metric].name} ${signed(totals[metric])}`)
    .join(" · ");

export const voteForm = (challenge: Challenge, week: Week, workers: readonly Worker[], metric?: Metric): Form => ({
  id: submitVote(week.id),
  title: `Vote on a job for week ${week.number}`,
  fields: [characterField(workers, challenge), { key: "job", label: "Job", choices: jobChoices(challenge, metric) }],
});

export const orderForm = (challenge: Challenge, workers: readonly Worker[]): Form => ({
  id: submitOrder(challenge.id),
  title: "Standing order",
  fields: [
    characterField(workers, challenge),
    {
      key: "job",
      label: "Job",
      hint: "Your vote this week, and in every week that you cast no other",
      choices: [...jobChoices(challenge), { value: NO_ORDER, label: "No standing order" }],
    },
  ],
});
