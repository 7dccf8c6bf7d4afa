import { and, eq, type SQL, sql } from "drizzle-orm";
import type { Database } from "./connection.ts";
import { campaigns, sizes } from "./schema/campaign.ts";
import { journal } from "./schema/journal.ts";

/** An entry's texts, and an allowance for its other columns and its indexes. Its changes stand for the rows too. */
const ENTRY_BYTES = sql`(
  select 200 + octet_length(summary) + octet_length(story) + octet_length(rolled) + octet_length(reads)
    + octet_length(changes)
  from ${journal} where number = ${sql.placeholder("number")})`;

/** Roughly how many bytes each campaign takes, counted as it grows so that asking costs nothing. */
export function sizesIn(db: Database) {
  const adding = (bytes: SQL) =>
    db
      .insert(sizes)
      .values({ campaignId: sql.placeholder("campaignId"), bytes })
      .onConflictDoUpdate({ target: sizes.campaignId, set: { bytes: sql`bytes + excluded.bytes` } })
      .prepare();
  const [add, addEntry] = [adding(sql`${sql.placeholder("bytes")}`), adding(ENTRY_BYTES)];
  const totalWhere = (condition: SQL | undefined) =>
    db
      .select({ bytes: sql<number>`total(bytes)` })
      .from(campaigns)
      .innerJoin(sizes, eq(sizes.campaignId, campaigns.id))
      .where(condition)
      .prepare();
  const ofOne = totalWhere(eq(campaigns.id, sql.placeholder("id")));
  const ofPlayed = totalWhere(and(eq(campaigns.guildId, sql.placeholder("guildId")), sql`active = 1`));

  return {
    add: (campaignId: string, bytes: number): void => void add.run({ campaignId, bytes }),
    addEntry: (campaignId: string, number: number): void => void addEntry.run({ campaignId, number }),
    of: (id: string): number => ofOne.get({ id })?.bytes ?? 0,
    playedOn: (guildId: string): number => ofPlayed.get({ guildId })?.bytes ?? 0,
  };
}
