import type { Draft } from "../engine/draft.ts";
import type { Procedure, Step } from "../rows/procedure.ts";
import { steadingSheet } from "./steading.ts";

export const SEASON_PROCEDURE = { game: "steading", kind: "season" } as const;

/** The scenes whose place in the queue shows how far a season has come. */
export const MILESTONES = {
  leave: "steading.leave",
  arrive: "steading.arrive",
  claim: "steading.claim",
  upkeep: "steading.pay-or-lose",
  eat: "steading.eat",
  fortunes: "steading.fortunes",
  reset: "steading.reset",
} as const;
type Milestone = keyof typeof MILESTONES;

export const isAt = (step: Step, ...milestones: Milestone[]): boolean =>
  milestones.some((milestone) => MILESTONES[milestone] === step.scene);

export function latestSeason(draft: Draft): Procedure | undefined {
  const { procedureId } = steadingSheet(draft);
  return procedureId ? draft.get("procedures", procedureId) : undefined;
}

/** Seasons, harvests and debts share one open procedure, so that none can overtake another. */
export function unfinishedSeason(draft: Draft): Procedure | undefined {
  const procedure = latestSeason(draft);
  return procedure?.open ? procedure : undefined;
}

export const stillToCome = (draft: Draft, ...milestones: Milestone[]): Step | undefined =>
  latestSeason(draft)?.queue.find((step) => isAt(step, ...milestones));

/** The GM's call for a season that waits for the last one to be finished. */
export const callInWaiting = (draft: Draft): Step["args"] | undefined => stillToCome(draft, "leave", "arrive")?.args;

export const seasonInWaiting = (draft: Draft): string | undefined => callInWaiting(draft)?.season?.toString();

export function callOffWaitingSeason(draft: Draft): void {
  const procedure = unfinishedSeason(draft);
  if (procedure) procedure.queue = procedure.queue.filter((step) => !isAt(step, "leave", "arrive"));
}
