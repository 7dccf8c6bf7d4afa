import { Refusal } from "../../domain/refusal.ts";
import { SEASONS, type Season } from "../../domain/rows/steading.ts";
import { arrivalOf, dateOf, repeats, skippedBy } from "../../domain/steading/calendar.ts";
import { ROLLERS } from "../../domain/steading/results.ts";
import { steadingSheet } from "../../domain/steading/steading.ts";
import { type Call, callFor, recall, stillPlaying, type Terms, turnSeason } from "../../domain/steading/turning.ts";
import { seasonInWaiting } from "../../domain/steading/under-way.ts";
import { confirmSeason } from "../../views/steading/controls.ts";
import { calendarStamp, confirmSeasonMessage } from "../../views/steading/season.ts";
import { action, type Command, on } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { user } from "../framework/options.ts";
import { postPrivately, type Reply } from "../framework/reply.ts";
import { present } from "../procedures.ts";
import { adjustmentOptions } from "./adjustment.ts";
import { seasonLimit } from "./deadline.ts";
import { dueHandlers } from "./dues.ts";
import { friendHandlers } from "./friends.ts";

const GM_ONLY = "turn the season";

function turn(ctx: Context, call: Call): Reply {
  ctx.file({ summary: `The season turns: ${dateOf(arrivalOf(steadingSheet(ctx.draft), call.season))}` });
  return present(ctx, turnSeason(ctx.draft, call));
}

function callSeason(ctx: Context, season: Season, terms: Terms): Reply {
  const { draft } = ctx;
  const playing = stillPlaying(draft, season);
  if (playing) {
    ctx.file({ summary: `${playing.title}: the GM sets up the roll` });
    if (Object.keys(terms).length > 0 && !recall(draft, playing, terms)) {
      throw new Refusal(`The roll for ${season} has been claimed. To change it, /undo back to before that.`);
    }
    return present(ctx, playing);
  }

  const call = callFor(draft, season, terms);
  const steading = steadingSheet(draft);
  const inOrder = !repeats(steading, season) && skippedBy(steading, season).length === 0;
  if (inOrder || seasonInWaiting(draft) === season) return turn(ctx, call);
  // The button names the roller, who may be new to the campaign, and this action saves nothing else.
  const roller = call.rollerId && ctx.memberById(call.rollerId);
  if (roller) ctx.store.members.save(roller);
  return postPrivately(confirmSeasonMessage(steading, call));
}

const turnTo = (season: Season) =>
  action({
    description: `Bring ${season} to the steading, and roll Seasons Change`,
    gmOnly: GM_ONLY,
    options: {
      roller: user(`Who rolls, as the ${ROLLERS[season]} (whoever presses Roll, if left out)`),
      ...adjustmentOptions,
    },
    run: (ctx, { roller, with: edge, modifier }) =>
      callSeason(ctx, season, {
        ...(roller && { rollerId: ctx.memberFor(roller).id }),
        ...(edge && { edge }),
        ...(modifier !== undefined && { modifier }),
      }),
  });

export const season: Command = {
  name: "season",
  description: "Seasons Change: turn the steading's season",
  subcommands: { ...Object.fromEntries(SEASONS.map((each) => [each, turnTo(each)])), deadline: seasonLimit.action },
  handlers: [
    on(confirmSeason, (ctx, stamp, season, rollerId, edge, modifier) => {
      ctx.requireGm(GM_ONLY);
      if (stamp !== calendarStamp(steadingSheet(ctx.draft))) {
        throw new Refusal("The season has changed since this was asked, so nothing was done. See /steading view.");
      }
      return turn(ctx, { season, rollerId: rollerId || null, edge: edge || null, modifier });
    }),
    ...dueHandlers,
    ...friendHandlers,
  ],
};
