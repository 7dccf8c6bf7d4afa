import { and, eq, isNull, sql } from "drizzle-orm";
import type { Database } from "./connection.ts";
import { outbox } from "./schema/messages.ts";
import { inserter } from "./statement.ts";

export type Letter = Readonly<typeof outbox.$inferSelect>;

/** A letter without what it says. */
export type Envelope = Pick<Letter, "id" | "guildId" | "channelId" | "messageId">;

const BLANK = {
  messageId: null,
  game: null,
  thing: null,
  page: 0,
  content: {},
  userIds: [],
  answers: null,
  entry: null,
};

export function outboxIn(db: Database) {
  const { id, guildId, channelId, messageId } = outbox;
  const withId = eq(id, sql.placeholder("id"));
  const insert = inserter(db, outbox);
  const byId = db.select().from(outbox).where(withId).prepare();
  const remove = db.delete(outbox).where(withId).prepare();
  const removeEdits = db
    .delete(outbox)
    .where(eq(messageId, sql.placeholder("messageId")))
    .prepare();
  const edits = db
    .select({ id })
    .from(outbox)
    .where(eq(messageId, sql.placeholder("messageId")))
    .prepare();
  const envelopes = db.select({ id, guildId, channelId, messageId }).from(outbox).orderBy(id).prepare();
  const posts = db
    .select({ id })
    .from(outbox)
    .where(and(eq(outbox.campaignId, sql.placeholder("campaignId")), isNull(messageId)))
    .prepare();

  return {
    /** An edit takes the place of any that still waits for the same message. */
    add(given: Omit<Letter, keyof typeof BLANK> & Partial<Letter>): Letter {
      const letter = { ...BLANK, ...given };
      if (letter.messageId) removeEdits.run({ messageId: letter.messageId });
      insert(letter);
      return letter;
    },
    get: (id: string): Letter | undefined => byId.get({ id }),
    remove: (id: string): void => void remove.run({ id }),
    hasEditOf: (messageId: string): boolean => edits.get({ messageId }) !== undefined,
    removeEditsOf: (messageId: string): void => void removeEdits.run({ messageId }),
    /** Oldest first. */
    waiting: (): Envelope[] => envelopes.all(),
    /** The ids of the new messages that a campaign's table has yet to see. */
    postsOwedTo: (campaignId: string): string[] => posts.all({ campaignId }).map((letter) => letter.id),

    /** Drops all stored words that may name a user. A live thing is still sent, since it is drawn afresh. */
    forget(inGuild: string, userId: string): void {
      const naming = and(eq(guildId, inGuild), sql`${userId} in (select value from json_each(${outbox.userIds}))`);
      db.delete(outbox)
        .where(and(naming, isNull(outbox.thing)))
        .run();
      db.update(outbox).set({ content: {}, userIds: [], answers: null }).where(naming).run();
    },
  };
}
