import { and, eq, inArray, isNotNull, isNull, notInArray, sql } from "drizzle-orm";
import { KINDS } from "../domain/rows/index.ts";
import { type Campaign, idsInGuild } from "./campaigns.ts";
import type { Database } from "./connection.ts";
import { campaigns, IS_SET_ASIDE, members } from "./schema/campaign.ts";
import { journal } from "./schema/journal.ts";
import { previews } from "./schema/previews.ts";
import { upserter } from "./statement.ts";
import { TABLES } from "./tables.ts";

/** Rows deleted in one transaction. */
const SLICE = 500;

/** Each comes before the tables that it refers to. */
const CONTENTS = [journal, ...KINDS.map((kind) => TABLES[kind]).reverse()];

/** The campaigns that a restore writes, switches between and leaves behind. */
export function restoresIn(db: Database) {
  const replaced = db.select({ id: campaigns.replaces }).from(campaigns).where(isNotNull(campaigns.replaces));
  const awaited = db.select({ id: previews.id }).from(previews);
  const byId = db
    .select()
    .from(campaigns)
    .where(eq(campaigns.id, sql.placeholder("id")))
    .prepare();
  const save: (campaign: Campaign) => void = upserter(db, campaigns, campaigns.id);

  return {
    campaign: (id: string): Campaign | undefined => byId.get({ id }),

    save,

    /** Every campaign of a server, played or not. */
    ofGuild: (guildId: string): Campaign[] => db.select().from(campaigns).where(eq(campaigns.guildId, guildId)).all(),

    /** The campaigns that a server's restores have written, and that wait to be confirmed. */
    staged: (guildId: string): string[] =>
      db
        .select({ id: campaigns.id })
        .from(campaigns)
        .where(and(eq(campaigns.guildId, guildId), inArray(campaigns.id, awaited)))
        .all()
        .map(({ id }) => id),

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

    /** A campaign that nobody plays, nobody can confirm, no undo can bring back and no restore can fill. */
    abandoned: (): string | undefined =>
      db
        .select({ id: campaigns.id })
        .from(campaigns)
        .where(
          and(
            IS_SET_ASIDE,
            eq(campaigns.vacant, false),
            notInArray(campaigns.id, replaced),
            notInArray(campaigns.id, awaited),
          ),
        )
        .get()?.id,

    /** Deletes a slice of what a campaign holds or, once that has gone, the campaign itself. */
    deleteSlice: (id: string): void =>
      db.transaction(() => {
        let room = SLICE;
        for (const table of CONTENTS) {
          const slice = sql`select rowid from ${table} where campaign_id = ${id} limit ${room}`;
          room -= db.delete(table).where(sql`rowid in (${slice})`).run().changes;
          if (room === 0) return;
        }
        db.delete(campaigns).where(eq(campaigns.id, id)).run();
      }),
  };
}
