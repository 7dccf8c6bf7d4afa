import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { BOOK_PRICES, prices } from "../../domain/rows/campaign.ts";
import {
  ACTIVITIES,
  BOND_STATES,
  BONDS,
  D20_TABLES,
  EFFECTS,
  GM_TABLES,
  highlights,
  houseRows,
  ids,
  OBLIGATIONS,
  PERKS,
  party,
  TIERS,
} from "../../domain/rows/winter-turn.ts";
import { belongsTo, characters, keyColumns, keyOf } from "./campaign.ts";
import { flag, json } from "./columns.ts";

const characterColumns = () => ({ ...keyColumns(), characterId: text().notNull() });
const description = () => text().notNull().default("");
const bond = () => text({ enum: BOND_STATES });

export const winters = sqliteTable(
  "winters",
  { ...keyColumns(), number: integer().notNull(), open: flag() },
  (table) => [keyOf(table), uniqueIndex("winters_by_number").on(table.campaignId, table.number)],
);

export const turns = sqliteTable(
  "turns",
  {
    ...characterColumns(),
    winterId: text().notNull(),
    step: integer().notNull(),
    activity: text({ enum: ACTIVITIES }),
    livingPaid: integer().notNull(),
    livingDebtId: text(),
    keepDebtId: text(),
    refundable: integer(),
    openingGold: integer(),
    netGold: integer().notNull(),
    prices: json(prices).default(BOOK_PRICES),
    tableIds: json(ids).default([]),
    partyXp: integer().notNull(),
    highlights: json(highlights),
    gained: json(ids),
  },
  (table) => [
    keyOf(table),
    belongsTo(table, table.characterId, characters),
    belongsTo(table, table.winterId, winters),
    uniqueIndex("turns_by_winter").on(table.campaignId, table.winterId, table.characterId),
  ],
);

export const people = sqliteTable(
  "people",
  {
    ...characterColumns(),
    name: text().notNull(),
    description: description(),
    trueLove: bond(),
    marriage: bond(),
    confidant: bond(),
    parental: bond(),
    cause: text().notNull(),
    dependent: flag(),
    dead: flag(),
    changedIn: integer(),
  },
  (table) => [
    keyOf(table),
    belongsTo(table, table.characterId, characters),
    index("people_by_character").on(table.campaignId, table.characterId),
  ],
);

export const assets = sqliteTable(
  "assets",
  {
    ...characterColumns(),
    name: text().notNull(),
    description: description(),
    tier: text({ enum: TIERS }).notNull(),
    threatened: flag(),
    omen: integer().notNull(),
    perk: text({ enum: PERKS }),
  },
  (table) => [
    keyOf(table),
    belongsTo(table, table.characterId, characters),
    index("assets_by_character").on(table.campaignId, table.characterId),
  ],
);

export const lostAssets = sqliteTable(
  "lost_assets",
  { ...characterColumns(), name: text().notNull(), winter: integer().notNull() },
  (table) => [
    keyOf(table),
    belongsTo(table, table.characterId, characters),
    index("lost_assets_by_winter").on(table.campaignId, table.winter, table.characterId),
  ],
);

export const effects = sqliteTable(
  "effects",
  { ...characterColumns(), kind: text({ enum: EFFECTS }).notNull(), levels: integer().notNull(), personId: text() },
  (table) => [
    keyOf(table),
    belongsTo(table, table.characterId, characters),
    index("effects_by_character").on(table.campaignId, table.characterId),
  ],
);

export const obligations = sqliteTable(
  "obligations",
  {
    ...characterColumns(),
    kind: text({ enum: OBLIGATIONS }).notNull(),
    text: text().notNull(),
    gold: integer().notNull(),
    personId: text(),
    holds: text({ enum: BONDS }),
    assetId: text(),
    winter: integer().notNull(),
    open: flag(),
    note: text().notNull(),
  },
  (table) => [
    keyOf(table),
    belongsTo(table, table.characterId, characters),
    index("obligations_by_open").on(table.campaignId, table.open, table.characterId),
  ],
);

export const tableRows = sqliteTable(
  "table_rows",
  {
    ...keyColumns(),
    table: text({ enum: GM_TABLES }).notNull(),
    from: integer().notNull(),
    to: integer().notNull(),
    result: text().notNull(),
  },
  (table) => [keyOf(table)],
);

export const tableDice = sqliteTable(
  "table_dice",
  { ...keyColumns(), table: text({ enum: GM_TABLES }).notNull(), dice: text().notNull() },
  (table) => [keyOf(table)],
);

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

export const houseTables = sqliteTable(
  "house_tables",
  { ...keyColumns(), table: text({ enum: D20_TABLES }).notNull(), rows: json(houseRows), inUse: flag() },
  (table) => [keyOf(table)],
);

export const WINTER_TURN_TABLES = {
  winters,
  turns,
  people,
  assets,
  lostAssets,
  effects,
  obligations,
  journeys,
  houseTables,
  tableRows,
  tableDice,
};
