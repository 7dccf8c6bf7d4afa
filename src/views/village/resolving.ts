import type { Job } from "../../domain/village/jobs.ts";
import { metricsInPlay } from "../../domain/village/metrics.ts";
import { turnName } from "../../domain/village/turns.ts";
import { awaited } from "../../domain/village/votes.ts";
import { md, small, type Text } from "../markup.ts";
import type { Message, View } from "../message.ts";
import { clip } from "../payload.ts";
import { nudgeButton } from "../waits.ts";
import type { Voting } from "./ballots.ts";
import { confirmResolve } from "./controls.ts";

/** Short enough for the names of a whole party to fit one message. */
const NAME_LENGTH = 24;

/** What the question shows, short enough for a button: the job of each character who lacks a vote. */
export const jobsShown = ({ challenge }: Voting, jobs: readonly Job[]): string =>
  jobs.map(({ metric, lacksVote }) => (lacksVote ? metricsInPlay(challenge).indexOf(metric) : "-")).join("");

/** `Edda, Bram → Food`, for each job that any of these would take. */
const linesFor = ({ challenge }: Voting, jobs: readonly Job[], why: string): Text[] => [
  ...(jobs.length > 0 ? [small(why)] : []),
  ...metricsInPlay(challenge).flatMap((metric) => {
    const names = jobs
      .filter((job) => job.metric === metric)
      .map(({ worker }) => clip(worker.character.name, NAME_LENGTH));
    return names.length > 0 ? md`**${names.join(", ")}** → ${metric.name}` : [];
  }),
];

/** Asks before a week is resolved with votes missing, and says what those characters will do. */
export function resolveQuestion({ draft }: View, voting: Voting, jobs: readonly Job[]): Message {
  const { challenge, week, ballots } = voting;
  const missing = jobs.filter(({ lacksVote }) => lacksVote);
  const fallback = draft.settings.planner ? "As the planner suggests:" : "At what they do best:";
  return {
    game: "village",
    title: `Resolve ${turnName(challenge)} with votes missing?`,
    body: [
      ...linesFor(
        voting,
        missing.filter(({ unvoted }) => !unvoted),
        "As the rest of the party has voted:",
      ),
      ...linesFor(
        voting,
        missing.filter(({ unvoted }) => unvoted),
        fallback,
      ),
    ],
    footer: "To wait, dismiss this message",
    rows: [
      [
        { id: confirmResolve(week.id, jobsShown(voting, jobs)), label: "Resolve anyway", tone: "primary" },
        ...(awaited(ballots).length > 0 ? [nudgeButton("village")] : []),
      ],
    ],
  };
}
