import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { ATTRIBUTES, CHALLENGE_STATES, events, levels, METRICS, PAUSES, runs } from "../../domain/rows/village.ts";
import { belongsTo, campaignId, characters, keyColumns, keyOf, members, procedures } from "./campaign.ts";
import { flag, json } from "./columns.ts";

export const villagers = sqliteTable(
  "villagers",
  {
    ...keyColumns(),
    characterId: text().notNull(),
    survival: integer(),
    cook: integer(),
    farmer: integer(),
    lumberjack: integer(),
    heal: integer(),
    carpenter: integer(),
    diplomacy: integer(),
    perform: integer(),
    caster: integer(),
    casterAsked: integer(),
    wins: integer().notNull(),
    boonFrom: text(),
    boon: text({ enum: ATTRIBUTES }),
  },
  (table) => [keyOf(table), belongsTo(table, table.characterId, characters)],
);

export const challenges = sqliteTable(
  "challenges",
  {
    ...keyColumns(),
    number: integer().notNull(),
    state: text({ enum: CHALLENGE_STATES }).notNull(),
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
    standingOrder: text({ enum: METRICS }),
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
    metric: text({ enum: METRICS }).notNull(),
  },
  (table) => [
    keyOf(table),
    belongsTo(table, table.weekId, weeks),
    belongsTo(table, table.characterId, characters),
    belongsTo(table, table.memberId, members),
  ],
);

/**
 * The clock on a campaign's current week. It is neither journalled nor exported, so no undo or restore can bring back
 * a time long past or another server's channel.
 */
export const deadlines = sqliteTable(
  "deadlines",
  {
    campaignId: campaignId().primaryKey(),
    weekId: text().notNull(),
    hours: integer().notNull(),
    /** Where the village was last played. */
    channelId: text().notNull(),
    dueAt: integer().notNull(),
    /** The time of the reminder, then of the deadline. Null while paused. */
    wakeAt: integer(),
    paused: text({ enum: PAUSES }),
  },
  (table) => [index("deadlines_by_wake").on(table.wakeAt)],
);

/** A board that a reminder or deadline has called for, kept until Discord has taken it or refused it. */
export const unposted = sqliteTable(
  "unposted",
  {
    campaignId: campaignId().primaryKey(),
    channelId: text().notNull(),
    nonce: text().notNull(),
    reminder: flag(),
    /** When it was first to be posted. */
    wakeAt: integer().notNull(),
  },
  (table) => [index("unposted_by_wake").on(table.wakeAt)],
);

export const VILLAGE_TABLES = { villagers, challenges, seats, weeks, votes };
