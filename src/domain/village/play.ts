import type { Draft } from "../engine/draft.ts";
import { begin, divert } from "../engine/procedure.ts";
import type { Mode } from "../engine/scene.ts";
import { Refusal } from "../refusal.ts";
import type { Procedure, Step } from "../rows/procedure.ts";
import type { Challenge, Week } from "../rows/village.ts";
import type { Definition } from "../rows/village-definition.ts";
import { latestChallenge, rollsUnderWay, WEEK_PROCEDURE } from "./challenge.ts";
import { jobsFor } from "./jobs.ts";
import { metricsInPlay, optionalMetric } from "./metrics.ts";
import { everyoneIn, gatherParty, partyOf, requireWorkers } from "./party.ts";
import { settleRewards } from "./rewards.ts";
import { beginWork, decay, makeCheck, openWeek } from "./scenes.ts";
import { bestAptitude } from "./skills.ts";
import { turnName } from "./turns.ts";
import { weekBonus } from "./twists.ts";
import { ballotsOf, clearVotes } from "./votes.ts";

function playScenes(draft: Draft, challenge: Challenge, queue: readonly Step[], mode?: Mode): Procedure {
  const title = `${challenge.definition.name}: ${turnName(challenge)}`;
  const procedure = begin(
    draft,
    { game: "village", kind: WEEK_PROCEDURE, title, subjectId: challenge.id },
    queue,
    mode,
  );
  challenge.procedureId = procedure.id;
  return procedure;
}

/** Opens week 1 once the challenge has both its bonus and a member. */
export function beginIfReady(draft: Draft, challenge: Challenge): void {
  if (challenge.state !== "gathering" || challenge.bonus === null || partyOf(draft, challenge).length === 0) return;
  challenge.state = "playing";
  playScenes(draft, challenge, [openWeek()]);
}

/** A gathering with a bonus begins at the first arrival, but an end to retirement can fill it unseen. */
export const awaitsBeginning = (draft: Draft, challenge: Challenge): boolean =>
  challenge.bonus === null || partyOf(draft, challenge).length > 0;

/** The challenge whose terms can still change, if there is one. It refuses while one is being played. */
export function gatheringChallenge(draft: Draft): Challenge | undefined {
  const latest = latestChallenge(draft);
  if (latest?.state !== "playing") return latest?.state === "gathering" ? latest : undefined;
  throw new Refusal(`A challenge is in ${turnName(latest)}. See it with /village board, or stop it with /village end.`);
}

function startOf(definition: Definition) {
  const metrics = Object.fromEntries(definition.metrics.map(({ id, start }) => [id, start]));
  return { definition, metrics, runs: Object.fromEntries(definition.metrics.map(({ id }) => [id, 0])) };
}

function newChallenge(draft: Draft, definition: Definition): Challenge {
  const unset = { morale: false, bonus: null, procedureId: null, deadlineHours: null };
  const number = (latestChallenge(draft)?.number ?? 0) + 1;
  return draft.add("challenges", { ...unset, ...startOf(definition), number, state: "gathering", week: 1 });
}

/** What the GM asks for with `/village start`. */
export interface Wanted {
  readonly morale?: boolean;
  readonly bonus?: number;
  readonly weeks?: number;
}

/** Starts a challenge, or changes the definition and terms of one that has yet to begin. */
export function startChallenge(draft: Draft, definition: Definition, { morale, bonus, weeks }: Wanted): Challenge {
  const challenge = gatheringChallenge(draft) ?? newChallenge(draft, definition);
  const canBeHarder = optionalMetric(definition) !== undefined;
  if (morale && !canBeHarder) throw new Refusal(`${definition.name} has no optional metric. Leave morale out.`);
  const before = metricsInPlay(challenge);
  Object.assign(challenge, startOf({ ...definition, length: weeks ?? definition.length }));
  challenge.morale = canBeHarder && (morale ?? challenge.morale);
  challenge.bonus = bonus ?? null;
  const kept = metricsInPlay(challenge).filter(({ id, name }) =>
    before.some((was) => was.id === id && was.name === name),
  );
  for (const { seat } of everyoneIn(draft, challenge)) {
    if (!kept.some(({ id }) => id === seat.standingOrder)) seat.standingOrder = null;
  }
  gatherParty(draft, challenge);
  beginIfReady(draft, challenge);
  return challenge;
}

/** Settles the jobs, then plays the work, the decay and the opening of the next week. */
export function resolveWeek(draft: Draft, challenge: Challenge, week: Week, mode?: Mode): Procedure {
  const party = requireWorkers(partyOf(draft, challenge));
  const checks = jobsFor(draft, challenge, ballotsOf(draft, week, party)).map(({ worker, metric, unvoted }) => {
    const { skill, modifier, tableBonus } = bestAptitude(worker.sheet, metric);
    const working = { skill, modifier, tableBonus, weekBonus: weekBonus(draft, challenge, worker) };
    return makeCheck({ seatId: worker.seat.id, metric: metric.id, unvoted, ...working, players: party.length });
  });
  clearVotes(draft);
  return playScenes(draft, challenge, [beginWork(), ...checks, decay(), openWeek()], mode);
}

export function abandon(draft: Draft, challenge: Challenge): void {
  const rolls = rollsUnderWay(draft, challenge);
  if (rolls) divert(draft, rolls);
  clearVotes(draft);
  draft.tell("The GM ends the challenge, neither won nor lost.");
  challenge.state = "abandoned";
  settleRewards(draft, challenge);
}
