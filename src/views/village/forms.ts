import { LIMITS } from "../../domain/limits.ts";
import type { Challenge, Week } from "../../domain/rows/village.ts";
import { metricsInPlay } from "../../domain/village/metrics.ts";
import type { Worker } from "../../domain/village/party.ts";
import { totalAt } from "../../domain/village/skills.ts";
import { turnName } from "../../domain/village/turns.ts";
import { signed } from "../../domain/words.ts";
import type { Choice, Form, FormField } from "../message.ts";
import { submitJoin, submitOrder, submitVote } from "./controls.ts";

export const NO_ORDER: Choice = { value: "none", label: "No standing order" };

export const joinForm = ({ id }: Challenge): Form => ({
  id: submitJoin(id),
  title: "Join the party",
  fields: [{ key: "name", label: "Name", hint: "What your character is called", maxLength: LIMITS.nameLength }],
});

export const jobChoices = (challenge: Challenge, picked?: string): Choice[] =>
  metricsInPlay(challenge).map(({ id, name }) => ({ value: id, label: name, picked: id === picked }));

const characterField = (workers: readonly Worker[], challenge: Challenge): FormField => ({
  key: "character",
  label: "Character",
  choices: workers.map((worker) => ({
    value: worker.character.id,
    label: worker.character.name,
    detail: totalsLine(worker, challenge),
    picked: workers.length === 1,
  })),
});

export const totalsLine = ({ sheet }: Worker, challenge: Challenge): string =>
  metricsInPlay(challenge)
    .map((metric) => `${metric.name} ${signed(totalAt(sheet, metric))}`)
    .join(" · ");

export const voteForm = (challenge: Challenge, week: Week, workers: readonly Worker[], metricId?: string): Form => ({
  id: submitVote(week.id),
  title: `Vote on a job for ${turnName(challenge)}`,
  fields: [characterField(workers, challenge), { key: "job", label: "Job", choices: jobChoices(challenge, metricId) }],
});

export const orderForm = (challenge: Challenge, workers: readonly Worker[]): Form => ({
  id: submitOrder(challenge.id),
  title: "Standing order",
  fields: [
    characterField(workers, challenge),
    {
      key: "job",
      label: "Job",
      hint: `Your job in every ${challenge.definition.turn} that you cast no vote, from this one on`,
      choices: [...jobChoices(challenge), NO_ORDER],
    },
  ],
});
