import { metricsInPlay } from "../../domain/village/metrics.ts";
import { openingOf } from "../../domain/village/told.ts";
import { turnName } from "../../domain/village/turns.ts";
import { chosenEvent, describeChoice } from "../../domain/village/twists.ts";
import { awaited } from "../../domain/village/votes.ts";
import { counted, listed } from "../../domain/words.ts";
import { bold, type Text } from "../markup.ts";
import type { Button, Message, View } from "../message.ts";
import { heightOnPhone, SCREEN_HEIGHT } from "../phone.ts";
import { statLine } from "../procedure.ts";
import { storyLines } from "../story.ts";
import { nudgeButton } from "../waits.ts";
import { ballotLine, firstWeekWarnings, fullBallotLines, jobCounts, termsLine, type Voting } from "./ballots.ts";
import { clockLines } from "./clock.ts";
import { pressForecast, pressMore, pressResolve, pressVote, selectVote, stopReminders } from "./controls.ts";
import { jobChoices } from "./forms.ts";
import { liveWeek } from "./live.ts";
import { metricFields, runLines, stakeLines } from "./metrics.ts";
import { joinButton } from "./party.ts";

const MOST_BUTTONS = 7;

/** Any more are counted, since each is named beside their character. */
const NAMED_IN_FOOTER = 4;

const isReady = ({ ballots }: Voting): boolean => ballots.length > 0 && awaited(ballots).length === 0;

/** What can be done besides voting, the most wanted first. The board has those that fit, and More has them all. */
export function boardActions({ draft, clockOf }: View, voting: Voting): Button[] {
  const { challenge, week, ballots } = voting;
  return [
    {
      id: pressResolve(week.id),
      label: `Resolve ${turnName(challenge)}`,
      tone: isReady(voting) ? "primary" : undefined,
    },
    ...(clockOf("village")?.reminded ? [{ id: stopReminders(), label: "Stop my reminders" }] : []),
    ...(awaited(ballots).length > 0 ? [nudgeButton("village")] : []),
    ...(week.number === 1 ? [joinButton(challenge)] : []),
    ...(draft.settings.planner ? [{ id: pressForecast(), label: "Forecast" }] : []),
  ];
}

/** Six jobs leave room only for More, so once every vote is in they give way to a list and Resolve. */
function controls(view: View, voting: Voting): Message["rows"] {
  const { challenge, week } = voting;
  const jobs = metricsInPlay(challenge).map(({ id, name }) => ({ id: pressVote(week.id, id), label: name }));
  const actions = boardActions(view, voting);
  const more = { id: pressMore(), label: "More" };
  const room = MOST_BUTTONS - jobs.length - 1;
  if (room > 0) return [jobs, [...actions.slice(0, room), more]];
  if (!isReady(voting)) return [[...jobs, more]];
  return [
    { id: selectVote(week.id), placeholder: "Change your job", choices: jobChoices(challenge) },
    [...actions, more],
  ];
}

function status(view: View, voting: Voting): string | undefined {
  const { challenge, ballots } = voting;
  const { turn } = challenge.definition;
  if (isReady(voting)) return `Anyone in the party may resolve the ${turn}`;
  const names = awaited(ballots).map((memberId) => view.nameOf(memberId));
  if (names.length === 0) return undefined;
  const then = view.draft.settings.villageAutoResolve ? `The last vote resolves the ${turn}` : "Press a job to vote";
  return `Waiting on ${names.length > NAMED_IN_FOOTER ? counted(names.length, "player") : listed(names)} · ${then}`;
}

/** Ways to say who works on what, from the fullest down. Whatever one leaves out is under More. */
function jobLists(view: View, voting: Voting): { full: Text[]; shorter: Text[][]; counts: Text[] } {
  const { challenge, ballots } = voting;
  const terms = termsLine(view, voting);
  const nobody = ballots.length === 0 ? ["Nobody. The GM brings someone in with /village add."] : [];
  const names = [...nobody, ...ballots.map((ballot) => ballotLine(view, challenge, ballot))];
  return {
    full: [...nobody, ...fullBallotLines(view, voting), terms, ...firstWeekWarnings(voting)],
    shorter: [[...names, terms], names],
    counts: [jobCounts(voting), terms],
  };
}

/** A week that is open to votes: how it began, how the village stands, what is at stake and who works on what. */
export function boardMessage(view: View, voting: Voting): Message {
  const { draft } = view;
  const { challenge, week } = voting;
  const { name, length } = challenge.definition;
  const nextEvent = chosenEvent(draft, challenge, week.number + 1);
  const news = [...storyLines(openingOf(draft, week)), ...clockLines(view, challenge)];
  const standing = [
    statLine(metricFields(challenge)),
    ...runLines(challenge),
    ...stakeLines(draft, challenge),
    ...(nextEvent === null ? [] : [`${describeChoice(challenge, nextEvent)}.`]),
    bold("Who works on what"),
  ];
  const frame = {
    game: "village",
    title: `${name}: ${turnName(challenge)}${week.number <= length ? ` of ${length}` : ""}`,
    footer: status(view, voting),
    rows: controls(view, voting),
    live: liveWeek(week),
  };
  const above = [...news, ...(news.length > 0 ? [""] : []), ...standing];
  const fits = (body: Text[]) => heightOnPhone({ ...frame, body }) <= SCREEN_HEIGHT;
  const { full, shorter, counts } = jobLists(view, voting);
  // The news may scroll off the top to keep the names. The numbers that a vote turns on may not.
  const jobs = fits([...above, ...full]) ? full : (shorter.find((list) => fits([...standing, ...list])) ?? counts);
  return { ...frame, body: [...above, ...jobs] };
}
