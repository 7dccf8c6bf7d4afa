import { and, desc, eq, exists, lte, sql } from "drizzle-orm";
import type { Database } from "./connection.ts";
import { journal } from "./schema/journal.ts";
import { reports } from "./schema/messages.ts";
import { inserter } from "./statement.ts";
import { UNDO_REACH } from "./undo.ts";

export type Report = Readonly<typeof reports.$inferSelect>;

export function reportsIn(db: Database) {
  const ofCampaign = eq(reports.campaignId, sql.placeholder("campaignId"));
  const insert = inserter(db, reports);
  const outOfReach = db
    .select({ entry: reports.entry })
    .from(reports)
    .where(ofCampaign)
    .orderBy(desc(reports.entry))
    .limit(1)
    .offset(UNDO_REACH);
  const prune = db
    .delete(reports)
    .where(and(ofCampaign, lte(reports.entry, outOfReach)))
    .prepare();
  const undone = db
    .select({ number: journal.number })
    .from(journal)
    .where(and(eq(journal.number, reports.entry), eq(journal.state, "undone")));
  const takeUndone = db
    .delete(reports)
    .where(and(ofCampaign, exists(undone)))
    .returning()
    .prepare();

  return {
    add(report: Report): void {
      insert(report);
      prune.run({ campaignId: report.campaignId });
    },
    /** Gives each report of an action that has been undone, once. */
    takeUndone: (campaignId: string): Report[] => takeUndone.all({ campaignId }),
  };
}
