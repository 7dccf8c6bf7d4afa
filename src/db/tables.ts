import type { SQLiteTable } from "drizzle-orm/sqlite-core";
import type { Kind, Row } from "../domain/rows/index.ts";
import { characters, gms, procedures, settings, timeLimits } from "./schema/campaign.ts";
import { STEADING_TABLES } from "./schema/steading.ts";
import { VILLAGE_TABLES } from "./schema/village.ts";
import { WINTER_TURN_TABLES } from "./schema/winter-turn.ts";

/** The table for each kind of row. Its type holds the two to the same columns. */
export const TABLES: { [K in Kind]: SQLiteTable & { $inferSelect: Row<K>; $inferInsert: Partial<Row<K>> } } = {
  settings,
  gms,
  timeLimits,
  characters,
  procedures,
  ...WINTER_TURN_TABLES,
  ...STEADING_TABLES,
  ...VILLAGE_TABLES,
};
