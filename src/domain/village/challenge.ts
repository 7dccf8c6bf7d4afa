import type { Draft } from "../engine/draft.ts";
import { Refusal } from "../refusal.ts";
import type { Procedure } from "../rows/procedure.ts";
import type { Challenge, Week } from "../rows/village.ts";
import type { VillageSettings } from "./week.ts";

export const WEEK_PROCEDURE = "village-week";

/** The only challenge that can be under way. Earlier ones are never loaded. */
export const latestChallenge = (draft: Draft): Challenge | undefined => draft.highest("challenges", "number");

export const isOver = ({ state }: Challenge): boolean => state !== "gathering" && state !== "playing";

export function openChallenge(draft: Draft): Challenge {
  const challenge = latestChallenge(draft);
  if (challenge && !isOver(challenge)) return challenge;
  throw new Refusal("No village challenge is under way. The GM starts one with /village start.");
}

export const settingsOf = (draft: Draft, { morale, bonus }: Challenge): VillageSettings => ({
  morale,
  bonus: bonus ?? 0,
  order: draft.settings.villageOrder,
});

/** Undefined until the challenge has begun. */
export const currentWeek = (draft: Draft, challenge: Challenge): Week | undefined =>
  draft.all("weeks", { challengeId: challenge.id, number: challenge.week })[0];

/** The procedure that told the latest of the story. Undefined until the challenge has begun. */
export const latestProcedure = (draft: Draft, { procedureId }: Challenge): Procedure | undefined =>
  procedureId ? draft.need("procedures", procedureId) : undefined;

/** The week's procedure, if the jobs are settled and it waits for someone's real dice. */
export function rollsUnderWay(draft: Draft, challenge: Challenge): Procedure | undefined {
  const procedure = latestProcedure(draft, challenge);
  return procedure?.open ? procedure : undefined;
}

/** The week that is open to votes, if there is one. */
export const votingWeek = (draft: Draft, challenge: Challenge): Week | undefined =>
  challenge.state === "playing" && !rollsUnderWay(draft, challenge) ? currentWeek(draft, challenge) : undefined;

export function requireNoRolls(draft: Draft, challenge: Challenge): void {
  if (!rollsUnderWay(draft, challenge)) return;
  throw new Refusal(`Week ${challenge.week}'s checks are being rolled. Finish them first: see /village board.`);
}
