import * as z from "zod";
import { Refusal } from "../../domain/refusal.ts";
import { closedPreview } from "../../views/files/preview.ts";
import { confirmRestore, confirmReturn, type Place, restorePreview } from "../../views/files/restore.ts";
import { builtTask, POOLS } from "../../workers/pool.ts";
import { action, type Handler, on } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { namedGms } from "../framework/gm.ts";
import { required, upload } from "../framework/options.ts";
import { defer, inPlace, type Reply } from "../framework/reply.ts";
import { cancelHandler, takePreview } from "../previews.ts";
import { requireRoomForCampaign } from "./new.ts";
import { stage } from "./staging.ts";
import { vacancyAt } from "./succession.ts";
import { switchTo } from "./switch.ts";

const GM_ONLY = "restore a campaign";

const readExport = POOLS.restores.job<typeof import("../../workers/read-export.ts").default>(builtTask("read-export"));

/**
 * Where the caller may restore a campaign. A vacancy is for its own GMs to fill, or for those of the campaign that has
 * had its channel since. Only those may replace that campaign.
 */
function placesFor(ctx: Context): { vacancy?: Context; played?: Context } {
  const left = vacancyAt(ctx);
  const vacancy = left && ctx.within(left);
  if (!vacancy?.isGm) ctx.requireGm(GM_ONLY);
  return { vacancy, played: ctx.isGm ? ctx : undefined };
}

const placeOf = (ctx: Context): Place => ({ ...ctx.campaign, view: ctx.view, gms: namedGms(ctx) });

export const restore = action({
  description: "Bring a campaign back from an export, after a preview (GM)",
  options: { file: required(upload("A file from /campaign export, zipped or not")) },
  run(ctx, { file }) {
    placesFor(ctx);
    return defer("private", async (again) => {
      const { label, slices } = await readExport(ctx.request, file);
      const staged = await stage(again, label, slices);
      return again((ctx) => {
        const { vacancy, played } = placesFor(ctx);
        const places = { vacancy: vacancy && placeOf(vacancy), played: played && placeOf(played) };
        return { message: restorePreview(staged.id, label, ctx.within(staged).draft, places) };
      });
    });
  },
});

function confirm(ctx: Context, id: string, place: Context): Reply {
  const exportedAt = z.number().parse(takePreview(ctx, "restore", id));
  return { ...inPlace(closedPreview("Restored")), followUp: { message: switchTo(place, id, exportedAt) } };
}

export const restoreHandlers: Handler[] = [
  cancelHandler,

  on(confirmRestore, (ctx, id) => {
    ctx.requireGm(GM_ONLY);
    return confirm(ctx, id, ctx);
  }),

  on(confirmReturn, (ctx, id) => {
    const { vacancy } = placesFor(ctx);
    if (!vacancy) throw new Refusal(`${ctx.campaign.name} is played here now, so nothing was changed.`);
    requireRoomForCampaign(ctx);
    return confirm(ctx, id, vacancy);
  }),
];
