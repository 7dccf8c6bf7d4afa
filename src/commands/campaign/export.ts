import { LIMITS } from "../../domain/limits.ts";
import { exportMessage } from "../../views/files/export.ts";
import { builtTask, POOLS } from "../../workers/pool.ts";
import { action } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { defer, type Shown } from "../framework/reply.ts";

const writeExport = POOLS.downloads.job<typeof import("../../workers/export.ts").default>(builtTask("export"));

/** Answers a GM, in a new private message, with an export that a restore will take. */
export function sendExport(ctx: Context): Shown {
  ctx.requireGm("export the campaign");
  const { campaign, now: exportedAt } = ctx;
  const room = { packed: Math.min(ctx.request.attachmentLimit, LIMITS.uploadBytes), unpacked: LIMITS.unpackedBytes };
  const job = { databasePath: ctx.store.db.$client.name, campaignId: campaign.id, exportedAt, room };
  return defer("private", async () => {
    const exported = await writeExport(ctx.request, job);
    return { message: exportMessage(campaign.name, exportedAt, exported) };
  });
}

export const exportCampaign = action({
  description: "Download the whole campaign as one file, privately",
  gmOnly: "export the campaign",
  run: sendExport,
});
