import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { party } from "../../domain/rows/travel.ts";
import { belongsTo, keyColumns, keyOf } from "./campaign.ts";
import { json } from "./columns.ts";
import { winters } from "./winter-turn.ts";

export const journeys = sqliteTable(
  "journeys",
  {
    ...keyColumns(),
    winterId: text().notNull(),
    travellers: json(party),
    shielded: json(party),
    legs: integer().notNull(),
    walked: integer().notNull(),
  },
  (table) => [
    keyOf(table),
    belongsTo(table, table.winterId, winters),
    index("journeys_by_winter").on(table.campaignId, table.winterId),
  ],
);
