import { and, eq, sql } from "drizzle-orm";
import type { Database } from "./connection.ts";
import { calls } from "./schema/messages.ts";
import { upserter } from "./statement.ts";

export type Calls = Readonly<typeof calls.$inferSelect>;

export function callsIn(db: Database) {
  const about = and(eq(calls.campaignId, sql.placeholder("campaignId")), eq(calls.topic, sql.placeholder("topic")));
  const select = db.select().from(calls).where(about).prepare();
  const remove = db.delete(calls).where(about).prepare();
  const save: (made: Calls) => void = upserter(db, calls, calls.campaignId, calls.topic);

  return {
    get: (campaignId: string, topic: string): Calls | undefined => select.get({ campaignId, topic }),
    save,
    remove: (campaignId: string, topic: string): void => void remove.run({ campaignId, topic }),
  };
}
