import { eq, lte, sql } from "drizzle-orm";
import type { Database } from "./connection.ts";
import { campaigns } from "./schema/campaign.ts";
import { deadlines } from "./schema/village.ts";
import { reader, upserter, writer } from "./statement.ts";

export type Deadline = Readonly<typeof deadlines.$inferSelect>;

export function deadlinesIn(db: Database) {
  const ofCampaign = eq(deadlines.campaignId, sql.placeholder("campaignId"));
  const select = reader(db, db.select().from(deadlines).where(ofCampaign));
  const remove = writer(db, db.delete(deadlines).where(ofCampaign));
  const save: (deadline: Deadline) => void = upserter(db, deadlines, deadlines.campaignId);
  const waking = db
    .select({ campaign: campaigns, deadline: deadlines })
    .from(deadlines)
    .innerJoin(campaigns, eq(campaigns.id, deadlines.campaignId))
    .where(lte(deadlines.wakeAt, sql.placeholder("now")))
    .orderBy(deadlines.wakeAt)
    .prepare();

  return {
    get: (campaignId: string): Deadline | undefined => select({ campaignId })[0],
    save,
    remove: (campaignId: string): void => remove({ campaignId }),
    /** Every campaign whose reminder or deadline has come, longest waiting first. */
    waking: (now: number) => waking.all({ now }),
  };
}
