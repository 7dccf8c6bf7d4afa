import { advance } from "../../domain/engine/procedure.ts";
import { Refusal } from "../../domain/refusal.ts";
import type { Challenge, Week } from "../../domain/rows/village.ts";
import { latestChallenge, rollsUnderWay, votingWeek } from "../../domain/village/challenge.ts";
import { jobsFor } from "../../domain/village/jobs.ts";
import { type Metric, metricIn } from "../../domain/village/metrics.ts";
import { partyOf, playedBy, requireWorkers, type Worker, workerOf } from "../../domain/village/party.ts";
import { resolveWeek } from "../../domain/village/play.ts";
import { turnName, turnTitle } from "../../domain/village/turns.ts";
import { awaited, castVote, lacksVote } from "../../domain/village/votes.ts";
import { listed } from "../../domain/words.ts";
import {
  confirmResolve,
  finishRolls,
  openVote,
  pressMore,
  pressResolve,
  pressVote,
  selectVote,
  submitVote,
  turnMore,
} from "../../views/village/controls.ts";
import { voteForm } from "../../views/village/forms.ts";
import { moreMessage } from "../../views/village/more.ts";
import { joinButton } from "../../views/village/party.ts";
import { jobsShown, resolveQuestion } from "../../views/village/resolving.ts";
import { resumeClock } from "../framework/clock.ts";
import { type Handler, on } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { type Reply, type Shown, showPrivately } from "../framework/reply.ts";
import { callRoll, outdated, showBoard, showVotes } from "./board.ts";
import { shownChallenge, votingOn } from "./drawing.ts";

interface Table {
  readonly challenge: Challenge;
  readonly week: Week;
  readonly party: readonly Worker[];
  /** The caller's characters. None only for a GM. */
  readonly own: readonly Worker[];
}

const NOT_IN_PARTY = "You have no character in the party.";

const votingIsOver = (ctx: Context): Shown =>
  outdated(ctx, `Voting on that ${shownChallenge(ctx).definition.turn} is over.`);

/** Runs `then` for the party or the GM, while the control's week is still open to votes. */
function during(ctx: Context, weekId: string, then: (table: Table) => Reply): Reply {
  const challenge = latestChallenge(ctx.draft);
  const week = challenge && votingWeek(ctx.draft, challenge);
  if (week?.id !== weekId || !challenge) return votingIsOver(ctx);
  const party = partyOf(ctx.draft, challenge);
  const own = playedBy(party, ctx.member.id);
  if (own.length === 0 && !ctx.isGm) {
    if (week.number > 1) throw new Refusal(`${NOT_IN_PARTY} Ask the GM to bring one in with /village add.`);
    return {
      where: "private",
      notice: { text: `${NOT_IN_PARTY} There is still time to join.`, buttons: [joinButton(challenge)] },
    };
  }
  return then({ challenge, week, party: requireWorkers(party), own });
}

function resolve(ctx: Context, challenge: Challenge, week: Week): Shown {
  ctx.file({ summary: `Village ${turnName(challenge)} resolved` });
  resumeClock(ctx, "village");
  resolveWeek(ctx.draft, challenge, week);
  return showBoard(ctx);
}

/** Takes a vote or a standing order. Under `village-auto-resolve`, the last that the week waited for resolves it. */
export function takeSay(ctx: Context, challenge: Challenge, say: () => void): Shown {
  const { draft } = ctx;
  const week = draft.settings.villageAutoResolve && votingWeek(draft, challenge);
  const isWaiting = () => week && awaited(votingOn(draft, challenge, week).ballots).length > 0;
  const wasWaiting = isWaiting();
  say();
  resumeClock(ctx, "village");
  if (!week || !wasWaiting || isWaiting()) return showVotes(ctx);
  ctx.save();
  ctx.draft.aside("Every vote is in.");
  return resolve(ctx, challenge, week);
}

