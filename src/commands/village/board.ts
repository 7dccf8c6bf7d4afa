import type { Challenge } from "../../domain/rows/village.ts";
import { isOver, latestProcedure, weekNumbered } from "../../domain/village/challenge.ts";
import { everyoneIn } from "../../domain/village/party.ts";
import { joined } from "../../views/markup.ts";
import type { Notice } from "../../views/message.ts";
import { storyLines } from "../../views/story.ts";
import type { Context } from "../framework/context.ts";
import { inPlace, overtaken, post, publish, type Shown } from "../framework/reply.ts";
import { awaitingOdds, drawBoard, drawWeek, shownChallenge } from "./drawing.ts";

/** What this action told that the board does not tell itself. */
function newsOf({ draft }: Context, challenge: Challenge): Notice | undefined {
  const onBoard = latestProcedure(draft, challenge)?.log ?? [];
  const news = draft.story.filter((line) => !onBoard.includes(line));
  return news.length > 0 ? { text: joined(storyLines(news)) } : undefined;
}

const hasOpenedWeek = ({ draft }: Context): boolean =>
  draft.changes().some(({ kind, before }) => kind === "weeks" && !before);

/** Has the bot find out which of the party have left the server. The board is redrawn if any has. */
export function callRoll(ctx: Context, challenge: Challenge, occasion: string): void {
  const players = everyoneIn(ctx.view.draft, challenge).flatMap(({ character }) => character.playerId ?? []);
  const users = players.flatMap((memberId) => ctx.memberById(memberId)?.userId ?? []);
  ctx.runtime.checkAttendance(ctx.request.guildId, users, `${occasion} ${challenge.id} ${challenge.week}`);
}

/**
 * The challenge as it stands, for the whole table. A week that has just begun is a new post, which leaves the dice of
 * the last above it. So is an ending, which holds those dice itself.
 */
export function showBoard(ctx: Context): Shown {
  const { message, later } = drawBoard(ctx);
  const challenge = shownChallenge(ctx);
  const notice = newsOf(ctx, challenge);
  if (!hasOpenedWeek(ctx)) return { ...publish(ctx, message), notice, later };
  const past = !isOver(challenge) && weekNumbered(ctx.draft, challenge, challenge.week - 1);
  if (!past) return { ...post(message), notice, later };
  callRoll(ctx, challenge, "new week");
  return { ...publish(ctx, drawWeek(ctx, challenge, past).message), notice, followUp: { message } };
}

/** For a command whose whole answer is the board: one that is about the odds waits for them. */
export function showWholeBoard(ctx: Context): Shown {
  const shown = showBoard(ctx);
  const { later, notice } = shown;
  if (!later || !awaitingOdds(ctx)) return shown;
  return { ...shown, deferred: true, later: async (again) => ({ ...(await later(again)), notice }) };
}

export function askForBoard(ctx: Context): Shown {
  const challenge = shownChallenge(ctx);
  if (challenge.state === "playing") callRoll(ctx, challenge, "look");
  return showWholeBoard(ctx);
}

/** After a vote or an order. One made under More is answered there, and the table's board is redrawn where it is. */
export function showVotes(ctx: Context): Shown {
  const shown = showBoard(ctx);
  return ctx.request.from === "private" ? { ...shown, where: "in-place" } : shown;
}

export function turnBoardTo(ctx: Context, page: number): Shown {
  const { message, later } = drawBoard(ctx, page);
  return { ...inPlace(message), later };
}

/** The answer to a control that time or an undo has left behind. */
export const outdated = (ctx: Context, why: string): Shown => overtaken(why, drawBoard(ctx).message);
