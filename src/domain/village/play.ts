import type { Draft } from "../engine/draft.ts";
import { begin, divert } from "../engine/procedure.ts";
import type { Mode } from "../engine/scene.ts";
import { Refusal } from "../refusal.ts";
import type { Procedure, Step } from "../rows/procedure.ts";
import type { Challenge, Week } from "../rows/village.ts";
import { isOver, latestChallenge, rollsUnderWay, settingsOf, WEEK_PROCEDURE } from "./challenge.ts";
import { type Metric, metricsInPlay } from "./metrics.ts";
import { everyoneIn, gatherParty, partyOf, requireWorkers, type Worker } from "./party.ts";
import { suggestJobs } from "./planner/planner.ts";
import type { Position } from "./planner/position.ts";
import { settleRewards } from "./rewards.ts";
import { beginWork, decay, makeCheck, openWeek } from "./scenes.ts";
import { bestAptitude } from "./skills.ts";
import { type Ballot, ballotsOf, bestOf, clearVotes } from "./votes.ts";
import { NEW_VILLAGE } from "./week.ts";

function playScenes(draft: Draft, challenge: Challenge, queue: readonly Step[], mode?: Mode): Procedure {
  const title = `Winter Village: week ${challenge.week}`;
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

/** A gathering with a bonus begins at the first arrival, but an undo or an end to retirement can fill it unseen. */
export const awaitsBeginning = (draft: Draft, challenge: Challenge): boolean =>
  challenge.bonus === null || partyOf(draft, challenge).length > 0;

function newChallenge(draft: Draft, previous: Challenge | undefined): Challenge {
  const unset = { bonus: null, procedureId: null, deadlineHours: null };
  const number = (previous?.number ?? 0) + 1;
  return draft.add("challenges", { ...NEW_VILLAGE, ...unset, number, state: "gathering", morale: false });
}

/** Starts a challenge, or changes the terms of one that has yet to begin. */
export function startChallenge(draft: Draft, terms: { morale?: boolean; bonus?: number }): Challenge {
  const latest = latestChallenge(draft);
  if (latest?.state === "playing") {
    throw new Refusal(
      `A challenge is in week ${latest.week}. See it with /village board, or stop it with /village end.`,
    );
  }
  const challenge = latest && !isOver(latest) ? latest : newChallenge(draft, latest);
  challenge.morale = terms.morale ?? challenge.morale;
  challenge.bonus = terms.bonus ?? null;
  for (const { seat } of everyoneIn(draft, challenge)) {
    if (seat.standingOrder === "morale" && !challenge.morale) seat.standingOrder = null;
  }
  gatherParty(draft, challenge);
  beginIfReady(draft, challenge);
  return challenge;
}

/** All that the planner is told: what anyone can read on the board. */
export function positionOf(draft: Draft, challenge: Challenge, party: readonly Worker[]): Position {
  const { week, metrics, runs } = challenge;
  return {
    village: { week, metrics, runs },
    party: party.map(({ totals }) => totals),
    settings: settingsOf(draft, challenge),
  };
}

/** The planner fits the unvoted around the rest. With it turned off, each does what they are best at. */
function jobsFor(draft: Draft, challenge: Challenge, party: readonly Worker[], ballots: readonly Ballot[]) {
  const voted = ballots.map(({ job }) => job);
  const planning = draft.settings.planner && voted.includes(null);
  const jobs: readonly (Metric | null)[] = planning ? suggestJobs(positionOf(draft, challenge, party), voted) : voted;
  return party.map((worker, place) => ({
    worker,
    metric: jobs[place] ?? bestOf(metricsInPlay(challenge), worker.totals),
    unvoted: voted[place] === null,
  }));
}

/** Settles the jobs, then plays the work, the decay and the opening of the next week. */
export function resolveWeek(draft: Draft, challenge: Challenge, week: Week, mode?: Mode): Procedure {
  const party = requireWorkers(partyOf(draft, challenge));
  const checks = jobsFor(draft, challenge, party, ballotsOf(draft, week, party)).map(({ worker, metric, unvoted }) => {
    const { skill, modifier, tableBonus } = bestAptitude(worker.sheet, metric);
    return makeCheck({ seatId: worker.seat.id, metric, unvoted, skill, modifier, tableBonus, players: party.length });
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
