import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import {
  ATTRIBUTES,
  CHALLENGE_STATES,
  events,
  levels,
  prizes,
  runs,
  skills,
  TWIST_KINDS,
} from "../../domain/rows/village.ts";
import { definition } from "../../domain/rows/village-definition.ts";
import { belongsTo, characters, keyColumns, keyOf, members, procedures } from "./campaign.ts";
import { flag, json } from "./columns.ts";

export const villagers = sqliteTable(
  "villagers",
  {
    ...keyColumns(),
    characterId: text().notNull(),
    skills: json(skills),
    caster: integer(),
    casterAsked: integer(),
    prizes: json(prizes),
    boonFrom: text(),
    boon: text({ enum: ATTRIBUTES }),
  },
  (table) => [keyOf(table), belongsTo(table, table.characterId, characters)],
);

export const ownChallenges = sqliteTable(
  "own_challenges",
  { ...keyColumns(), name: text().notNull(), source: text().notNull() },
  (table) => [keyOf(table)],
);

export const challenges = sqliteTable(
  "challenges",
  {
    ...keyColumns(),
    number: integer().notNull(),
    state: text({ enum: CHALLENGE_STATES }).notNull(),
    definition: json(definition),
    morale: flag(),
    bonus: integer(),
    week: integer().notNull(),
    metrics: json(levels),
    runs: json(runs),
    procedureId: text(),
    deadlineHours: integer(),
  },
  (table) => [
    keyOf(table),
    belongsTo(table, table.procedureId, procedures),
    index("challenges_by_number").on(table.campaignId, table.number),
  ],
);

export const seats = sqliteTable(
  "seats",
  {
    ...keyColumns(),
    challengeId: text().notNull(),
    characterId: text().notNull(),
    excused: flag(),
    worked: flag(),
    standingOrder: text(),
  },
  (table) => [
    keyOf(table),
    belongsTo(table, table.challengeId, challenges),
    belongsTo(table, table.characterId, characters),
    index("seats_by_challenge").on(table.campaignId, table.challengeId),
  ],
);

export const weeks = sqliteTable(
  "weeks",
  {
    ...keyColumns(),
    challengeId: text().notNull(),
    number: integer().notNull(),
    metrics: json(levels),
    events: json(events),
    procedureId: text(),
  },
  (table) => [
    keyOf(table),
    belongsTo(table, table.challengeId, challenges),
    index("weeks_by_challenge").on(table.campaignId, table.challengeId, table.number),
  ],
);

export const votes = sqliteTable(
  "votes",
  {
    ...keyColumns(),
    weekId: text().notNull(),
    characterId: text().notNull(),
    memberId: text(),
    metric: text().notNull(),
  },
  (table) => [
    keyOf(table),
    belongsTo(table, table.weekId, weeks),
    belongsTo(table, table.characterId, characters),
    belongsTo(table, table.memberId, members),
  ],
);

export const twists = sqliteTable(
  "twists",
  {
    ...keyColumns(),
    challengeId: text().notNull(),
    week: integer().notNull(),
    kind: text({ enum: TWIST_KINDS }).notNull(),
    metric: text(),
    characterId: text(),
    amount: integer().notNull(),
    event: integer(),
  },
  (table) => [
    keyOf(table),
    belongsTo(table, table.challengeId, challenges),
    belongsTo(table, table.characterId, characters),
    index("twists_by_challenge").on(table.campaignId, table.challengeId, table.week),
  ],
);

export const VILLAGE_TABLES = { villagers, ownChallenges, challenges, seats, weeks, votes, twists };
