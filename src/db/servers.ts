import { and, eq, isNull, lte, sql } from "drizzle-orm";
import { type Database, placeholders } from "./connection.ts";
import { campaigns } from "./schema/campaign.ts";
import { servers } from "./schema/hosting.ts";
import { liveMessages, outbox, reviews } from "./schema/messages.ts";
import { erasures, veils } from "./schema/users.ts";

export function serversIn(db: Database) {
  // Discord announces a server again after every outage. One that is already known costs no write.
  const upsert = db
    .insert(servers)
    .values(placeholders(["guildId", "botId"]))
    .onConflictDoUpdate({
      target: servers.guildId,
      set: { botId: sql`excluded.bot_id`, leftAt: null },
      setWhere: sql`${servers.botId} != excluded.bot_id or ${servers.leftAt} is not null`,
    })
    .prepare();
  const stillIn = (botId: string) => and(eq(servers.botId, botId), isNull(servers.leftAt));
  const idsWhere = (condition: ReturnType<typeof and>) =>
    db.select({ guildId: servers.guildId }).from(servers).where(condition).values().flat() as string[];

  return {
    joined: (botId: string, guildId: string): void => void upsert.run({ botId, guildId }),

    /** The clock starts once: finding the bot gone again does not wind it back. */
    left(botId: string, guildId: string, leftAt: number): void {
      db.update(servers)
        .set({ leftAt })
        .where(and(stillIn(botId), eq(servers.guildId, guildId)))
        .run();
    },

    of: (botId: string): string[] => idsWhere(stillIn(botId)),

    leftBy: (botId: string, time: number): string[] =>
      idsWhere(and(eq(servers.botId, botId), lte(servers.leftAt, time))),

    erase(guildId: string): void {
      for (const table of [campaigns, veils, erasures, outbox, liveMessages, reviews, servers]) {
        db.delete(table).where(eq(table.guildId, guildId)).run();
      }
    },
  };
}
