import type { Challenge, Pause, Week } from "../../domain/rows/village.ts";
import { latestProcedure } from "../../domain/village/challenge.ts";
import { metricsInPlay } from "../../domain/village/metrics.ts";
import { partyOf } from "../../domain/village/party.ts";
import { totalAt } from "../../domain/village/skills.ts";
import { turnName } from "../../domain/village/turns.ts";
import { chosenEvent, describeChoice, weekBonus } from "../../domain/village/twists.ts";
import { awaited, type Ballot, ballotsOf } from "../../domain/village/votes.ts";
import { counted, listed, signed } from "../../domain/words.ts";
import { bold, md, moment, small, type Text } from "../markup.ts";
import type { Button, Message, View } from "../message.ts";
import { storyAbove } from "../procedure.ts";
import { openOrder, openVote, pressForecast, pressResolve, pressVote, stopReminders } from "./controls.ts";
import { metricFields, stakeLines } from "./metrics.ts";
import { lackLines, newcomerButtons, partyPage, workerLine } from "./party.ts";

interface Clock {
  readonly dueAt: number;
  readonly wakeAt: number | null;
  readonly paused: Pause | null;
}

/** Once its reminder has gone, a clock next wakes at the deadline. */
export const hasReminded = ({ wakeAt, dueAt }: Clock): boolean => wakeAt === dueAt;

const PAUSED: Record<Pause, string> = {
  "no-votes": "⏸️ Paused: nobody voted before the deadline. Any vote starts the clock again.",
  "cannot-post":
    "⏸️ Paused: I could not post the board. I need View Channel, Send Messages and Embed Links, in a channel that is " +
    "still open. Any vote starts the clock again.",
};

/** Any more are counted, since each is named beside their character. */
const NAMED_IN_FOOTER = 4;

const clockLine = ({ dueAt, paused }: Clock): Text =>
  paused ? PAUSED[paused] : md`⏰ The week resolves itself ${moment(dueAt, "R")}, on ${moment(dueAt, "f")}.`;

function ballotLine(view: View, challenge: Challenge, { worker, order, own, tally, job }: Ballot): Text {
  const { character, sheet } = worker;
  const votes = [...tally.values()].reduce((sum, count) => sum + count, 0);
  const bonus = weekBonus(view.draft, challenge, worker);
  const facts = [
    job && `→ ${job.name} (${signed(totalAt(sheet, job))})`,
    !own && character.playerId && `⏳ ${view.nameOf(character.playerId)} to vote`,
    !job && !character.playerId && "has no job yet",
  ];
  const notes = [
    votes > (own ? 1 : 0) && `Votes: ${[...tally].map(([{ name }, count]) => `${name} ${count}`).join(", ")}`,
    order && `Standing order: ${order.name}`,
    bonus !== 0 && `${signed(bonus)} this ${challenge.definition.turn}`,
  ];
  const given = (texts: unknown[]) => texts.filter((text) => typeof text === "string");
  return workerLine(view.draft, challenge, worker, given(facts).join(" "), given(notes));
}

function termsLine(view: View, challenge: Challenge, players: number): Text {
  const decays = metricsInPlay(challenge).flatMap(({ name, decay }) => (decay > 0 ? `${name} ${decay}` : []));
  const bonus = challenge.bonus ? `gets ${signed(challenge.bonus)} and ` : "";
  return small(
    `Each check ${bonus}is divided by ${counted(players, "player")}. ` +
      `Decay: ${decays.join(", ") || "none"}.` +
      (view.draft.settings.villageVotes === "majority" ? " The majority decides each job." : ""),
  );
}

/** A week that is open to votes: how it came about, who works on what, and what is at stake. */
export function boardMessage(
  view: View,
  challenge: Challenge,
  week: Week,
  clock: Clock | undefined,
  page: number,
): Message {
  const { draft } = view;
  const party = partyOf(draft, challenge);
  const ballots = ballotsOf(draft, week, party);
  const waiting = awaited(ballots).map((memberId) => view.nameOf(memberId));
  const ready = party.length > 0 && waiting.length === 0;
  const lines = ballots.map((ballot) => ballotLine(view, challenge, ballot));
  const jobs = partyPage(lines, page);
  const { name, length } = challenge.definition;
  const nextEvent = chosenEvent(draft, challenge, week.number + 1);
  const firstWeek = week.number === 1;

  const { body, unfold } = storyAbove(latestProcedure(draft, challenge), [
    "",
    bold("Who works on what"),
    ...(party.length > 0 ? jobs.shown : ["Nobody. The GM brings someone in with /village add."]),
    termsLine(view, challenge, party.length),
    ...(firstWeek && party.length > 0 ? lackLines(party, challenge).map(small) : []),
    ...stakeLines(draft, challenge).map(bold),
    ...(nextEvent === null ? [] : [`${describeChoice(challenge, nextEvent)}.`]),
    ...(clock ? [clockLine(clock)] : []),
  ]);
  const actions: Button[] = [
    { id: pressResolve(week.id), label: `Resolve ${turnName(challenge)}`, tone: ready ? "primary" : undefined },
    ...(draft.settings.planner ? [{ id: pressForecast(), label: "Forecast" }] : []),
    { id: openVote(week.id), label: "Vote for another" },
    { id: openOrder(challenge.id), label: "Standing order" },
  ];
  const reminded = clock && hasReminded(clock);
  const status = ready
    ? "Anyone in the party may resolve the week"
    : `Waiting on ${waiting.length > NAMED_IN_FOOTER || party.length === 0 ? counted(waiting.length, "player") : listed(waiting)} · Press a job to vote`;

  return {
    game: "village",
    title: `${name}: ${turnName(challenge)}${week.number <= length ? ` of ${length}` : ""}`,
    body,
    fields: metricFields(challenge),
    footer: [status, jobs.footer].filter(Boolean).join(" · "),
    rows: [
      metricsInPlay(challenge).map((metric) => ({ id: pressVote(week.id, metric.id), label: metric.name })),
      actions,
      firstWeek ? newcomerButtons(challenge) : [],
      [...unfold, ...jobs.buttons, ...(reminded ? [{ id: stopReminders(), label: "Stop my reminders" }] : [])],
    ],
  };
}
