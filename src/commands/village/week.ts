import { advance } from "../../domain/engine/procedure.ts";
import { Refusal } from "../../domain/refusal.ts";
import type { Challenge, Week } from "../../domain/rows/village.ts";
import { latestChallenge, rollsUnderWay, votingWeek } from "../../domain/village/challenge.ts";
import { type Metric, metricIn } from "../../domain/village/metrics.ts";
import { partyOf, playedBy, requireWorkers, type Worker, workerOf } from "../../domain/village/party.ts";
import { resolveWeek } from "../../domain/village/play.ts";
import { turnName, turnTitle } from "../../domain/village/turns.ts";
import { awaited, ballotsOf, castVote } from "../../domain/village/votes.ts";
import { listed } from "../../domain/words.ts";
import { finishRolls, openVote, pressResolve, pressVote, submitVote } from "../../views/village/controls.ts";
import { voteForm } from "../../views/village/forms.ts";
import { type Handler, on } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import type { Reply } from "../framework/reply.ts";
import { present } from "../procedures.ts";
import { outdated, showBoard } from "./board.ts";
import { resumeClock } from "./clock.ts";

interface Table {
  readonly challenge: Challenge;
  readonly week: Week;
  readonly party: readonly Worker[];
  /** The caller's characters. None only for a GM. */
  readonly own: readonly Worker[];
}

/** Runs `then` for the party or the GM, while the control's week is still open to votes. */
function during(ctx: Context, weekId: string, then: (table: Table) => Reply): Reply {
  const challenge = latestChallenge(ctx.draft);
  const week = challenge && votingWeek(ctx.draft, challenge);
  if (week?.id !== weekId || !challenge) return outdated(ctx, "Voting on that week is over.");
  const party = partyOf(ctx.draft, challenge);
  const own = playedBy(party, ctx.member.id);
  if (own.length === 0 && !ctx.isGm) {
    const join = week.number === 1 ? "Press Join, or ask" : "Ask";
    throw new Refusal(`You have no character in the party. ${join} the GM to bring one in with /village add.`);
  }
  return then({ challenge, week, party: requireWorkers(party), own });
}

/** A GM who plays a character votes like any player. One who does not speaks for the character's owner. */
function vote(ctx: Context, { challenge, week, own }: Table, { character }: Worker, metric: Metric): Reply {
  const forOwner = own.length === 0 || (character.playerId === null && ctx.isGm);
  if (forOwner) ctx.actFor(character);
  const memberId = forOwner ? character.playerId : ctx.member.id;
  ctx.file({ characterId: character.id, summary: `A vote for ${character.name} on ${metric.name}` });
  castVote(ctx.draft, { weekId: week.id, characterId: character.id, memberId, metric: metric.id });
  resumeClock(ctx, challenge);
  return showBoard(ctx);
}

export const weekHandlers: Handler[] = [
  on(pressVote, (ctx, weekId, metric) =>
    during(ctx, weekId, (table) => {
      const { challenge, week, party, own } = table;
      const [only, another] = own;
      if (only && !another) return vote(ctx, table, only, metricIn(challenge, metric));
      return { form: voteForm(challenge, week, only ? own : party, metric) };
    }),
  ),

  on(openVote, (ctx, weekId) =>
    during(ctx, weekId, ({ challenge, week, party }) => ({ form: voteForm(challenge, week, party) })),
  ),

  on(submitVote, (ctx, weekId) =>
    during(ctx, weekId, (table) => {
      const character = ctx.draft.need("characters", ctx.picked("character")[0] ?? "");
      return vote(ctx, table, workerOf(table.party, character), metricIn(table.challenge, ctx.picked("job")[0]));
    }),
  ),

  on(pressResolve, (ctx, weekId) =>
    during(ctx, weekId, ({ challenge, week, party }) => {
      const waiting = awaited(ballotsOf(ctx.draft, week, party));
      if (waiting.length > 0 && !ctx.isGm) {
        const names = listed(waiting.map((memberId) => ctx.nameOf(memberId)));
        throw new Refusal(
          `${turnTitle(challenge)} still waits on ${names}. Only the GM can resolve it before they vote.`,
        );
      }
      if (waiting.length > 0) ctx.draft.aside(`The GM resolves ${turnName(challenge)} without waiting for every vote.`);
      ctx.file({ summary: `Village ${turnName(challenge)} resolved` });
      resumeClock(ctx, challenge);
      return present(ctx, resolveWeek(ctx.draft, challenge, week));
    }),
  ),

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
