import type { Draft } from "../engine/draft.ts";
import { Refusal } from "../refusal.ts";
import type { Settings } from "../rows/campaign.ts";
import type { Challenge, Vote, Week } from "../rows/village.ts";
import { listed } from "../words.ts";
import { METRIC_TABLE, METRICS, type Metric, metricsInPlay, type PerMetric, perMetric } from "./metrics.ts";
import { playedBy, type Worker } from "./party.ts";

/** How the votes on one character's job stand. */
export interface Ballot {
  readonly worker: Worker;
  /** The owner's vote, or else their standing order. */
  readonly own: Metric | null;
  readonly tally: PerMetric;
  /** Null while nobody has had a say. */
  readonly job: Metric | null;
}

/** The first of `metrics` with the highest score. */
export const bestOf = (metrics: readonly Metric[], scores: PerMetric): Metric =>
  metrics.reduce((best, metric) => (scores[metric] > scores[best] ? metric : best));

function decide({ worker, own, tally }: Omit<Ballot, "job">, mode: Settings["villageVotes"]): Metric | null {
  const most = tally[bestOf(METRICS, tally)];
  if (most === 0) return null;
  if (own && (mode === "owner" || tally[own] === most)) return own;
  const tied = METRICS.filter((metric) => tally[metric] === most);
  return bestOf(tied, worker.totals);
}

/** A ballot for each of the party, in order. Someone who has left the party has no say in the jobs of the rest. */
export function ballotsOf(draft: Draft, week: Week, party: readonly Worker[]): Ballot[] {
  const votes = draft.all("votes", { weekId: week.id });
  const mode = draft.settings.villageVotes;
  return party.map((worker) => {
    const { id, playerId } = worker.character;
    const cast = votes.filter(({ characterId }) => characterId === id);
    const own = cast.find(({ memberId }) => memberId === playerId)?.metric ?? worker.seat.standingOrder;
    const others = cast.filter(({ memberId }) => memberId && memberId !== playerId && playedBy(party, memberId)[0]);
    const choices = [own, ...others.map(({ metric }) => metric)];
    const tally = perMetric((metric) => choices.filter((choice) => choice === metric).length);
    return { worker, own, tally, job: decide({ worker, own, tally }, mode) };
  });
}

/** The members whom the week still waits on. Nobody waits for a character with no player. */
export const awaited = (ballots: readonly Ballot[]): string[] => [
  ...new Set(ballots.flatMap(({ own, worker }) => (own ? [] : (worker.character.playerId ?? [])))),
];

/** The metric that a button, form or option names. */
export function jobIn(challenge: Challenge, named: string | undefined): Metric {
  const metrics = metricsInPlay(challenge);
  const job = metrics.find((metric) => metric === named);
  if (job) return job;
  throw new Refusal(`The jobs in this challenge are ${listed(metrics.map((metric) => METRIC_TABLE[metric].name))}.`);
}

/** Each voter has one vote on each character's job, and may change it. */
export function castVote(draft: Draft, { metric, ...voter }: Omit<Vote, "id">): void {
  const earlier = draft
    .all("votes", { weekId: voter.weekId })
    .find(({ characterId, memberId }) => characterId === voter.characterId && memberId === voter.memberId);
  if (earlier) earlier.metric = metric;
  else draft.add("votes", { ...voter, metric });
}

export function clearVotes(draft: Draft): void {
  for (const vote of draft.all("votes")) draft.remove("votes", vote);
}

/** An order is this week's vote too, so that it takes over from one already cast. */
export function giveOrder(
  draft: Draft,
  { character, seat }: Worker,
  metric: Metric | null,
  week: Week | undefined,
): void {
  seat.standingOrder = metric;
  draft.change(
    metric
      ? `${character.name} works on ${METRIC_TABLE[metric].name} every week, unless a vote says otherwise`
      : `${character.name} has no standing order`,
  );
  if (metric && week)
    castVote(draft, { weekId: week.id, characterId: character.id, memberId: character.playerId, metric });
}
