import { advance } from "../../domain/engine/procedure.ts";
import { Refusal } from "../../domain/refusal.ts";
import { DEADLINE_HOURS } from "../../domain/rows/campaign.ts";
import {
  currentWeek,
  latestChallenge,
  openChallenge,
  rollsUnderWay,
  votingWeek,
} from "../../domain/village/challenge.ts";
import { partyOf } from "../../domain/village/party.ts";
import { resolveWeek } from "../../domain/village/play.ts";
import { countedTurns, turnName, turnTitle } from "../../domain/village/turns.ts";
import { counted } from "../../domain/words.ts";
import { PAUSES, QUIET_WEEKS } from "../../views/village/clock.ts";
import { stopReminders } from "../../views/village/controls.ts";
import { liveWeek } from "../../views/village/live.ts";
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
    const { definition } = challenge;
    ctx.draft.change(
      hours ? `Each ${definition.turn} resolves itself after ${counted(hours, "hour")}` : "There is no deadline",
    );
    if (hours)
      ctx.draft.aside(`It pauses after ${countedTurns(definition, QUIET_WEEKS)} in a row with no move from anyone.`);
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

function expire(ctx: Context): Shown {
  const { draft } = ctx;
  const challenge = openChallenge(draft);
  const rolls = rollsUnderWay(draft, challenge);
  const week = votingWeek(draft, challenge);
  ctx.file({ summary: `Village ${turnName(challenge)} resolved at its deadline` });
  draft.aside(`The deadline for ${turnName(challenge)} has passed.`);
  if (rolls) advance(draft, rolls, "unattended");
  else if (week && partyOf(draft, challenge).length > 0) resolveWeek(draft, challenge, week, "unattended");
  else pauseClock(ctx, "village", PAUSES.noParty);
  if ((ctx.view.clockOf("village")?.quiet ?? 0) >= QUIET_WEEKS) pauseClock(ctx, "village", PAUSES.quiet);
  return showBoard(ctx);
}

export const weekDeadline: Deadline = {
  running(draft) {
    const challenge = latestChallenge(draft);
    const week = challenge?.state === "playing" && currentWeek(draft, challenge);
    if (!week || !challenge.deadlineHours) return undefined;
    return { id: week.id, hours: challenge.deadlineHours, what: `${turnTitle(challenge)}'s vote`, on: liveWeek(week) };
  },
  expire,
};
