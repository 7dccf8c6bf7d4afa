import { and, eq, inArray, isNotNull, isNull, notInArray, sql } from "drizzle-orm";
import { type Campaign, idsInGuild } from "./campaigns.ts";
import type { Database } from "./connection.ts";
import { campaigns, IS_SET_ASIDE, members } from "./schema/campaign.ts";
import { journal } from "./schema/journal.ts";
import { previews } from "./schema/previews.ts";
import { reader, upserter } from "./statement.ts";

/** Journal entries deleted in one transaction. */
const SLICE = 500;

/** The campaigns that a restore writes, switches between and leaves behind. */
export function restoresIn(db: Database) {
  const replaced = db.select({ id: campaigns.replaces }).from(campaigns).where(isNotNull(campaigns.replaces));
  const awaited = db.select({ id: previews.id }).from(previews);
  const byId = reader(
    db,
    db
      .select()
      .from(campaigns)
      .where(eq(campaigns.id, sql.placeholder("id"))),
  );
  const save: (campaign: Campaign) => void = upserter(db, campaigns, campaigns.id);

  return {
    campaign: (id: string): Campaign | undefined => byId({ id })[0],

    save,

    /** The members who have erased their identity in any campaign of a server. */
    erasedIn(guildId: string): Set<string> {
      const erased = and(inArray(members.campaignId, idsInGuild(db, guildId)), isNull(members.userId));
      return new Set(
        db
          .select({ id: members.id })
          .from(members)
          .where(erased)
          .all()
          .map(({ id }) => id),
      );
    },

    /** A campaign that nobody plays, nobody can confirm and no undo can bring back. */
    abandoned: (): string | undefined =>
      db
        .select({ id: campaigns.id })
        .from(campaigns)
        .where(and(IS_SET_ASIDE, notInArray(campaigns.id, replaced), notInArray(campaigns.id, awaited)))
        .get()?.id,

    /** Deletes a slice of a campaign's journal or, once that has gone, the rest of it. */
    deleteSlice(id: string): void {
      const slice = db.select({ number: journal.number }).from(journal).where(eq(journal.campaignId, id)).limit(SLICE);
      const { changes } = db.delete(journal).where(inArray(journal.number, slice)).run();
      if (changes === 0) db.delete(campaigns).where(eq(campaigns.id, id)).run();
    },
  };
}
