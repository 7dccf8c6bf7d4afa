import { Refusal } from "../../domain/refusal.ts";
import { folded } from "../../domain/words.ts";
import {
  askDeletion,
  CONFIRMATION,
  clearingMessage,
  confirmDeletion,
  deletedMessage,
  deletionForm,
  deletionOffer,
  exportFirst,
} from "../../views/deletion.ts";
import { action, type Handler, on } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { inPlace, postPrivately, type Reply } from "../framework/reply.ts";
import { sweepPreviews } from "../previews.ts";
import { sendExport } from "./export.ts";
import { vacate } from "./succession.ts";

const GM_ONLY = "delete the campaign";

export const deleteCampaign = action({
  description: "Erase this campaign for good, after a chance to export it",
  gmOnly: GM_ONLY,
  run: (ctx) => postPrivately(deletionOffer(ctx.view, ctx.campaign)),
});

const whileItStands = (run: (ctx: Context) => Reply) => (ctx: Context, campaignId: string) => {
  if (campaignId !== ctx.campaign.id) {
    throw new Refusal("That campaign has already been deleted or replaced. Nothing was changed.");
  }
  ctx.requireGm(GM_ONLY);
  return run(ctx);
};

function erase(ctx: Context): Reply {
  if (folded(ctx.typed("word")) !== CONFIRMATION) {
    throw new Refusal(`Nothing was deleted. To go ahead, press the button again and type “${CONFIRMATION}”.`);
  }
  const { store, campaign, now } = ctx;
  // Once nobody plays it, it is swept away with all that it replaced, in slices that hold up no other table.
  vacate(ctx);
  return {
    ...inPlace(clearingMessage(campaign.name, false)),
    followUp: { message: deletedMessage(campaign.name, ctx.caller.name) },
    async later() {
      await sweepPreviews(store, now);
      return { message: clearingMessage(campaign.name, true) };
    },
  };
}

export const deleteHandlers: Handler[] = [
  on(exportFirst, whileItStands(sendExport)),
  on(
    askDeletion,
    whileItStands((ctx) => ({ form: deletionForm(ctx.campaign.id) })),
  ),
  on(confirmDeletion, whileItStands(erase)),
];
