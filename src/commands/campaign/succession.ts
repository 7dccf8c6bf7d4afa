import type { Campaign } from "../../db/campaigns.ts";
import type { Member } from "../../db/members.ts";
import { THEMES } from "../../domain/rows/campaign.ts";
import type { Context } from "../framework/context.ts";

/** Brings members, with their names and preferences or their erasure, into another campaign. Gives their ids there. */
export function carryMembers({ store, runtime }: Context, members: readonly Member[], { id: campaignId }: Campaign) {
  const ids = new Map<string, string>();
  for (const member of members) {
    const twin = member.userId ? store.members.ofUser(campaignId, member.userId) : undefined;
    const isTaken = member.userId && store.members.get(campaignId, member.id);
    const id = twin?.id ?? (isTaken ? runtime.newId() : member.id);
    store.members.save({ ...member, campaignId, id });
    ids.set(member.id, id);
  }
  return ids;
}

/** What belongs to the table and not to its story passes to the campaign that takes over: its GMs and its veils. */
export function bequeath(ctx: Context, members: readonly Member[], heir: Campaign): void {
  const { store, draft } = ctx;
  const memberIds = carryMembers(ctx, members, heir);
  const inherited = ctx.within(heir).draft;
  for (const gm of draft.all("gms")) {
    inherited.add("gms", { ...gm, memberId: (gm.memberId && memberIds.get(gm.memberId)) ?? null });
  }
  const veiled = [...draft.settings.veils, ...inherited.settings.veils];
  inherited.settings.veils = THEMES.filter((theme) => veiled.includes(theme));
  // With no journal entry, since an undo must not take these away.
  store.rows.save(heir.id, inherited.changes());
}

/**
 * Takes the caller's campaign out of play, and leaves an empty one that knows only its GMs, its veils and who has been
 * erased. The server's main campaign goes on as that one. Any other leaves it as a vacancy, for a restore to fill.
 */
export function vacate(ctx: Context): void {
  const { store, campaign, draft } = ctx;
  const { guildId, channelId } = campaign;
  store.restores.save({ ...campaign, active: false });
  for (const earlier of store.restores.ofGuild(guildId)) {
    if (earlier.vacant && earlier.channelId === channelId) store.restores.save({ ...earlier, vacant: false });
  }
  const heir = store.campaigns.create({ guildId, channelId });
  if (channelId) store.restores.save({ ...heir, active: false, vacant: true });
  const gms = draft.all("gms").map(({ memberId }) => memberId);
  const remembered = store.members.all(campaign.id).filter(({ id, userId }) => !userId || gms.includes(id));
  bequeath(ctx, remembered, heir);
}

/** The vacancy that a deleted campaign left where the caller is, unless another is now played at least as near. */
export function vacancyAt({ store, request, campaign }: Context): Campaign | undefined {
  const vacancies = store.restores.ofGuild(request.guildId).filter(({ vacant }) => vacant);
  for (const channelId of request.channelIds) {
    if (channelId === campaign.channelId) return undefined;
    const vacancy = vacancies.find((each) => each.channelId === channelId);
    if (vacancy) return vacancy;
  }
  return undefined;
}
