import { and, eq, inArray, sql } from "drizzle-orm";
import { DEFAULT_PREFERENCES } from "../domain/rows/campaign.ts";
import { idsInGuild } from "./campaigns.ts";
import { type Database, placeholders } from "./connection.ts";
import { members } from "./schema/campaign.ts";
import { reader } from "./statement.ts";

export type Member = Readonly<typeof members.$inferSelect>;

export function membersIn(db: Database) {
  const inCampaign = eq(members.campaignId, sql.placeholder("campaignId"));
  const by = (column: typeof members.id | typeof members.userId) =>
    reader(
      db,
      db
        .select()
        .from(members)
        .where(and(inCampaign, eq(column, sql.placeholder("value")))),
    );
  const [byId, byUser] = [by(members.id), by(members.userId)];
  const details = placeholders(["userId", "name", "veils", "realDice", "pings", "seenAsGm"]);
  const upsert = db
    .insert(members)
    .values({ ...details, ...placeholders(["campaignId", "id"]) })
    .onConflictDoUpdate({ target: [members.campaignId, members.id], set: details as never })
    .prepare();

  return {
    get: (campaignId: string, id: string): Member | undefined => byId({ campaignId, value: id })[0],
    ofUser: (campaignId: string, userId: string): Member | undefined => byUser({ campaignId, value: userId })[0],
    all: (campaignId: string): Member[] => db.select().from(members).where(eq(members.campaignId, campaignId)).all(),
    /** Makes a user nobody in every campaign of a server. Gives the ids of the members that they were. */
    erase: (guildId: string, userId: string): string[] =>
      db
        .update(members)
        .set({ ...DEFAULT_PREFERENCES, userId: null, name: null, seenAsGm: false })
        .where(and(eq(members.userId, userId), inArray(members.campaignId, idsInGuild(db, guildId))))
        .returning()
        .all()
        .map(({ id }) => id),
    save: (member: Member): void => void upsert.run(member),
  };
}
