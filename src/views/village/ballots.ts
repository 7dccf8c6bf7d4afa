import type { Challenge, Week } from "../../domain/rows/village.ts";
import { metricsInPlay } from "../../domain/village/metrics.ts";
import { totalAt } from "../../domain/village/skills.ts";
import { weekBonus } from "../../domain/village/twists.ts";
import type { Ballot } from "../../domain/village/votes.ts";
import { counted, signed } from "../../domain/words.ts";
import { small, type Text } from "../markup.ts";
import type { View } from "../message.ts";
import { lackLines, sheetNotes, workerLine } from "./party.ts";

/** A week that is open to votes. */
export interface Voting {
  readonly challenge: Challenge;
  readonly week: Week;
  readonly ballots: readonly Ballot[];
}

const given = (texts: readonly unknown[]): string[] => texts.filter((text) => typeof text === "string");

function ownerFact(view: View, { worker, ownerId, own, job }: Ballot): string | undefined {
  const { playerId } = worker.character;
  if (ownerId) return own ? undefined : `⏳ ${view.nameOf(ownerId)} to vote`;
  if (playerId && view.draft.world.hasLeft(playerId)) return `🚪 ${view.nameOf(playerId)} has left the server`;
  return job ? undefined : "has no job yet";
}

/** A character's job and how it came about, over `more` and the votes if there is any dispute. */
export function ballotLine(view: View, challenge: Challenge, ballot: Ballot, more: readonly string[] = []): Text {
  const { worker, cast, order, own, tally, job } = ballot;
  const byOrder = job !== null && job === order && !cast;
  const votes = [...tally.values()].reduce((sum, count) => sum + count, 0);
  const bonus = weekBonus(view.draft, challenge, worker);
  const facts = [
    job && `→ ${job.name} (${signed(totalAt(worker.sheet, job))})`,
    byOrder && "🔁 standing order",
    ownerFact(view, ballot),
  ];
  const notes = [
    votes > (own ? 1 : 0) && `Votes: ${[...tally].map(([{ name }, count]) => `${name} ${count}`).join(", ")}`,
    order && !byOrder && `Standing order: ${order.name}`,
    bonus !== 0 && `${signed(bonus)} this ${challenge.definition.turn}`,
  ];
  return workerLine(worker, given(facts), [...given(notes), ...more]);
}

export const fullBallotLines = (view: View, { challenge, ballots }: Voting): Text[] =>
  ballots.map((ballot) => ballotLine(view, challenge, ballot, sheetNotes(view.draft, challenge, ballot.worker)));

/** `3 on Food, 2 with no job yet`, for a party too large to list. */
export function jobCounts({ challenge, ballots }: Voting): string {
  const counts = [...metricsInPlay(challenge), null].flatMap((metric) => {
    const count = ballots.filter(({ job }) => job === metric).length;
    return count > 0 ? `${count} ${metric ? `on ${metric.name}` : "with no job yet"}` : [];
  });
  return `${counts.join(", ")}. More lists everyone.`;
}

export function termsLine({ draft }: View, { challenge, ballots }: Voting): Text {
  const decays = metricsInPlay(challenge).flatMap(({ name, decay }) => (decay > 0 ? `${name} ${decay}` : []));
  const bonus = challenge.bonus ? `gets ${signed(challenge.bonus)} and ` : "";
  return small(
    `Each check ${bonus}is divided by ${counted(ballots.length, "player")}. Decay: ${decays.join(", ") || "none"}.` +
      (draft.settings.villageVotes === "majority" ? " The majority decides each job." : ""),
  );
}

/** Said in week 1, while the party can still do something about it. */
export function firstWeekWarnings({ challenge, week, ballots }: Voting): Text[] {
  const party = ballots.map(({ worker }) => worker);
  return week.number === 1 && party.length > 0 ? lackLines(party, challenge).map(small) : [];
}