/** A GM who plays a character votes like any player. One who does not speaks for the character's owner. */
function vote(ctx: Context, { challenge, week, own }: Table, { character }: Worker, metric: Metric): Reply {
  const forOwner = own.length === 0 || (character.playerId === null && ctx.isGm);
  if (forOwner) ctx.actFor(character);
  const memberId = forOwner ? character.playerId : ctx.member.id;
  ctx.file({ characterId: character.id, summary: `A vote for ${character.name} on ${metric.name}` });
  const cast = { weekId: week.id, characterId: character.id, memberId, metric: metric.id };
  return takeSay(ctx, challenge, () => castVote(ctx.draft, cast));
}

function voteForOwn(ctx: Context, weekId: string, metricId: string | undefined): Reply {
  return during(ctx, weekId, (table) => {
    const { challenge, week, party, own } = table;
    const [only, another] = own;
    if (only && !another) return vote(ctx, table, only, metricIn(challenge, metricId));
    return { form: voteForm(challenge, week, only ? own : party, metricId) };
  });
}

/** With votes missing it asks first, and asks again if by the answer those characters would do something else. */
function tryToResolve(ctx: Context, weekId: string, agreed?: string): Reply {
  return during(ctx, weekId, ({ challenge, week }) => {
    const voting = votingOn(ctx.draft, challenge, week);
    if (!voting.ballots.some(lacksVote)) return resolve(ctx, challenge, week);
    const waiting = awaited(voting.ballots);
    if (agreed === undefined) callRoll(ctx, challenge, "resolve");
    if (waiting.length > 0 && !ctx.isGm) {
      const names = listed(waiting.map((memberId) => ctx.nameOf(memberId)));
      throw new Refusal(
        `${turnTitle(challenge)} still waits on ${names}. Only the GM can resolve it before they vote.`,
      );
    }
    const jobs = jobsFor(ctx.draft, challenge, voting.ballots);
    if (agreed !== jobsShown(voting, jobs)) {
      const notice = agreed === undefined ? undefined : { text: "Things have changed since you were asked." };
      return { ...showPrivately(ctx, resolveQuestion(ctx.view, voting, jobs)), notice };
    }
    if (waiting.length > 0) ctx.draft.aside(`The GM resolves ${turnName(challenge)} without waiting for every vote.`);
    return resolve(ctx, challenge, week);
  });
}

function showMore(ctx: Context, page = 0): Shown {
  const challenge = shownChallenge(ctx);
  const week = votingWeek(ctx.draft, challenge);
  if (!week) return votingIsOver(ctx);
  return showPrivately(ctx, moreMessage(ctx.view, votingOn(ctx.draft, challenge, week), page));
}

export const weekHandlers: Handler[] = [
  on(pressVote, voteForOwn),

  on(selectVote, (ctx, weekId) => voteForOwn(ctx, weekId, ctx.picked()[0])),

  on(openVote, (ctx, weekId) =>
    during(ctx, weekId, ({ challenge, week, party }) => ({ form: voteForm(challenge, week, party) })),
  ),

  on(submitVote, (ctx, weekId) =>
    during(ctx, weekId, (table) => {
      const character = ctx.draft.need("characters", ctx.picked("character")[0] ?? "");
      return vote(ctx, table, workerOf(table.party, character), metricIn(table.challenge, ctx.picked("job")[0]));
    }),
  ),

  on(pressResolve, (ctx, weekId) => tryToResolve(ctx, weekId)),

  on(confirmResolve, tryToResolve),

  on(pressMore, (ctx) => showMore(ctx)),

  on(turnMore, showMore),

  on(finishRolls, (ctx, procedureId) => {
    ctx.requireGm("roll for everyone who has yet to");
    const challenge = latestChallenge(ctx.draft);
    const rolls = challenge && rollsUnderWay(ctx.draft, challenge);
    if (rolls?.id !== procedureId) return outdated(ctx, "Those checks have all been rolled.");
    ctx.draft.aside("The GM has the bot roll the remaining checks.");
    ctx.file({ summary: `${rolls.title}: the remaining checks` });
    advance(ctx.draft, rolls, "unattended");
    return showBoard(ctx);
  }),
];
