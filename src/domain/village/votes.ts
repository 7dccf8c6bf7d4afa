import type { Draft } from "../engine/draft.ts";
import type { Challenge, Vote, Week } from "../rows/village.ts";
import { bestOf, type Metric, metricsInPlay } from "./metrics.ts";
import { playedBy, type Worker } from "./party.ts";
import { totalAt } from "./skills.ts";

/** How the votes on one character's job stand. */
export interface Ballot {
  readonly worker: Worker;
  /** The member whose character it is, unless it has none or they are gone. */
  readonly ownerId: string | null;
  /** The vote that the owner has cast this week. */
  readonly cast: Metric | null;
  readonly order: Metric | null;
  /** The owner's vote, or else their standing order. */
  readonly own: Metric | null;
  /** The metrics that have any votes, the owner's say among them. */
  readonly tally: ReadonlyMap<Metric, number>;
  /** Null while nobody has had a say. */
  readonly job: Metric | null;
}

function decide(draft: Draft, { worker, own, tally }: Pick<Ballot, "worker" | "own" | "tally">): Metric | null {
  if (tally.size === 0) return null;
  const most = Math.max(...tally.values());
  if (own && (tally.get(own) === most || draft.settings.villageVotes === "owner")) return own;
  const tied = [...tally.keys()].filter((metric) => tally.get(metric) === most);
  return bestOf(tied, (metric) => totalAt(worker.sheet, metric));
}

/** A ballot for each of the party, in order. Someone who has left the party has no say in the jobs of the rest. */
export function ballotsOf(draft: Draft, week: Week, party: readonly Worker[]): Ballot[] {
  const metrics = metricsInPlay(draft.need("challenges", week.challengeId));
  const metricOf = (wanted: string | null | undefined) => metrics.find(({ id }) => id === wanted) ?? null;
  const allVotes = draft.all("votes", { weekId: week.id });
  return party.map((worker) => {
    const { id, playerId } = worker.character;
    const votes = allVotes.filter(({ characterId }) => characterId === id);
    const cast = metricOf(votes.find(({ memberId }) => memberId === playerId)?.metric);
    const order = metricOf(worker.seat.standingOrder);
    const own = cast ?? order;
    const others = votes.filter(({ memberId }) => memberId && memberId !== playerId && playedBy(party, memberId)[0]);
    const choices = [own?.id, ...others.map(({ metric }) => metric)];
    const backed = metrics.filter((metric) => choices.includes(metric.id));
    const tally = new Map(backed.map((metric) => [metric, choices.filter((choice) => choice === metric.id).length]));
    const isGone = playerId !== null && (draft.world.isErased(playerId) || draft.world.hasLeft(playerId));
    return {
      worker,
      ownerId: isGone ? null : playerId,
      cast,
      order,
      own,
      tally,
      job: decide(draft, { worker, own, tally }),
    };
  });
}

/** The members whom the week still waits on. Nobody waits for a character whose player is gone, or who has none. */
export const awaited = (ballots: readonly Ballot[]): string[] => [
  ...new Set(ballots.flatMap(({ own, ownerId }) => (own ? [] : (ownerId ?? [])))),
];

/** Whether resolving now would pass over a player, or leave a character's job to the bot. */
export const lacksVote = ({ own, ownerId, job }: Ballot): boolean => own === null && (ownerId !== null || job === null);

/** Each voter has one vote on each character's job, and may change it. */
export function castVote(draft: Draft, { metric, ...voter }: Omit<Vote, "id">): void {
  const [earlier] = draft.all("votes", voter);
  if (earlier) earlier.metric = metric;
  else draft.add("votes", { ...voter, metric });
}

export function clearVotes(draft: Draft): void {
  for (const vote of draft.all("votes")) draft.remove("votes", vote);
}

/** An order holds from this week, so it takes over from the owner's vote if one is cast. */
export function giveOrder(
  draft: Draft,
  challenge: Challenge,
  { character, seat }: Worker,
  metric: Metric | null,
): void {
  seat.standingOrder = metric?.id ?? null;
  if (!metric) {
    draft.change(`${character.name} has no standing order`);
    return;
  }
  const cast = draft.all("votes", { characterId: character.id, memberId: character.playerId });
  for (const vote of cast) draft.remove("votes", vote);
  const { turn } = challenge.definition;
  draft.change(`${character.name} works on ${metric.name} every ${turn}, unless a vote says otherwise`);
}
