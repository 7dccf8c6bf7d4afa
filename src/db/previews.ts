import { and, eq, gt, inArray, lte, or, sql } from "drizzle-orm";
import { idsInGuild } from "./campaigns.ts";
import type { Database } from "./connection.ts";
import { previews } from "./schema/previews.ts";
import { inserter, reader, writer } from "./statement.ts";

export type Preview = typeof previews.$inferSelect;

export function previewsIn(db: Database) {
  const withId = eq(previews.id, sql.placeholder("id"));
  const matching = and(
    withId,
    eq(previews.campaignId, sql.placeholder("campaignId")),
    eq(previews.kind, sql.placeholder("kind")),
    gt(previews.expiresAt, sql.placeholder("now")),
  );
  const live = reader(db, db.select().from(previews).where(matching));
  const add: (preview: Preview) => void = inserter(db, previews);
  const drop = writer(db, db.delete(previews).where(withId));
  const dropExpired = writer(db, db.delete(previews).where(lte(previews.expiresAt, sql.placeholder("now"))));

  return {
    add,
    live: (wanted: Pick<Preview, "id" | "campaignId" | "kind"> & { now: number }): Preview | undefined =>
      live(wanted)[0],
    drop: (id: string): void => drop({ id }),
    dropExpired: (now: number): void => dropExpired({ now }),
    /** Drops a server's imports that hold any of these texts. Gives how many. */
    dropMentioning(guildId: string, texts: readonly string[]): number {
      const holding = texts.map((text) => sql`instr(${previews.contents}, ${JSON.stringify(text).slice(1, -1)})`);
      const imports = and(eq(previews.kind, "import"), inArray(previews.campaignId, idsInGuild(db, guildId)));
      return db
        .delete(previews)
        .where(and(imports, or(...holding)))
        .run().changes;
    },
    dropRestores(campaignId: string): void {
      db.delete(previews)
        .where(and(eq(previews.campaignId, campaignId), eq(previews.kind, "restore")))
        .run();
    },
  };
}
