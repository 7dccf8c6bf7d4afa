import type { Draft } from "../../domain/engine/draft.ts";
import { look } from "../../domain/engine/procedure.ts";
import { sameValue } from "../../domain/engine/working-copy.ts";
import { Refusal } from "../../domain/refusal.ts";
import type { Challenge, Week } from "../../domain/rows/village.ts";
import { isOver, lastWeekPlayed, latestChallenge, rollsUnderWay } from "../../domain/village/challenge.ts";
import { setupOf } from "../../domain/village/jobs.ts";
import { partyOf } from "../../domain/village/party.ts";
import type { Setup } from "../../domain/village/planning/position.ts";
import { ballotsOf } from "../../domain/village/votes.ts";
import { procedureMessage } from "../../views/procedure.ts";
import type { Voting } from "../../views/village/ballots.ts";
import { boardMessage } from "../../views/village/board.ts";
import { endingMessage } from "../../views/village/ending.ts";
import { begunMessage, gatheringMessage } from "../../views/village/gathering.ts";
import { pastWeekMessage } from "../../views/village/past-week.ts";
import type { Context } from "../framework/context.ts";
import type { Draw } from "../framework/game.ts";
import type { Drawn, Later } from "../framework/reply.ts";
import type { Request } from "../framework/request.ts";
import { chartOf, historyOf } from "./chart.ts";
import { startingOddsOf } from "./odds.ts";

export const votingOn = (draft: Draft, challenge: Challenge, week: Week): Voting => ({
  challenge,
  week,
  ballots: ballotsOf(draft, week, partyOf(draft, challenge)),
});

/** The party whose odds the board should show, if it should show any. */
export function awaitingOdds({ draft }: Context): Setup | undefined {
  const challenge = latestChallenge(draft);
  if (challenge?.state !== "gathering" || challenge.bonus !== null || !draft.settings.planner) return undefined;
  const party = partyOf(draft, challenge);
  return party.length > 0 ? setupOf(draft, challenge, party) : undefined;
}

const withOdds =
  (request: Request, setup: Setup, challengeId: string, page: number): Later =>
  async (again) => {
    const odds = await startingOddsOf(request, setup).catch((error: unknown) => {
      if (error instanceof Refusal) return `No odds just now. ${error.message}`;
      throw error;
    });
    return again((ctx) => {
      const challenge = ctx.draft.need("challenges", challengeId);
      // The party may have changed, or the challenge begun, while the odds were worked out.
      if (!sameValue(awaitingOdds(ctx), setup)) return { message: drawGathering(ctx, challenge, page).message };
      return { message: gatheringMessage(ctx.view, challenge, odds, page) };
    });
  };

function drawGathering(ctx: Context, challenge: Challenge, page: number): Drawn {
  const { view } = ctx;
  if (challenge.procedureId) return { message: begunMessage(challenge) };
  if (isOver(challenge)) return { message: endingMessage(view, challenge, page) };
  const setup = awaitingOdds(ctx);
  return {
    message: gatheringMessage(view, challenge, setup && "Working out the odds…", page),
    later: setup && withOdds(ctx.request, setup, challenge.id, page),
  };
}

function drawEnding(ctx: Context, challenge: Challenge, page: number): Drawn {
  const message = endingMessage(ctx.view, challenge, page);
  if (challenge.week === 1) return { message };
  const history = historyOf(ctx.draft, challenge);
  return { message, later: async () => ({ message: { ...message, file: await chartOf(ctx.request, history) } }) };
}

export function drawWeek(ctx: Context, challenge: Challenge, week: Week, page = 0): Drawn {
  const { view, draft } = ctx;
  if (week.id !== lastWeekPlayed(draft, challenge)?.id) return { message: pastWeekMessage(view, challenge, week) };
  if (isOver(challenge)) return drawEnding(ctx, challenge, page);
  const rolls = rollsUnderWay(draft, challenge);
  if (rolls) return { message: procedureMessage(view, rolls, look(draft, rolls)) };
  return { message: boardMessage(view, votingOn(draft, challenge, week)) };
}

export function shownChallenge({ draft }: Context): Challenge {
  const challenge = latestChallenge(draft);
  if (!challenge) throw new Refusal("There is no village challenge here. The GM starts one with /village start.");
  return challenge;
}

/** The latest challenge as it stands. Odds and the closing chart follow when they are ready. */
export function drawBoard(ctx: Context, page = 0): Drawn {
  const { draft } = ctx.view;
  const challenge = shownChallenge(ctx);
  const week = lastWeekPlayed(draft, challenge);
  return week ? drawWeek(ctx, challenge, week, page) : drawGathering(ctx, challenge, page);
}

export const LIVE: Readonly<Record<string, Draw>> = {
  board: (ctx, _, page) => drawBoard(ctx, page),
  "village-gathering": (ctx, id, page) => drawGathering(ctx, ctx.draft.need("challenges", id), page),
  "village-week"(ctx, id, page) {
    const week = ctx.draft.need("weeks", id);
    return drawWeek(ctx, ctx.draft.need("challenges", week.challengeId), week, page);
  },
};
