import type { Campaign } from "../../db/campaigns.ts";
import type { JournalEntry } from "../../db/journal.ts";
import type { Store } from "../../db/store.ts";
import { LIMITS } from "../../domain/limits.ts";
import { Refusal } from "../../domain/refusal.ts";
import type { Line } from "../../domain/rows/procedure.ts";
import { restoredMessage } from "../../views/files/restore.ts";
import type { Message } from "../../views/message.ts";
import { undoneMessage } from "../../views/undo.ts";
import type { Context } from "../framework/context.ts";
import { post, type Shown } from "../framework/reply.ts";

const day = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });

/** Brings each member's name and preferences, or their erasure, into another campaign. Gives their ids there. */
function carryMembers({ store, campaign, runtime }: Context, campaignId: string): Map<string, string> {
  const ids = new Map<string, string>();
  for (const member of store.members.all(campaign.id)) {
    const twin = member.userId ? store.members.ofUser(campaignId, member.userId) : undefined;
    const isTaken = member.userId && store.members.get(campaignId, member.id);
    const id = twin?.id ?? (isTaken ? runtime.newId() : member.id);
    store.members.save({ ...member, campaignId, id });
    ids.set(member.id, id);
  }
  return ids;
}

/** Has the channel play `next` from now on. */
function handOver(ctx: Context, next: Campaign) {
  const { store, campaign } = ctx;
  store.members.save(ctx.member);
  const memberIds = carryMembers(ctx, next.id);
  store.restores.save({ ...campaign, active: false });
  const active = { ...next, active: true, channelId: campaign.channelId };
  store.restores.save(active);
  return { successor: ctx.within(active), memberIds };
}

/** Lets go of all but the last few campaigns that were replaced, each of which is a whole copy. */
function forgetOldest(store: Store, campaign: Campaign | undefined, kept: number): void {
  if (!campaign?.replaces) return;
  if (kept === 0) store.restores.save({ ...campaign, replaces: null });
  else forgetOldest(store, store.restores.campaign(campaign.replaces), kept - 1);
}

/** Puts a staged campaign in the place of the caller's, under the same GMs. */
export function switchTo(ctx: Context, stagedId: string, exportedAt: number): Message {
  const { store } = ctx;
  const staged = store.restores.campaign(stagedId);
  if (!staged) throw new Error("A restore's preview has outlived its campaign");
  const { successor, memberIds } = handOver(ctx, { ...staged, replaces: ctx.campaign.id });
  forgetOldest(store, successor.campaign, LIMITS.replacedCampaigns);
  for (const gm of ctx.draft.all("gms")) {
    const after = { ...gm, memberId: gm.memberId && memberIds.get(gm.memberId) };
    store.rows.save(stagedId, [{ kind: "gms", id: gm.id, before: null, after }]);
  }

  const text = `${staged.name} goes back to how it stood when it was exported, on ${day.format(exportedAt)}.`;
  const story: Line[] = [{ kind: "aside", text }];
  store.journal.append({
    campaignId: stagedId,
    at: ctx.now,
    memberId: successor.member.id,
    game: "campaign",
    year: successor.year,
    characterId: null,
    summary: "Restored from an export",
    secret: false,
    state: "standing",
    story,
    rolled: [],
    kind: "restore",
    reads: null,
    changes: [],
  });
  return restoredMessage(staged.name, successor.draft, story);
}

/** Undoes a restore. The campaign that it wrote is left to be swept away. */
export function switchBack(ctx: Context, entry: JournalEntry): Shown {
  const { store, campaign } = ctx;
  const replaced = campaign.replaces && store.restores.campaign(campaign.replaces);
  if (!replaced) {
    throw new Refusal(
      `Only the last ${LIMITS.replacedCampaigns} restores can be undone. Restore an older export instead.`,
    );
  }
  const { successor } = handOver(ctx, replaced);
  store.restores.save({ ...campaign, active: false, replaces: null });
  successor.draft.aside(`Undone: ${entry.summary}`);
  successor.file({ summary: `Undone: ${entry.summary}` });
  successor.save("sealed");
  return post(undoneMessage(entry));
}
