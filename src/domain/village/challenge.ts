import type { Draft } from "../engine/draft.ts";
import { Refusal } from "../refusal.ts";
import type { Procedure } from "../rows/procedure.ts";
import type { Challenge, Week } from "../rows/village.ts";
import { levelOf, metricsInPlay, type Played, runOf } from "./metrics.ts";
import { type Rules, rulesOf, type Village } from "./rules.ts";
import { turnTitle } from "./turns.ts";

export const WEEK_PROCEDURE = "village-week";

/** The only challenge that can be under way. */
export const latestChallenge = (draft: Draft): Challenge | undefined => draft.highest("challenges", "number");

export const isOver = ({ state }: Challenge): boolean => state !== "gathering" && state !== "playing";

export function openChallenge(draft: Draft): Challenge {
  const challenge = latestChallenge(draft);
  if (challenge && !isOver(challenge)) return challenge;
  throw new Refusal("No village challenge is under way. The GM starts one with /village start.");
}

export const rulesFor = (draft: Draft, { definition, morale, bonus }: Challenge): Rules =>
  rulesOf(definition, {
    optional: morale,
    length: definition.length,
    order: draft.settings.villageOrder,
    bonus: bonus ?? 0,
  });

/** A copy of where a challenge stands, for the week's rules to work on. */
export function villageOf(challenge: Challenge): Village {
  const metrics = metricsInPlay(challenge);
  return {
    week: challenge.week,
    levels: metrics.map((metric) => levelOf(challenge, metric)),
    runs: metrics.map((metric) => runOf(challenge, metric)),
  };
}

/** Makes `village` where the challenge stands, and says what moved: `Food 7 → 4, Health 0 → -3`. */
export function moveTo(challenge: Challenge, village: Village): string {
  const moves: string[] = [];
  const [metrics, runs] = [{ ...challenge.metrics }, { ...challenge.runs }];
  for (const [place, { id, name }] of metricsInPlay(challenge).entries()) {
    const level = village.levels[place] ?? 0;
    if (level !== metrics[id]) moves.push(`${name} ${metrics[id]} → ${level}`);
    metrics[id] = level;
    runs[id] = village.runs[place] ?? 0;
  }
  Object.assign(challenge, { week: village.week, metrics, runs });
  return moves.join(", ");
}

/** How the week's rules know a metric. */
export const placeOf = (challenge: Played, metricId: string): number =>
  metricsInPlay(challenge).findIndex(({ id }) => id === metricId);

export const weekNumbered = (draft: Draft, challenge: Challenge, number: number): Week | undefined =>
  draft.all("weeks", { challengeId: challenge.id, number })[0];

/** Undefined until the challenge has begun. */
export const currentWeek = (draft: Draft, challenge: Challenge): Week | undefined =>
  weekNumbered(draft, challenge, challenge.week);

/** The last week that was open to votes. A win or a loss comes as the week after it begins. */
export function lastWeekPlayed(draft: Draft, challenge: Challenge): Week | undefined {
  const isDecided = challenge.state === "won" || challenge.state === "lost";
  return weekNumbered(draft, challenge, isDecided ? Math.max(1, challenge.week - 1) : challenge.week);
}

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
  throw new Refusal(`${turnTitle(challenge)}'s checks are being rolled. Finish them first: see /village board.`);
}
