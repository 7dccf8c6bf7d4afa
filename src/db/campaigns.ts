import { and, eq, sql } from "drizzle-orm";
import { DEFAULT_SETTINGS } from "../domain/rows/campaign.ts";
import type { Database } from "./connection.ts";
import { newId } from "./ids.ts";
import { campaigns, settings } from "./schema/campaign.ts";
import { inserter } from "./statement.ts";

export type Campaign = typeof campaigns.$inferSelect;

/** A subquery for every campaign of a server: played, replaced or waiting to be confirmed. */
export const idsInGuild = (db: Database, guildId: string) =>
  db.select({ id: campaigns.id }).from(campaigns).where(eq(campaigns.guildId, guildId));

export function campaignsIn(db: Database) {
  // With a parameter for `active`, SQLite would plan this again at every call, in case a partial index then suited.
  const played = and(eq(campaigns.guildId, sql.placeholder("guildId")), sql`active = 1`);
  const inGuild = db.select().from(campaigns).where(played).prepare();
  const [addCampaign, addSettings] = [inserter(db, campaigns), inserter(db, settings)];

  function create(place: Pick<Campaign, "guildId" | "channelId"> & { name?: string }): Campaign {
    const campaign = { name: "The campaign", ...place, id: newId(), active: true, replaces: null, vacant: false };
    addCampaign(campaign);
    addSettings({ ...DEFAULT_SETTINGS, campaignId: campaign.id });
    return campaign;
  }

  /** The campaign tied to the nearest of `channelIds`, or else the server's own. */
  function foundIn(guildId: string, channelIds: readonly string[]): Campaign | undefined {
    const all = inGuild.all({ guildId });
    return [...channelIds, null].flatMap((channelId) => all.filter((campaign) => campaign.channelId === channelId))[0];
  }

  return {
    create,

    ofGuild: (guildId: string): Campaign[] => inGuild.all({ guildId }),

    foundIn,

    /** The server's own campaign needs no set-up. */
    playedIn: (guildId: string, channelIds: readonly string[]): Campaign =>
      foundIn(guildId, channelIds) ?? create({ guildId, channelId: null }),
  };
}
