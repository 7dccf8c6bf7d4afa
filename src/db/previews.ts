import { and, eq, gt, inArray, lte, or, sql } from "drizzle-orm";
import { idsInGuild } from "./campaigns.ts";
import type { Database } from "./connection.ts";
import { previews } from "./schema/previews.ts";

export type Preview = typeof previews.$inferSelect;

export function previewsIn(db: Database) {
  const matching = and(
    eq(previews.id, sql.placeholder("id")),
    eq(previews.campaignId, sql.placeholder("campaignId")),
    eq(previews.kind, sql.placeholder("kind")),
    gt(previews.expiresAt, sql.placeholder("now")),
  );
  const live = db.select().from(previews).where(matching).prepare();

  return {
    add: (preview: Preview): void => void db.insert(previews).values(preview).run(),
    live: (wanted: Pick<Preview, "id" | "campaignId" | "kind"> & { now: number }): Preview | undefined =>
      live.get(wanted),
    drop: (id: string): void => void db.delete(previews).where(eq(previews.id, id)).run(),
    dropExpired: (now: number): void => void db.delete(previews).where(lte(previews.expiresAt, now)).run(),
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
