import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import * as z from "zod";
import { reads } from "../../domain/engine/reads.ts";
import { type Change, KINDS } from "../../domain/rows/index.ts";
import { story } from "../../domain/rows/procedure.ts";
import { campaignId } from "./campaign.ts";
import { flag, json } from "./columns.ts";

/** A restore changes no row: it puts a whole campaign in the place of another. */
export const ENTRY_KINDS = ["action", "restore"] as const;

/** `standing` can be undone. `sealed` cannot: it is an undo itself, or history that came from an export. */
export const ENTRY_STATES = ["standing", "undone", "sealed"] as const;

const columns = z.record(z.string(), z.unknown()).nullable();
const changes: z.ZodType<readonly Change[]> = z.array(
  z.object({ kind: z.enum(KINDS), id: z.string(), before: columns, after: columns }),
);
const strings = z.array(z.string()).readonly();

/** A query reaches a partial index only by repeating its condition word for word. */
export const IS_STANDING = sql`state = 'standing'`;
export const IS_TOLD = sql`story <> '[]'`;

/** One entry for each action, in the order they were taken. */
export const journal = sqliteTable(
  "journal",
  {
    number: integer().primaryKey(),
    campaignId: campaignId(),
    at: integer().notNull(),
    /** Null when the bot acted by itself, at a deadline. */
    memberId: text(),
    game: text().notNull(),
    year: integer().notNull(),
    characterId: text(),
    kind: text({ enum: ENTRY_KINDS }).notNull().default("action"),
    summary: text().notNull(),
    secret: flag(),
    state: text({ enum: ENTRY_STATES }).notNull(),
    story: json(story),
    rolled: json(strings),
    /** Null where they were not recorded. */
    reads: json(reads.nullable()),
    changes: json(changes),
  },
  (table) => [
    index("journal_by_campaign").on(table.campaignId),
    index("journal_standing").on(table.campaignId).where(IS_STANDING),
    index("journal_by_year").on(table.campaignId, table.year).where(IS_TOLD),
    index("journal_by_game").on(table.campaignId, table.game).where(IS_TOLD),
    index("journal_by_character").on(table.campaignId, table.characterId).where(IS_TOLD),
  ],
);
