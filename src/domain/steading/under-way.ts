import type { Draft } from "../engine/draft.ts";
import { type Stage, Stages } from "../engine/stages.ts";
import type { Procedure } from "../rows/procedure.ts";
import type { Season } from "../rows/steading.ts";
import type { When } from "./calendar.ts";
import type { Adjustment, SeasonTerms } from "./rolls.ts";
import { steadingSheet } from "./steading.ts";

export const SEASON_PROCEDURE = { game: "steading", kind: "season" } as const;

/** The GM's call for a season. With no roller, a player claims the roll. */
export type Call = Adjustment & { readonly season: Season; readonly rollerId: string | null };

type Nothing = Record<string, never>;

type SeasonStages = {
  leave: Call;
  arrive: Call;
  claim: Call & When;
  fortunes: When & SeasonTerms;
  yields: { season: Season; hit: boolean };
  foals: Nothing;
  upkeep: { season: Season };
  bill: { id: string; season: Season };
  feed: Nothing;
  eat: Nothing;
  owe: Nothing;
  reset: Nothing;
};
export type SeasonStage = Stage<SeasonStages>;

export const SEASON = new Stages<SeasonStages>();

export function latestSeason(draft: Draft): Procedure | undefined {
  const { procedureId } = steadingSheet(draft);
  return procedureId ? draft.get("procedures", procedureId) : undefined;
}

/** Seasons, harvests and debts share one open procedure, so that none can overtake another. */
export function unfinishedSeason(draft: Draft): Procedure | undefined {
  const procedure = latestSeason(draft);
  return procedure?.open ? procedure : undefined;
}

export const stagesAhead = (draft: Draft): SeasonStage[] => SEASON.ahead(latestSeason(draft));

export const stillToCome = (draft: Draft, ...stages: SeasonStage["name"][]): boolean =>
  stagesAhead(draft).some(({ name }) => stages.includes(name));

/** The GM's call for a season that waits for the last one to be finished. */
export const callInWaiting = (draft: Draft): Call | undefined =>
  stagesAhead(draft).find((stage) => stage.name === "leave" || stage.name === "arrive")?.args;

export const seasonInWaiting = (draft: Draft): Season | undefined => callInWaiting(draft)?.season;

export function callOffWaitingSeason(draft: Draft): void {
  const procedure = unfinishedSeason(draft);
  if (procedure) SEASON.callOff(procedure, "leave", "arrive");
}
