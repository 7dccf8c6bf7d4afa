import { look } from "../../domain/engine/procedure.ts";
import { Refusal } from "../../domain/refusal.ts";
import type { Challenge } from "../../domain/rows/village.ts";
import {
  currentWeek,
  isOver,
  latestChallenge,
  latestProcedure,
  rollsUnderWay,
} from "../../domain/village/challenge.ts";
import { setupOf } from "../../domain/village/jobs.ts";
import { partyOf } from "../../domain/village/party.ts";
import type { Setup } from "../../domain/village/planning/position.ts";
import type { StartingOdds } from "../../domain/village/planning/starting-odds.ts";
import { joined } from "../../views/markup.ts";
import type { Message, Notice } from "../../views/message.ts";
import { procedureMessage } from "../../views/procedure.ts";
import { storyLines } from "../../views/story.ts";
import { boardMessage } from "../../views/village/board.ts";
import { endingMessage } from "../../views/village/ending.ts";
import { gatheringMessage } from "../../views/village/gathering.ts";
import type { Context } from "../framework/context.ts";
import { type Drawn, type Later, overtaken, publish, type Shown } from "../framework/reply.ts";
import type { Request } from "../framework/request.ts";
import { chartOf, historyOf } from "./chart.ts";
import { keepClock } from "./clock.ts";
import { startingOddsOf } from "./odds.ts";

function shownChallenge({ draft }: Context): Challenge {
  const challenge = latestChallenge(draft);
  if (!challenge) throw new Refusal("There is no village challenge here. The GM starts one with /village start.");
  return challenge;
}

function messageOf(ctx: Context, page: number, odds?: StartingOdds | string): Message {
  const challenge = shownChallenge(ctx);
  const clock = keepClock(ctx, challenge);
  if (isOver(challenge)) return endingMessage(ctx.view, challenge, page);
  const rolls = rollsUnderWay(ctx.draft, challenge);
  if (rolls) return procedureMessage(ctx.view, rolls, look(ctx.draft, rolls));
  const week = currentWeek(ctx.draft, challenge);
  return week
    ? boardMessage(ctx.view, challenge, week, clock, page)
    : gatheringMessage(ctx.view, challenge, odds, page);
}

const boardOf = (ctx: Context, page: number, odds?: StartingOdds | string): Message => ({
  ...messageOf(ctx, page, odds),
  live: { kind: "board", id: shownChallenge(ctx).id, page },
  final: isOver(shownChallenge(ctx)),
});

/** What this action told that the board does not tell itself. */
function newsOf(ctx: Context, challenge: Challenge): Notice | undefined {
  const onBoard = latestProcedure(ctx.draft, challenge)?.log ?? [];
  const news = ctx.draft.story.filter((line) => !onBoard.includes(line));
  return news.length > 0 ? { text: joined(storyLines(news)) } : undefined;
}

/** The party whose odds the board should show, if it should show any. */
function awaitingOdds({ draft }: Context): Setup | undefined {
  const challenge = latestChallenge(draft);
  if (challenge?.state !== "gathering" || challenge.bonus !== null || !draft.settings.planner) return undefined;
  const party = partyOf(draft, challenge);
  return party.length > 0 ? setupOf(draft, challenge, party) : undefined;
}

function oddsFor(request: Request, setup: Setup): Promise<StartingOdds | string> {
  return startingOddsOf(request, setup).catch((error: unknown) => {
    if (error instanceof Refusal) return `No odds just now. ${error.message}`;
    throw error;
  });
}

/** The party may change, or the challenge begin, while the odds are worked out. The board shows what holds after. */
const withOdds =
  (request: Request, setup: Setup, page: number, notice: Notice | undefined): Later =>
  async (again) => {
    const odds = await oddsFor(request, setup);
    const now = again(awaitingOdds);
    if (now && JSON.stringify(now) !== JSON.stringify(setup)) return withOdds(request, now, page, notice)(again);
    return { notice: now && notice, message: again((ctx) => boardOf(ctx, page, now && odds)) };
  };

/** The challenge as it stands, for the whole table. Odds and the closing chart follow when they are ready. */
export function showBoard(ctx: Context, page = 0): Shown {
  const challenge = shownChallenge(ctx);
  const notice = newsOf(ctx, challenge);
  const setup = awaitingOdds(ctx);
  const message = boardOf(ctx, page, setup && "Working out the odds…");
  const shown = { ...publish(ctx, message), notice };
  if (setup) return { ...shown, later: withOdds(ctx.request, setup, page, notice) };
  if (!isOver(challenge) || challenge.week === 1) return shown;
  const history = historyOf(ctx.draft, challenge);
  return {
    ...shown,
    later: async () => ({ notice, message: { ...message, file: await chartOf(ctx.request, history) } }),
  };
}

export function drawBoard(ctx: Context, challengeId: string, page: number): Drawn | undefined {
  if (challengeId && latestChallenge(ctx.draft)?.id !== challengeId) {
    const challenge = ctx.draft.need("challenges", challengeId);
    return {
      message: { ...endingMessage(ctx.view, challenge, page), live: { kind: "board", id: challengeId }, final: true },
    };
  }
  const { message, later } = showBoard(ctx, page);
  return message && { message, later };
}

/** For a command whose whole answer is the board: one that is about the odds waits for them. */
export function showWholeBoard(ctx: Context): Shown {
  const shown = showBoard(ctx);
  return shown.later && awaitingOdds(ctx) ? { ...shown, deferred: true } : shown;
}

export const turnBoardTo = (ctx: Context, page: number): Shown => ({ ...showBoard(ctx, page), where: "in-place" });

/** The answer to a control that time or an undo has left behind. */
export const outdated = (ctx: Context, why: string): Shown => overtaken(why, boardOf(ctx, 0));
