import { Refusal } from "../domain/refusal.ts";
import { counted, listed } from "../domain/words.ts";
import { whoIs } from "../views/question.ts";
import { keyOfWho, nudge, type Wait, waitingText } from "../views/waits.ts";
import { isRested, stamp, usersFor, waitsAt, waitsOf } from "./framework/calls.ts";
import { HOUR } from "./framework/clock.ts";
import { type Handler, on } from "./framework/command.ts";
import type { Context } from "./framework/context.ts";

/** Counted for whoever is nudged, so that a table cannot take turns at it. */
const HOURS_BETWEEN = 12;

const topicOf = ({ who }: Wait): string => `nudge ${keyOfWho(who)}`;

const isCaller = (ctx: Context, { who }: Wait): boolean =>
  typeof who === "object" ? who.memberId === ctx.member.id : who === "anyone" || ctx.isGm;

export const nudgeHandler: Handler = on(nudge, (ctx, game, procedureId) => {
  const waits = procedureId ? waitsAt(ctx, ctx.draft.need("procedures", procedureId)) : waitsOf(ctx, game);
  const others = waits.filter((wait) => !isCaller(ctx, wait));
  if (others.length === 0) {
    throw new Refusal(
      `There is nobody to nudge: ${waits.length > 0 ? "the next move is yours" : "nothing is waiting"}.`,
    );
  }

  const due = others.filter(
    (wait) => usersFor(ctx, wait.who).length > 0 && isRested(ctx, topicOf(wait), HOURS_BETWEEN * HOUR),
  );
  if (due.length === 0) {
    // One answer for both causes, since whether someone has turned pings off is their own business.
    const names = listed([...new Set(others.map(({ who }) => whoIs(ctx.view, who)))]);
    const rule = `Anyone is nudged at most once in ${counted(HOURS_BETWEEN, "hour")}, and never with pings turned off.`;
    throw new Refusal(`I cannot nudge ${names} now. ${rule}`);
  }
  for (const wait of due) stamp(ctx, topicOf(wait));
  const ping = [...new Set(due.flatMap(({ who }) => usersFor(ctx, who)))];
  return { where: "public", notice: { text: `A nudge from ${ctx.caller.name}. ${waitingText(due)}`, ping } };
});
