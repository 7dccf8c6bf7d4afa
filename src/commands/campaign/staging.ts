import { setImmediate as breathe } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import type { Campaign } from "../../db/campaigns.ts";
import { NEWCOMER } from "../../db/members.ts";
import { type AllRows, KINDS, type Kind, type Row } from "../../domain/rows/index.ts";
import { damaged } from "../../files/archive/damage.ts";
import { openSlice, type Slice } from "../../files/archive/slices.ts";
import type { ExportLabel } from "../../views/files/restore.ts";
import type { Context } from "../framework/context.ts";
import type { Again } from "../framework/reply.ts";
import { requireStorage } from "../framework/storage.ts";
import { holdPreview, previewed, sweepPreviews } from "../previews.ts";
import { inspect } from "./inspection.ts";

function writeRow({ store, runtime }: Context, campaignId: string, kind: Kind, row: Row): void {
  // With new tokens, no button from before the export can answer for the restored campaign.
  const after = kind === "procedures" ? { ...row, token: runtime.newId() } : row;
  try {
    store.rows.save(campaignId, [{ kind, id: row.id, before: null, after }]);
  } catch (error) {
    if (!(error instanceof Sqlite.SqliteError && error.code.startsWith("SQLITE_CONSTRAINT"))) throw error;
    throw damaged(
      `${kind} ${row.id} ${error.code.endsWith("FOREIGNKEY") ? "refers to a row that is missing" : "is in it twice"}`,
    );
  }
}

function writeSlice(ctx: Context, { id: campaignId, guildId }: Campaign, exportedAt: number, slice: Slice): void {
  const { store } = ctx;
  if (slice.of === "members") {
    const erased = store.restores.erasedIn(guildId);
    for (const member of slice.items) {
      const { id, userId } = member;
      const isErased = erased.has(id) || (userId !== null && store.users.erasedSince(guildId, userId, exportedAt));
      store.members.save({ ...NEWCOMER, ...member, ...(isErased && { userId: null, name: null }), campaignId });
    }
  } else if (slice.of === "journal") {
    for (const entry of slice.items)
      store.journal.append({ ...entry, campaignId, state: "sealed", kind: "action", reads: null, changes: [] });
  } else {
    for (const row of slice.items) writeRow(ctx, campaignId, slice.of, row);
  }
}

/** Every restore that waits counts against the server, less the campaign that this one may replace. */
function requireRoom({ store, campaign }: Context): void {
  const waiting = store.restores.staged(campaign.guildId).reduce((bytes, id) => bytes + store.sizes.of(id), 0);
  requireStorage(store, campaign.guildId, waiting - store.sizes.of(campaign.id));
}

/** Writes an export as a campaign that nobody plays yet, in short transactions that let other actions through. */
export async function stage(again: Again, label: ExportLabel, slices: readonly Uint8Array[]): Promise<Campaign> {
  const staged = again((ctx) => {
    ctx.store.previews.dropRestores(ctx.campaign.id);
    const id = holdPreview(ctx, "restore", label.exportedAt);
    const campaign = { ...ctx.campaign, id, name: label.name, active: false, replaces: null };
    ctx.store.restores.save(campaign);
    return campaign;
  });

  async function step<T>(work: (ctx: Context) => T): Promise<T> {
    await breathe();
    return again((ctx) => {
      // Once its preview has gone, the campaign may be swept away at any moment.
      previewed(ctx, "restore", staged.id);
      return work(ctx);
    });
  }

  const { store, now } = again(({ runtime }) => runtime);
  try {
    await sweepPreviews(store, now());
    const rows = Object.fromEntries(KINDS.map((kind) => [kind, [] as Row[]]));
    for (const slice of slices.values().map(openSlice)) {
      await step((ctx) => {
        writeSlice(ctx, staged, label.exportedAt, slice);
        // The journal counts its own.
        if (slice.of !== "journal") ctx.store.sizes.add(staged.id, slice.bytes);
        requireRoom(ctx);
      });
      rows[slice.of]?.push(...(slice.items as Row[]));
    }
    await inspect(rows as unknown as AllRows, (work) => step((ctx) => work(ctx.within(staged))));
    return staged;
  } catch (error) {
    store.previews.drop(staged.id);
    await sweepPreviews(store, now());
    throw error;
  }
}
