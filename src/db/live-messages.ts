import { and, desc, eq, inArray, sql } from "drizzle-orm";
import type { Database } from "./connection.ts";
import { liveMessages, reviews } from "./schema/messages.ts";
import { upserter } from "./statement.ts";

export type LiveMessage = Readonly<typeof liveMessages.$inferSelect>;
export type Review = Readonly<typeof reviews.$inferSelect>;

/** How many final messages a server keeps track of, in case an undo brings their things back. */
const FINAL_KEPT = 100;

export function liveMessagesIn(db: Database) {
  const { messageId, guildId, place, thing, final } = liveMessages;
  const withId = eq(messageId, sql.placeholder("messageId"));
  const inGuild = eq(guildId, sql.placeholder("guildId"));
  const where = (...conditions: Parameters<typeof and>) =>
    db
      .select()
      .from(liveMessages)
      .where(and(...conditions))
      .prepare();
  const [byId, all, running] = [where(withId), where(inGuild), where(inGuild, eq(final, false))];
  const byThing = where(inGuild, eq(place, sql.placeholder("place")), eq(thing, sql.placeholder("thing")));
  const upsert = upserter(db, liveMessages, messageId);
  const remove = db.delete(liveMessages).where(withId).prepare();
  const oldest = db
    .select({ messageId })
    .from(liveMessages)
    .where(and(inGuild, eq(final, true)))
    .orderBy(desc(sql`cast(${messageId} as integer)`))
    .limit(FINAL_KEPT)
    .offset(FINAL_KEPT);
  const prune = db.delete(liveMessages).where(inArray(messageId, oldest)).prepare();

  return {
    get: (messageId: string): LiveMessage | undefined => byId.get({ messageId }),
    of: (wanted: Pick<LiveMessage, "guildId" | "place" | "thing">): LiveMessage | undefined => byThing.get(wanted),
    toReview: ({ guildId, thorough }: Review): LiveMessage[] => (thorough ? all : running).all({ guildId }),
    save(message: LiveMessage): void {
      upsert(message);
      if (message.final) prune.run({ guildId: message.guildId });
    },
    remove: (messageId: string): void => void remove.run({ messageId }),
  };
}

export function reviewsIn(db: Database) {
  const ask = db
    .insert(reviews)
    .values({ guildId: sql.placeholder("guildId"), thorough: sql.placeholder("thorough") })
    .onConflictDoUpdate({ target: reviews.guildId, set: { thorough: true }, setWhere: sql`excluded.thorough` })
    .prepare();
  const waiting = db.select({ guildId: reviews.guildId }).from(reviews).orderBy(sql`rowid`).prepare();
  const take = db
    .delete(reviews)
    .where(eq(reviews.guildId, sql.placeholder("guildId")))
    .returning()
    .prepare();

  return {
    ask: (guildId: string, { thorough = false } = {}): void => void ask.run({ guildId, thorough }),
    /** The servers that wait, longest first. */
    waiting: (): string[] => waiting.all().map(({ guildId }) => guildId),
    take: (guildId: string): Review | undefined => take.get({ guildId }),
  };
}
