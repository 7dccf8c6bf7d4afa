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
import { requireStorage } from "../framework/storage.ts";
import { bequeath, carryMembers } from "./succession.ts";

const day = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });

/** Each copy kept for undo is a whole campaign. The one that `latest` replaced stays, and others while they are small. */
function forgetOlderCopies({ restores, sizes }: Store, latest: Campaign): void {
  const others = restores.ofGuild(latest.guildId).filter(({ id, active }) => active && id !== latest.id);
  let bytes = 0;
  for (const played of [latest, ...others]) {
    let holder: Campaign | undefined = played;
    for (let depth = 1; holder?.replaces; depth++) {
      const size = holder === latest ? 0 : sizes.of(holder.replaces);
      if (depth > LIMITS.replacedCampaigns || bytes + size > LIMITS.olderCopyBytes) {
        restores.save({ ...holder, replaces: null });
        break;
      }
      bytes += size;
      holder = restores.campaign(holder.replaces);
    }
  }
}

/** Has the place of `ctx.campaign`, which may be a vacancy, play a staged campaign from now on. */
export function switchTo(ctx: Context, stagedId: string, exportedAt: number): Message {
  const { store, campaign } = ctx;
  const staged = store.restores.campaign(stagedId);
  if (!staged) throw new Error("A restore's preview has outlived its campaign");
  const restored = { ...staged, active: true, channelId: campaign.channelId, replaces: campaign.id };
  store.restores.save({ ...campaign, active: false });
  store.restores.save(restored);
  requireStorage(store, campaign.guildId);
  const others = store.members.all(campaign.id).filter(({ id }) => id !== ctx.member.id);
  bequeath(ctx, [...others, ctx.member], restored);
  forgetOlderCopies(store, restored);

  const successor = ctx.within(restored);
  if (!successor.isGm) {
    successor.draft.add("gms", { memberId: successor.member.id, roleId: null });
    store.rows.save(stagedId, successor.draft.changes());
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
      `The campaign from before that restore is no longer kept. Only the last ${LIMITS.replacedCampaigns} restores can be undone, and of large campaigns only this server's latest. Restore an older export instead.`,
    );
  }
  store.members.save(ctx.member);
  store.restores.save({ ...campaign, active: false, replaces: null });
  if (!replaced.vacant) {
    carryMembers(ctx, store.members.all(campaign.id), replaced);
    const returned = { ...replaced, active: true };
    store.restores.save(returned);
    const successor = ctx.within(returned);
    successor.draft.aside(`Undone: ${entry.summary}`);
    successor.file({ summary: `Undone: ${entry.summary}` });
    successor.save("sealed");
  }
  return post(undoneMessage(entry));
}
