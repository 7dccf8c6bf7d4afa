import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import {
  BOOK_IMPROVEMENTS,
  CUE_KINDS,
  debilities,
  herd,
  keys,
  muster,
  planSteps,
  SEASONS,
  SIZES,
  treasury,
} from "../../domain/rows/steading.ts";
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
    favoured: flag(),
    muster: json(muster),
    seasonFortunes: integer(),
    movesMade: json(keys),
    fullSeasons: integer().notNull(),
    overhuntedIn: integer(),
    herd: json(herd),
    treasury: json(treasury),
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
export const neighbours = roster("neighbours");
export const resources = roster("resources");
export const fortifications = roster("fortifications");
export const steadingAssets = roster("steading_assets");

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

export const projects = sqliteTable(
  "projects",
  {
    ...keyColumns(),
    name: text().notNull(),
    book: text({ enum: BOOK_IMPROVEMENTS }),
    steps: json(planSteps),
    ticked: json(keys),
    rewarded: flag(),
  },
  (table) => [keyOf(table)],
);

export const looseEnds = sqliteTable(
  "loose_ends",
  { ...keyColumns(), title: text().notNull(), advice: text().notNull(), projectId: text(), box: text() },
  (table) => [
    keyOf(table),
    belongsTo(table, table.projectId, projects),
    index("loose_ends_by_project").on(table.campaignId, table.projectId),
  ],
);

export const reminders = sqliteTable(
  "reminders",
  { ...keyColumns(), name: text().notNull(), season: text({ enum: SEASONS }) },
  (table) => [keyOf(table)],
);

export const STEADING_TABLES = {
  steadings,
  improvements,
  residents,
  neighbours,
  resources,
  fortifications,
  steadingAssets,
  friendships,
  threats,
  cues,
  projects,
  looseEnds,
  reminders,
};
