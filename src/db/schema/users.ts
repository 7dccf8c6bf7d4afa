import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { veils as themes } from "../../domain/rows/campaign.ts";
import { json } from "./columns.ts";

/** A player's veils are theirs on the whole server, so that no deletion or restore of a campaign can lift one. */
export const veils = sqliteTable(
  "veils",
  { guildId: text().notNull(), userId: text().notNull(), themes: json(themes) },
  (table) => [primaryKey({ columns: [table.guildId, table.userId] })],
);

/** When each user last erased their identity, so that no older export brings it back. */
export const erasures = sqliteTable(
  "erasures",
  {
    guildId: text().notNull(),
    /** A hash of the server's id and the user's. */
    fingerprint: text().notNull(),
    at: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.fingerprint] })],
);
