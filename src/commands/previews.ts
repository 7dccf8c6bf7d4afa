import { setImmediate as breathe } from "node:timers/promises";
import type { Preview } from "../db/previews.ts";
import type { Store } from "../db/store.ts";
import { Refusal } from "../domain/refusal.ts";
import { cancelPreview, closedPreview, PREVIEW_MINUTES } from "../views/files/preview.ts";
import { on } from "./framework/command.ts";
import type { Context } from "./framework/context.ts";
import { inPlace } from "./framework/reply.ts";

type Kind = Preview["kind"];

/** Keeps an upload until it is confirmed, and gives its id. Previews are private, so only the uploader has its buttons. */
export function holdPreview(ctx: Context, kind: Kind, contents: unknown): string {
  const id = ctx.runtime.newId();
  ctx.store.previews.dropExpired(ctx.now);
  ctx.store.previews.add({
    id,
    campaignId: ctx.campaign.id,
    kind,
    contents,
    expiresAt: ctx.now + PREVIEW_MINUTES * 60_000,
  });
  return id;
}

export function previewed(ctx: Context, kind: Kind, id: string): unknown {
  const preview = ctx.store.previews.live({ id, kind, campaignId: ctx.campaign.id, now: ctx.now });
  if (preview) return preview.contents;
  throw new Refusal(
    "That preview has been answered or has expired, so nothing was changed. For another, upload the file again.",
  );
}

/** Gives a preview's contents once. */
export function takePreview(ctx: Context, kind: Kind, id: string): unknown {
  const contents = previewed(ctx, kind, id);
  ctx.store.previews.drop(id);
  return contents;
}

/** Deletes expired previews, and the campaigns that restores and deletions have left behind, a slice at a time. */
export async function sweepPreviews(store: Store, now: number): Promise<void> {
  store.previews.dropExpired(now);
  for (let id = store.restores.abandoned(); id; id = store.restores.abandoned()) {
    store.restores.deleteSlice(id);
    store.scrub.owe();
    await breathe();
  }
}

export const cancelHandler = on(cancelPreview, (ctx, kind, id) => {
  takePreview(ctx, kind as Kind, id);
  return inPlace(closedPreview("Cancelled. Nothing was changed."));
});
