import { and, eq, gte, lte, type SQL, sql } from "drizzle-orm";
import type { Database } from "./connection.ts";
import { campaigns } from "./schema/campaign.ts";
import { clocks, IS_HELD } from "./schema/messages.ts";
import { upserter } from "./statement.ts";

export type Clock = Readonly<typeof clocks.$inferSelect>;

export function clocksIn(db: Database) {
  const withKey = and(eq(clocks.campaignId, sql.placeholder("campaignId")), eq(clocks.game, sql.placeholder("game")));
  const select = db.select().from(clocks).where(withKey).prepare();
  const remove = db.delete(clocks).where(withKey).prepare();
  const save: (clock: Clock) => void = upserter(db, clocks, clocks.campaignId, clocks.game);
  const where = (condition: SQL | undefined) =>
    db
      .select({ campaign: campaigns, clock: clocks })
      .from(clocks)
      .innerJoin(campaigns, eq(campaigns.id, clocks.campaignId))
      .where(condition);
  const isRunning = gte(clocks.wakeAt, 0);
  const running = where(isRunning).prepare();
  const held = where(IS_HELD).prepare();
  const waking = where(and(lte(clocks.wakeAt, sql.placeholder("now")), eq(clocks.held, false)))
    .orderBy(clocks.wakeAt)
    .prepare();

  return {
    get: (campaignId: string, game: string): Clock | undefined => select.get({ campaignId, game }),
    save,
    remove: (campaignId: string, game: string): void => void remove.run({ campaignId, game }),
    running: () => running.all(),
    held: () => held.all(),
    holdAll: (): void => void db.update(clocks).set({ held: true }).where(isRunning).run(),
    /** Every clock whose reminder or deadline has come, longest waiting first. */
    waking: (now: number) => waking.all({ now }),
  };
}
