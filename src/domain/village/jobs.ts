import type { Draft } from "../engine/draft.ts";
import type { Challenge } from "../rows/village.ts";
import { placeOf, rulesFor, villageOf } from "./challenge.ts";
import { bestOf, type Metric, metricsInPlay } from "./metrics.ts";
import type { Worker } from "./party.ts";
import { suggestJobs } from "./planning/planner.ts";
import type { Position, Setup } from "./planning/position.ts";
import { totalAt } from "./skills.ts";
import { chosenEvent, weekBonus } from "./twists.ts";
import { type Ballot, lacksVote } from "./votes.ts";

export const setupOf = (draft: Draft, challenge: Challenge, party: readonly Worker[]): Setup => ({
  rules: rulesFor(draft, challenge),
  party: party.map(({ sheet }) => metricsInPlay(challenge).map((metric) => totalAt(sheet, metric))),
});

/** All that the planner is told: what anyone can read on the board. */
export function positionOf(draft: Draft, challenge: Challenge, ballots: readonly Ballot[]): Position {
  const party = ballots.map(({ worker }) => worker);
  const fixed = (metric: Metric | null) => metric && placeOf(challenge, metric.id);
  return {
    ...setupOf(draft, challenge, party),
    village: villageOf(challenge),
    votes: ballots.map(({ job }) => fixed(job)),
    orders: ballots.map(({ order }) => fixed(order)),
    weekBonuses: party.map((worker) => weekBonus(draft, challenge, worker)),
    nextEvent: chosenEvent(draft, challenge, challenge.week + 1),
  };
}

export interface Job {
  readonly worker: Worker;
  readonly metric: Metric;
  readonly unvoted: boolean;
  readonly lacksVote: boolean;
}

/** The planner fits the unvoted around the rest. With it turned off, each does what they are best at. */
export function jobsFor(draft: Draft, challenge: Challenge, ballots: readonly Ballot[]): Job[] {
  const metrics = metricsInPlay(challenge);
  const planning = ballots.some(({ job }) => !job) && draft.settings.planner;
  const suggested = planning ? suggestJobs(positionOf(draft, challenge, ballots)).map((place) => metrics[place]) : [];
  return ballots.map((ballot, seat) => ({
    worker: ballot.worker,
    metric: ballot.job ?? suggested[seat] ?? bestOf(metrics, (metric) => totalAt(ballot.worker.sheet, metric)),
    unvoted: ballot.job === null,
    lacksVote: lacksVote(ballot),
  }));
}
