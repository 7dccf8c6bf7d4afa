import { and, desc, eq, gt, sql } from "drizzle-orm";
import type { Database } from "./connection.ts";
import type { Entry } from "./journal.ts";
import { IS_STANDING, journal } from "./schema/journal.ts";

/** How many actions back an undo can reach past, which bounds the search for those that depend on it. */
export const UNDO_REACH = 200;

export type Headline = Pick<Entry, "number" | "memberId" | "summary" | "state">;

/** The reads and the one write that undo needs of the journal. */
export function undoIn(db: Database) {
  const inCampaign = eq(journal.campaignId, sql.placeholder("campaignId"));
  const numbered = and(inCampaign, eq(journal.number, sql.placeholder("number")));
  const newestFirst = desc(journal.number);
  const { number, memberId, summary, state } = journal;
  const headlines = () => db.select({ number, memberId, summary, state }).from(journal);

  const one = db.select().from(journal).where(numbered).prepare();
  const latest = headlines()
    .where(and(inCampaign, IS_STANDING))
    .orderBy(newestFirst)
    .limit(sql.placeholder("count"))
    .prepare();
  const recent = headlines().where(inCampaign).orderBy(newestFirst).limit(UNDO_REACH).as("recent");
  const lastOfMember = db
    .select()
    .from(recent)
    .where(eq(recent.memberId, sql.placeholder("memberId")))
    .limit(1)
    .prepare();
  const since = db
    .select()
    .from(journal)
    .where(and(inCampaign, IS_STANDING, gt(journal.number, sql.placeholder("number"))))
    .orderBy(newestFirst)
    .limit(UNDO_REACH)
    .prepare();
  const strike = db.update(journal).set({ state: "undone" }).where(numbered).prepare();

  return {
    entry: (campaignId: string, number: number): Entry | undefined => one.get({ campaignId, number }),
    /** The latest actions that have not been undone, newest first. */
    standing: (campaignId: string, count: number): Headline[] => latest.all({ campaignId, count }),
    lastBy: (campaignId: string, memberId: string): Headline | undefined => lastOfMember.get({ campaignId, memberId }),
    standingSince: ({ campaignId, number }: Entry): Entry[] => since.all({ campaignId, number }),
    markUndone: ({ campaignId, number }: Entry): void => void strike.run({ campaignId, number }),
  };
}
