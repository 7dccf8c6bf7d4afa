import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { z } from "zod";
import { GAMES } from "../../domain/rows/campaign.ts";
import { type Change, KINDS } from "../../domain/rows/index.ts";
import { story } from "../../domain/rows/procedure.ts";
import { campaignId } from "./campaign.ts";
import { flag, json } from "./columns.ts";

/** `standing` can be undone. `sealed` cannot: it is an undo itself, or history that came from an export. */
export const ENTRY_STATES = ["standing", "undone", "sealed"] as const;

const columns = z.record(z.string(), z.unknown()).nullable();
const changes: z.ZodType<readonly Change[]> = z.array(
  z.object({ kind: z.enum(KINDS), id: z.string(), before: columns, after: columns }),
);
const strings = z.array(z.string()).readonly();

/** One entry for each action, in the order they were taken. */
export const journal = sqliteTable(
  "journal",
  {
    number: integer().primaryKey(),
    campaignId: campaignId(),
    at: integer().notNull(),
    /** Null when the bot acted by itself, at a deadline. */
    memberId: text(),
    game: text({ enum: GAMES }).notNull(),
    year: integer().notNull(),
    characterId: text(),
    summary: text().notNull(),
    secret: flag(),
    state: text({ enum: ENTRY_STATES }).notNull(),
    story: json(story),
    rolled: json(strings),
    reliedOn: json(strings),
    changes: json(changes),
  },
  (table) => [index("journal_by_campaign").on(table.campaignId)],
);
