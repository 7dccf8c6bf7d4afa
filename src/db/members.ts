import { and, eq, inArray, sql } from "drizzle-orm";
import { DEFAULT_PREFERENCES } from "../domain/rows/campaign.ts";
import { idsInGuild } from "./campaigns.ts";
import type { Database } from "./connection.ts";
import { members } from "./schema/campaign.ts";
import { upserter } from "./statement.ts";

export type Member = Readonly<typeof members.$inferSelect>;

const { realDice, pings } = DEFAULT_PREFERENCES;

/** How a member starts out. */
export const NEWCOMER = { realDice, pings, seenAsGm: false, gone: false };

export function membersIn(db: Database) {
  const inCampaign = eq(members.campaignId, sql.placeholder("campaignId"));
  const by = (column: typeof members.id | typeof members.userId) =>
    db
      .select()
      .from(members)
      .where(and(inCampaign, eq(column, sql.placeholder("value"))))
      .prepare();
  const [byId, byUser] = [by(members.id), by(members.userId)];
  const everyone = db.select().from(members).where(inCampaign).prepare();
  const save: (member: Member) => void = upserter(db, members, members.campaignId, members.id);

  return {
    get: (campaignId: string, id: string): Member | undefined => byId.get({ campaignId, value: id }),
    ofUser: (campaignId: string, userId: string): Member | undefined => byUser.get({ campaignId, value: userId }),
    all: (campaignId: string): Member[] => everyone.all({ campaignId }),
    /** Makes a user nobody in every campaign of a server. Gives the ids of the members that they were. */
    erase: (guildId: string, userId: string): string[] =>
      db
        .update(members)
        .set({ ...NEWCOMER, userId: null, name: null })
        .where(and(eq(members.userId, userId), inArray(members.campaignId, idsInGuild(db, guildId))))
        .returning()
        .all()
        .map(({ id }) => id),
    /** Notes in every campaign of a server whether a user has left it. Gives whether that is news. */
    setGone: (guildId: string, userId: string, gone: boolean): boolean =>
      db
        .update(members)
        .set({ gone })
        .where(
          and(
            eq(members.userId, userId),
            eq(members.gone, !gone),
            inArray(members.campaignId, idsInGuild(db, guildId)),
          ),
        )
        .run().changes > 0,
    save,
  };
}
