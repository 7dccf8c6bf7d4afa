import type { SQLiteTable } from "drizzle-orm/sqlite-core";
import type { Kind, Row } from "../domain/rows/index.ts";
import { characters, gms, procedures, settings } from "./schema/campaign.ts";
import { cues, friendships, improvements, residents, resources, steadings, threats } from "./schema/steading.ts";
import { journeys } from "./schema/travel.ts";
import { challenges, seats, villagers, votes, weeks } from "./schema/village.ts";
import { assets, effects, obligations, people, tableRows, turns, winters } from "./schema/winter-turn.ts";

/** The table for each kind of row. Its type holds the two to the same columns. */
export const TABLES: { [K in Kind]: SQLiteTable & { $inferSelect: Row<K>; $inferInsert: Partial<Row<K>> } } = {
  settings,
  gms,
  characters,
  procedures,
  winters,
  turns,
  people,
  assets,
  effects,
  obligations,
  journeys,
  tableRows,
  steadings,
  improvements,
  residents,
  resources,
  friendships,
  threats,
  cues,
  villagers,
  challenges,
  seats,
  weeks,
  votes,
};
