import { eq, lte, sql } from "drizzle-orm";
import { type Database, placeholders } from "./connection.ts";
import { campaigns } from "./schema/campaign.ts";
import { deadlines } from "./schema/village.ts";
import { reader } from "./statement.ts";

export type Deadline = Readonly<typeof deadlines.$inferSelect>;

export function deadlinesIn(db: Database) {
  const ofCampaign = eq(deadlines.campaignId, sql.placeholder("campaignId"));
  const select = reader(db, db.select().from(deadlines).where(ofCampaign));
  const remove = db.delete(deadlines).where(ofCampaign).prepare();
  const details = placeholders(["weekId", "hours", "channelId", "dueAt", "wakeAt", "paused"]);
  const upsert = db
    .insert(deadlines)
    .values({ ...details, ...placeholders(["campaignId"]) })
    .onConflictDoUpdate({ target: deadlines.campaignId, set: details as never })
    .prepare();
  const waking = db
    .select({ campaign: campaigns, deadline: deadlines })
    .from(deadlines)
    .innerJoin(campaigns, eq(campaigns.id, deadlines.campaignId))
    .where(lte(deadlines.wakeAt, sql.placeholder("now")))
    .orderBy(deadlines.wakeAt)
    .prepare();

  return {
    get: (campaignId: string): Deadline | undefined => select({ campaignId })[0],
    save: (deadline: Deadline): void => void upsert.run(deadline),
    remove: (campaignId: string): void => void remove.run({ campaignId }),
    /** Every campaign whose reminder or deadline has come, longest waiting first. */
    waking: (now: number) => waking.all({ now }),
  };
}
