import { and, desc, eq, gt, sql } from "drizzle-orm";
import type { Database } from "./connection.ts";
import type { JournalEntry } from "./journal.ts";
import { IS_STANDING, journal } from "./schema/journal.ts";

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
  const one = db.select().from(journal).where(numbered).prepare();
  const latest = headlines().where(standing).orderBy(newestFirst).limit(sql.placeholder("count")).prepare();
  const recent = headlines().where(standing).orderBy(newestFirst).limit(UNDO_REACH).as("recent");
  const byMember = eq(recent.memberId, sql.placeholder("memberId"));
  const lastOfMember = db.select().from(recent).where(byMember).limit(1).prepare();
  const later = and(standing, gt(journal.number, sql.placeholder("number")));
  const since = db.select().from(journal).where(later).orderBy(newestFirst).limit(UNDO_REACH).prepare();
  const strike = db.update(journal).set({ state: "undone" }).where(numbered).prepare();

  return {
    entry: (campaignId: string, number: number): JournalEntry | undefined => one.get({ campaignId, number }),
    /** The latest actions that have not been undone, newest first. */
    standing: (campaignId: string, count: number): Headline[] => latest.all({ campaignId, count }),
    lastBy: (campaignId: string, memberId: string): Headline | undefined => lastOfMember.get({ campaignId, memberId }),
    standingSince: ({ campaignId, number }: JournalEntry): JournalEntry[] => since.all({ campaignId, number }),
    markUndone: ({ campaignId, number }: JournalEntry): void => void strike.run({ campaignId, number }),
  };
}
