import { and, desc, eq, gt, sql } from "drizzle-orm";
import type { Database } from "./connection.ts";
import type { JournalEntry } from "./journal.ts";
import { IS_STANDING, journal } from "./schema/journal.ts";
import { reader, writer } from "./statement.ts";

/** How many actions back an undo can reach past, which bounds the search for those that depend on it. */
export const UNDO_REACH = 200;

export type Headline = Pick<JournalEntry, "number" | "memberId" | "summary" | "state">;

/** The reads and the one write that undo needs of the journal. */
export function undoIn(db: Database) {
  const inCampaign = eq(journal.campaignId, sql.placeholder("campaignId"));
  const numbered = and(inCampaign, eq(journal.number, sql.placeholder("number")));
  const newestFirst = desc(journal.number);
  const { number, memberId, summary, state } = journal;
  const headlines = () => db.select({ number, memberId, summary, state }).from(journal);

  const standing = and(inCampaign, IS_STANDING);
  const one = reader(db, db.select().from(journal).where(numbered));
  const latest = reader(db, headlines().where(standing).orderBy(newestFirst).limit(sql.placeholder("count")));
  const recent = headlines().where(standing).orderBy(newestFirst).limit(UNDO_REACH).as("recent");
  const byMember = eq(recent.memberId, sql.placeholder("memberId"));
  const lastOfMember = reader(db, db.select().from(recent).where(byMember).limit(1));
  const later = and(standing, gt(journal.number, sql.placeholder("number")));
  const since = reader(db, db.select().from(journal).where(later).orderBy(newestFirst).limit(UNDO_REACH));
  const strike = writer(db, db.update(journal).set({ state: "undone" }).where(numbered));

  return {
    entry: (campaignId: string, number: number): JournalEntry | undefined => one({ campaignId, number })[0],
    /** The latest actions that have not been undone, newest first. */
    standing: (campaignId: string, count: number): Headline[] => latest({ campaignId, count }),
    lastBy: (campaignId: string, memberId: string): Headline | undefined => lastOfMember({ campaignId, memberId })[0],
    standingSince: ({ campaignId, number }: JournalEntry): JournalEntry[] => since({ campaignId, number }),
    markUndone: ({ campaignId, number }: JournalEntry): void => strike({ campaignId, number }),
  };
}
