import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import * as z from "zod";
import { campaignId } from "./campaign.ts";
import { json } from "./columns.ts";

export const PREVIEW_KINDS = ["import", "table", "house-table", "restore"] as const;

/** Uploads that have been read and shown, and wait to be confirmed. A restore's has the id of the campaign it wrote. */
export const previews = sqliteTable("previews", {
  id: text().primaryKey(),
  campaignId: campaignId(),
  kind: text({ enum: PREVIEW_KINDS }).notNull(),
  expiresAt: integer().notNull(),
  contents: json(z.unknown()),
});
