import type { Deadline } from "../../db/deadlines.ts";
import { advance } from "../../domain/engine/procedure.ts";
import { type Challenge, DEADLINE_HOURS, type Week } from "../../domain/rows/village.ts";
import { latestChallenge, openChallenge, rollsUnderWay, votingWeek } from "../../domain/village/challenge.ts";
import { partyOf } from "../../domain/village/party.ts";
import { resolveWeek } from "../../domain/village/play.ts";
import { awaited, ballotsOf } from "../../domain/village/votes.ts";
import { counted } from "../../domain/words.ts";
import { md, moment } from "../../views/markup.ts";
import { hasReminded } from "../../views/village/board.ts";
import { stopReminders } from "../../views/village/controls.ts";
import { action, type Handler, on } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { integer, required } from "../framework/options.ts";
import type { Shown } from "../framework/reply.ts";
import { showBoard } from "./board.ts";
import { keepClock, pauseClock, restartClock, resumeClock } from "./clock.ts";

export const deadline = action({
  description: "Give each week a time limit, after which it resolves itself",
  gmOnly: "set a deadline",
  options: {
    hours: required(integer("Hours for each week's votes, or 0 for no limit", { ...DEADLINE_HOURS, min: 0 })),
  },
  run(ctx, { hours }) {
    const challenge = openChallenge(ctx.draft);
    challenge.deadlineHours = hours || null;
    ctx.draft.change(hours ? `Each week resolves itself after ${counted(hours, "hour")}` : "Weeks have no deadline");
    resumeClock(ctx, challenge);
    return showBoard(ctx);
  },
});

export const deadlineHandlers: Handler[] = [
  on(stopReminders, (ctx) => {
    ctx.store.members.save({ ...ctx.member, pings: false });
    const text = "I will not ping you in this campaign again. Turn pings back on with /preferences.";
    return { where: "private", notice: { text } };
  }),
];

function remind(ctx: Context, challenge: Challenge, clock: Deadline): Shown | undefined {
  ctx.store.deadlines.save({ ...clock, wakeAt: clock.dueAt });
  const week = votingWeek(ctx.draft, challenge);
  const ping = week ? ctx.pingable(awaited(ballotsOf(ctx.draft, week, partyOf(ctx.draft, challenge)))) : [];
  if (ping.length === 0) return undefined;
  const text = md`The village needs your vote: week ${challenge.week} resolves ${moment(clock.dueAt, "R")}.`;
  return { ...showBoard(ctx), notice: { text, ping } };
}

const isIdle = ({ draft }: Context, challenge: Challenge, week: Week): boolean =>
  draft.all("votes", { weekId: week.id }).length === 0 || partyOf(draft, challenge).length === 0;

function expire(ctx: Context, challenge: Challenge): Shown {
  const { draft } = ctx;
  const rolls = rollsUnderWay(draft, challenge);
  const week = votingWeek(draft, challenge);
  ctx.file({ summary: `Village week ${challenge.week} resolved at its deadline` });
  draft.aside(`The deadline for week ${challenge.week} has passed.`);
  if (rolls) advance(draft, rolls, "unattended");
  else if (week && !isIdle(ctx, challenge, week)) resolveWeek(draft, challenge, week, "unattended");
  else pauseClock(ctx, "no-votes");
  return showBoard(ctx);
}

const challengeInPlay = ({ campaign, draft }: Context) => (campaign.active ? latestChallenge(draft) : undefined);

/**
 * What the bot does, unasked, when a campaign's reminder or deadline has come, and what it then posts. The next week's
 * time runs from now, so a long absence resolves one week and no backlog.
 */
export function wake(ctx: Context, stored: Deadline): Shown | undefined {
  const challenge = challengeInPlay(ctx);
  if (!challenge) return void ctx.store.deadlines.remove(ctx.campaign.id);
  const clock = keepClock(ctx, challenge);
  if (!clock) return undefined;
  // An undo has left the stored time to another week. The table is told of the new one.
  if (clock.weekId !== stored.weekId || clock.hours !== stored.hours) return showBoard(ctx);
  return ctx.now < clock.dueAt ? remind(ctx, challenge, clock) : expire(ctx, challenge);
}

/** A reminder that never reached the table, if it is still of use. */
export function remindAgain(ctx: Context): Shown | undefined {
  const challenge = challengeInPlay(ctx);
  const clock = challenge && keepClock(ctx, challenge);
  return clock && hasReminded(clock) && ctx.now < clock.dueAt ? remind(ctx, challenge, clock) : undefined;
}

/** A board that never reached the table. Nothing is played again, and the week's time runs from now. */
export function repost(ctx: Context): Shown | undefined {
  const challenge = challengeInPlay(ctx);
  if (!challenge) return undefined;
  if (!keepClock(ctx, challenge)?.paused) restartClock(ctx, challenge);
  return showBoard(ctx);
}
