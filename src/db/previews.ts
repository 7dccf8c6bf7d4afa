import { and, eq, gt, inArray, lte, or, sql } from "drizzle-orm";
import { idsInGuild } from "./campaigns.ts";
import type { Database } from "./connection.ts";
import { previews } from "./schema/previews.ts";
import { inserter } from "./statement.ts";

export type Preview = typeof previews.$inferSelect;

export function previewsIn(db: Database) {
  const withId = eq(previews.id, sql.placeholder("id"));
  const matching = and(
    withId,
    eq(previews.campaignId, sql.placeholder("campaignId")),
    eq(previews.kind, sql.placeholder("kind")),
    gt(previews.expiresAt, sql.placeholder("now")),
  );
  const live = db.select().from(previews).where(matching).prepare();
  const add: (preview: Preview) => void = inserter(db, previews);
  const drop = db.delete(previews).where(withId).prepare();
  const dropExpired = db
    .delete(previews)
    .where(lte(previews.expiresAt, sql.placeholder("now")))
    .prepare();

  return {
    add,
    live: (wanted: Pick<Preview, "id" | "campaignId" | "kind"> & { now: number }): Preview | undefined =>
      live.get(wanted),
    drop: (id: string): void => void drop.run({ id }),
    dropExpired: (now: number): void => void dropExpired.run({ now }),
    /** Drops a server's uploads that hold any of these ids, which are too long to turn up by chance. Gives how many. */
    dropMentioning(guildId: string, ids: readonly string[]): number {
      const holding = ids.map((id) => sql`instr(${previews.contents}, ${JSON.stringify(id)})`);
      return db
        .delete(previews)
        .where(and(inArray(previews.campaignId, idsInGuild(db, guildId)), or(...holding)))
        .run().changes;
    },
    dropRestores(campaignId: string): void {
      db.delete(previews)
        .where(and(eq(previews.campaignId, campaignId), eq(previews.kind, "restore")))
        .run();
    },
  };
}
