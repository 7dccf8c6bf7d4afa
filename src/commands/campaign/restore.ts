import * as z from "zod";
import { closedPreview } from "../../views/files/preview.ts";
import { confirmRestore, restorePreview } from "../../views/files/restore.ts";
import { builtTask, POOLS } from "../../workers/pool.ts";
import { action, type Handler, on } from "../framework/command.ts";
import { required, upload } from "../framework/options.ts";
import { defer, inPlace } from "../framework/reply.ts";
import { cancelHandler, sweepPreviews, takePreview } from "../previews.ts";
import { stage } from "./staging.ts";
import { switchTo } from "./switch.ts";

const DEED = "restore a campaign";

const readExport = POOLS.restores.job<typeof import("../../workers/read-export.ts").default>(builtTask("read-export"));

export const restore = action({
  description: "Replace this campaign with one from an export, after a preview",
  options: { file: required(upload("A file from /campaign export, zipped or not")) },
  gmOnly: DEED,
  run: ({ runtime, request }, { file }) =>
    defer("private", async (again) => {
      const { label, slices } = await readExport(request, file);
      try {
        const staged = await stage(again, label, slices);
        return again((ctx) => ({
          message: restorePreview(staged.id, label, ctx.within(staged).draft, ctx.draft),
        }));
      } finally {
        await sweepPreviews(runtime.store, runtime.now());
      }
    }),
});

export const restoreHandlers: Handler[] = [
  cancelHandler,
  on(confirmRestore, (ctx, id) => {
    ctx.requireGm(DEED);
    const exportedAt = z.number().parse(takePreview(ctx, "restore", id));
    return { ...inPlace(closedPreview("Restored")), followUp: { message: switchTo(ctx, id, exportedAt) } };
  }),
];
