import { setImmediate as breathe } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import type { Campaign } from "../../db/campaigns.ts";
import { look, sceneNames } from "../../domain/engine/procedure.ts";
import { DEFAULT_PREFERENCES } from "../../domain/rows/campaign.ts";
import type { Kind, Row } from "../../domain/rows/index.ts";
import type { Procedure } from "../../domain/rows/procedure.ts";
import { damaged } from "../../files/archive/damage.ts";
import { openSlice } from "../../files/archive/slices.ts";
import type { ExportLabel } from "../../views/files/restore.ts";
import { procedureMessage } from "../../views/procedure.ts";
import type { Context } from "../framework/context.ts";
import type { Later } from "../framework/reply.ts";
import { holdPreview, previewed } from "../previews.ts";

type Again = Parameters<Later>[0];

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

function writeSlice(ctx: Context, campaignId: string, bytes: Uint8Array): void {
  const { store } = ctx;
  const slice = openSlice(bytes);
  if (slice.of === "members") {
    const erased = store.restores.erasedIn(ctx.campaign.guildId);
    for (const member of slice.items) {
      const identity = erased.has(member.id) ? { userId: null, name: null } : {};
      store.members.save({ ...DEFAULT_PREFERENCES, ...member, ...identity, campaignId, seenAsGm: false });
    }
  } else if (slice.of === "journal") {
    for (const entry of slice.items)
      store.journal.append({ ...entry, campaignId, state: "sealed", kind: "action", reads: null, changes: [] });
  } else {
    for (const row of slice.items) writeRow(ctx, campaignId, slice.of, row);
  }
}

/** Shows an open procedure as play would, so that one which could never go on is found now. */
function requirePlayable(ctx: Context, procedure: Procedure): void {
  const known = sceneNames();
  const unknown = procedure.queue.find(({ scene }) => !known.includes(scene));
  const title = `"${procedure.title.slice(0, 100)}"`;
  if (unknown) throw damaged(`${title} waits on a scene that I do not know, "${unknown.scene.slice(0, 100)}"`);
  try {
    procedureMessage(ctx.view, procedure, look(ctx.draft, procedure));
  } catch (error) {
    throw error instanceof Sqlite.SqliteError ? error : damaged(`${title} cannot be played on`);
  }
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

  try {
    for (const slice of slices) await step((ctx) => writeSlice(ctx, staged.id, slice));
    const open = await step((ctx) => ctx.within(staged).draft.all("procedures", { open: true }));
    for (const procedure of open) await step((ctx) => requirePlayable(ctx.within(staged), procedure));
    return staged;
  } catch (error) {
    again((ctx) => ctx.store.previews.drop(staged.id));
    throw error;
  }
}
