import { look } from "../../domain/engine/procedure.ts";
import { Refusal } from "../../domain/refusal.ts";
import type { Procedure, Step } from "../../domain/rows/procedure.ts";
import { harvest, settle, winterDebt } from "../../domain/steading/dues.ts";
import { steadingSheet } from "../../domain/steading/steading.ts";
import { latestSeason, unfinishedSeason } from "../../domain/steading/under-way.ts";
import { procedureMessage } from "../../views/procedure.ts";
import { goToSeason, type Place, reap, settleDebt } from "../../views/steading/controls.ts";
import { sheetMessage } from "../../views/steading/sheet.ts";
import { type Handler, on } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { overtaken, type Reply, refuse, type Shown } from "../framework/reply.ts";
import { present } from "../procedures.ts";

function show(ctx: Context, procedure: Procedure, place: Place): Shown {
  const shown = present(ctx, procedure);
  return place === "season" ? shown : { ...shown, where: "public" };
}

const stale = (ctx: Context, why: string): Shown => overtaken(why, sheetMessage(ctx.view));

function play(ctx: Context, due: Step, place: Place, summary: string): Reply {
  const open = unfinishedSeason(ctx.draft);
  if (open) return refuse("This has to be settled first.", procedureMessage(ctx.view, open, look(ctx.draft, open)));
  ctx.file({ summary });
  return show(ctx, settle(ctx.draft, due), place);
}

export const dueHandlers: Handler[] = [
  on(reap, (ctx, turnId, place) => {
    const steading = steadingSheet(ctx.draft);
    if (steading.harvestOf === null) return stale(ctx, "That harvest is already in.");
    if (steading.turnId !== turnId) return stale(ctx, "That button is from an earlier autumn.");
    return play(ctx, harvest({ reaperId: ctx.member.id }), place, "The harvest");
  }),

  on(settleDebt, (ctx, turnId, place, amount, how) => {
    const steading = steadingSheet(ctx.draft);
    const { owed, surplus } = steading;
    if (steading.turnId !== turnId || owed === 0) return stale(ctx, "That debt is already settled.");
    const short = owed > surplus;
    // Paying must never turn into a shortage, nor pay more than the button said.
    if (owed !== amount || short !== (how === "short")) {
      return stale(ctx, `The steading now owes ${owed} Surplus and has ${surplus}.`);
    }
    if (short && latestSeason(ctx.draft)?.memberId !== ctx.member.id && !ctx.isGm) {
      throw new Refusal("Only winter's roller or the GM can give up on the debt and take the shortage.");
    }
    return play(ctx, winterDebt(), place, short ? "Winter's debt goes unpaid" : "Winter's debt is paid");
  }),

  on(goToSeason, (ctx) => {
    const open = unfinishedSeason(ctx.draft);
    return open ? show(ctx, open, "elsewhere") : stale(ctx, "That choice was already made.");
  }),
];
