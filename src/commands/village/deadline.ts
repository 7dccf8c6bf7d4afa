import { advance } from "../../domain/engine/procedure.ts";
import { Refusal } from "../../domain/refusal.ts";
import { type Challenge, DEADLINE_HOURS, type Week } from "../../domain/rows/village.ts";
import {
  currentWeek,
  latestChallenge,
  openChallenge,
  rollsUnderWay,
  votingWeek,
} from "../../domain/village/challenge.ts";
import { partyOf } from "../../domain/village/party.ts";
import { resolveWeek } from "../../domain/village/play.ts";
import { counted } from "../../domain/words.ts";
import { stopReminders } from "../../views/village/controls.ts";
import { pauseClock, resumeClock } from "../framework/clock.ts";
import { action, type Handler, on } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import type { Deadline } from "../framework/game.ts";
import { integer, required } from "../framework/options.ts";
import type { Shown } from "../framework/reply.ts";
import { showBoard } from "./board.ts";

export const deadline = action({
  description: "Give each week a time limit, after which it resolves itself",
  gmOnly: "set a deadline",
  options: {
    hours: required(integer("Hours for each week's votes, or 0 for no limit", { ...DEADLINE_HOURS, min: 0 })),
  },
  run(ctx, { hours }) {
    const challenge = openChallenge(ctx.draft);
    if (hours && ctx.request.cannotPost) throw new Refusal(ctx.request.cannotPost);
    challenge.deadlineHours = hours || null;
    ctx.draft.change(hours ? `Each week resolves itself after ${counted(hours, "hour")}` : "Weeks have no deadline");
    resumeClock(ctx, "village");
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

const isIdle = ({ draft }: Context, challenge: Challenge, week: Week): boolean =>
  draft.all("votes", { weekId: week.id }).length === 0 || partyOf(draft, challenge).length === 0;

function expire(ctx: Context): Shown {
  const { draft } = ctx;
  const challenge = openChallenge(draft);
  const rolls = rollsUnderWay(draft, challenge);
  const week = votingWeek(draft, challenge);
  ctx.file({ summary: `Village week ${challenge.week} resolved at its deadline` });
  draft.aside(`The deadline for week ${challenge.week} has passed.`);
  if (rolls) advance(draft, rolls, "unattended");
  else if (week && !isIdle(ctx, challenge, week)) resolveWeek(draft, challenge, week, "unattended");
  else pauseClock(ctx, "village", "no-votes");
  return showBoard(ctx);
}

export const weekDeadline: Deadline = {
  running(draft) {
    const challenge = latestChallenge(draft);
    const week = challenge?.state === "playing" && currentWeek(draft, challenge);
    if (!week || !challenge.deadlineHours) return undefined;
    const on = { kind: "board", id: challenge.id };
    return { id: week.id, hours: challenge.deadlineHours, what: `Week ${week.number}'s vote`, on };
  },
  expire,
};
