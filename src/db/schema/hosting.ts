import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** Each server that a bot has been seen in. */
export const servers = sqliteTable("servers", {
  guildId: text().primaryKey(),
  /** Only this bot's absence counts, so starting with another bot's token erases nothing. */
  botId: text().notNull(),
  /** When the bot was found to have been removed. */
  leftAt: integer(),
});

/** The shards whose servers this database keeps. */
export const shards = sqliteTable("shards", { id: integer().primaryKey(), count: integer().notNull() });
