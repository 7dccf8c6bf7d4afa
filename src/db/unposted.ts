import { eq, lte, sql } from "drizzle-orm";
import type { Database } from "./connection.ts";
import { campaigns } from "./schema/campaign.ts";
import { unposted } from "./schema/village.ts";
import { upserter } from "./statement.ts";

export type Unposted = Readonly<typeof unposted.$inferSelect>;

export function unpostedIn(db: Database) {
  const save: (board: Unposted) => void = upserter(db, unposted, unposted.campaignId);
  const waiting = db
    .select({ campaign: campaigns, board: unposted })
    .from(unposted)
    .innerJoin(campaigns, eq(campaigns.id, unposted.campaignId))
    .where(lte(unposted.wakeAt, sql.placeholder("now")))
    .orderBy(unposted.wakeAt)
    .prepare();

  return {
    /** Longest waiting first. */
    waiting: (now: number) => waiting.all({ now }),
    save,
    remove: (campaignId: string): void => void db.delete(unposted).where(eq(unposted.campaignId, campaignId)).run(),
  };
}
