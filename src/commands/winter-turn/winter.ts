import { Refusal } from "../../domain/refusal.ts";
import type { Winter } from "../../domain/rows/winter-turn.ts";
import { endWinter, requireOpen } from "../../domain/winter-turn/spring.ts";
import { beginWinter, latestWinter, NO_WINTER_YET } from "../../domain/winter-turn/winters.ts";
import {
  beginNext,
  confirmEnd,
  endingMessage,
  expiriesMessage,
  springMessage,
  statusMessage,
  turnEnding,
  turnSpring,
  turnStatus,
} from "../../views/winter-turn/winter.ts";
import { action, type Command, on } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import type { Draw } from "../framework/game.ts";
import { inPlace, post, type Reply, showPrivately } from "../framework/reply.ts";
import { goOnHandler, winterLimit } from "./deadline.ts";
import { travel, travelHandlers } from "./travel.ts";

const [BEGIN, END] = ["begin a winter", "end the winter"];

function begin(ctx: Context): Reply {
  const winter = beginWinter(ctx.draft);
  ctx.file({ summary: `Winter ${winter.number} begins` });
  const expiries = expiriesMessage(winter, ctx.draft.story);
  return { ...post(statusMessage(ctx.view, winter, 0)), followUp: expiries && { message: expiries } };
}

function end(ctx: Context, winter: Winter): Reply {
  const summary = endWinter(ctx.draft, winter);
  ctx.file({ summary: `Winter ${winter.number} ends` });
  return post(springMessage(summary, 0));
}

export const drawWinter: Draw = ({ view }, id, page) => {
  const shown = view.draft.get("winters", id);
  return shown && { message: statusMessage(view, shown, page) };
};

export const drawSpring: Draw = ({ view }, id, page) => {
  const summary = view.draft.get("procedures", id);
  return summary && { message: springMessage(summary, page) };
};

export const winter: Command = {
  name: "winter",
  description: "Open and close the winter, see who has finished, or brave the roads",
  subcommands: {
    begin: action({
      description: "Open a new round of Winter Turns. The first opens by itself",
      gmOnly: BEGIN,
      run: begin,
    }),

    status: action({
      description: "See who has finished their Winter Turn, and who is at which step",
      run(ctx) {
        const latest = latestWinter(ctx.draft);
        if (!latest) throw new Refusal(NO_WINTER_YET);
        return post(statusMessage(ctx.view, latest, 0));
      },
    }),

    travel,

    deadline: winterLimit.action,

    end: action({
      description: "Close this round of Winter Turns, and post the spring summary",
      gmOnly: END,
      run(ctx) {
        const open = requireOpen(latestWinter(ctx.draft));
        const warning = endingMessage(ctx.view, open, 0);
        return warning ? showPrivately(ctx, warning) : end(ctx, open);
      },
    }),
  },
  handlers: [
    ...travelHandlers,
    goOnHandler,

    on(beginNext, (ctx, endedId) => {
      ctx.requireGm(BEGIN);
      if (latestWinter(ctx.draft)?.id !== endedId) throw new Refusal("That winter has already been begun.");
      return begin(ctx);
    }),

    on(turnStatus, (ctx, id, page) => inPlace(statusMessage(ctx.view, ctx.draft.need("winters", id), page))),

    on(turnSpring, (ctx, id, page) => inPlace(springMessage(ctx.draft.need("procedures", id), page))),

    on(turnEnding, (ctx, id, page) => {
      ctx.requireGm(END);
      const warning = endingMessage(ctx.view, requireOpen(ctx.draft.need("winters", id)), page);
      if (!warning) throw new Refusal("Everyone has finished since then. Run /winter end again.");
      return inPlace(warning);
    }),

    on(confirmEnd, (ctx, id) => {
      ctx.requireGm(END);
      return end(ctx, ctx.draft.need("winters", id));
    }),
  ],
};
