import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { BOOK_IMPROVEMENTS, CUE_KINDS, debilities, SEASONS, SIZES } from "../../domain/rows/steading.ts";
import { belongsTo, keyColumns, keyOf, members } from "./campaign.ts";
import { flag, json } from "./columns.ts";

export const steadings = sqliteTable(
  "steadings",
  {
    ...keyColumns(),
    name: text().notNull(),
    size: text({ enum: SIZES }).notNull(),
    fortunes: integer().notNull(),
    surplus: integer().notNull(),
    population: integer().notNull(),
    prosperity: integer().notNull(),
    defenses: integer().notNull(),
    debilities: json(debilities),
    year: integer().notNull(),
    season: text({ enum: SEASONS }),
    turned: flag(),
    turnId: text().notNull(),
    procedureId: text(),
    blessed: flag(),
    harvestOf: integer(),
    owed: integer().notNull(),
    mildWinterId: text(),
  },
  (table) => [keyOf(table)],
);

export const improvements = sqliteTable(
  "improvements",
  {
    ...keyColumns(),
    name: text().notNull(),
    book: text({ enum: BOOK_IMPROVEMENTS }),
    onFields: flag(),
    surplus: integer().notNull(),
    season: text({ enum: SEASONS }),
  },
  (table) => [keyOf(table)],
);

const roster = (name: string) =>
  sqliteTable(name, { ...keyColumns(), name: text().notNull(), note: text(), lostIn: integer() }, (table) => [
    keyOf(table),
    index(`${name}_by_loss`).on(table.campaignId, table.lostIn),
  ]);

export const residents = roster("residents");
export const resources = roster("resources");

export const friendships = sqliteTable(
  "friendships",
  { ...keyColumns(), residentId: text().notNull(), memberId: text().notNull(), winterId: text().notNull() },
  (table) => [
    keyOf(table),
    belongsTo(table, table.residentId, residents),
    belongsTo(table, table.memberId, members),
    index("friendships_by_winter").on(table.campaignId, table.winterId),
    index("friendships_by_resident").on(table.campaignId, table.residentId),
  ],
);

export const threats = sqliteTable(
  "threats",
  {
    ...keyColumns(),
    name: text().notNull(),
    note: text(),
    severity: integer().notNull(),
    revealed: flag(),
    resolved: flag(),
  },
  (table) => [keyOf(table), index("threats_by_resolved").on(table.campaignId, table.resolved)],
);

export const cues = sqliteTable(
  "cues",
  {
    ...keyColumns(),
    kind: text({ enum: CUE_KINDS }).notNull(),
    season: text({ enum: SEASONS }).notNull(),
    year: integer().notNull(),
  },
  (table) => [keyOf(table)],
);

export const STEADING_TABLES = { steadings, improvements, residents, resources, friendships, threats, cues };
