import { sql } from "drizzle-orm";
import {
  type AnySQLiteColumn,
  foreignKey,
  index,
  integer,
  primaryKey,
  sqliteTable,
  text,
  uniqueIndex,
} from "drizzle-orm/sqlite-core";
import {
  BOOK_PRICES,
  MISSING_TARGET_RULES,
  prices,
  VICTIM_PICKERS,
  VILLAGE_ORDERS,
  VOTE_MODES,
  veils,
} from "../../domain/rows/campaign.ts";
import { queue, story, tape } from "../../domain/rows/procedure.ts";
import { flag, json } from "./columns.ts";

/** Only these are indexed, or SQLite would look for a server's campaign among all that are active. */
export const IS_SET_ASIDE = sql`active = 0`;

/** Where a campaign is played. What it holds is in the other tables. */
export const campaigns = sqliteTable(
  "campaigns",
  {
    id: text().primaryKey(),
    guildId: text().notNull(),
    /** Its channel or category. The campaign with none serves the rest of the server. */
    channelId: text(),
    name: text().notNull(),
    /** False once a restore has replaced it, and while it is a restore that waits to be confirmed. */
    active: flag(),
    /** The campaign that it took over from in a restore, which is kept so that the restore can be undone. */
    replaces: text(),
    /** An empty stand-in for a deleted campaign. Nobody plays it: it keeps that one's channel and GMs for a restore. */
    vacant: flag().default(false),
  },
  (table) => [
    index("campaigns_by_guild").on(table.guildId),
    index("campaigns_set_aside").on(table.id).where(IS_SET_ASIDE),
    index("campaigns_by_replaced").on(table.replaces),
  ],
);

export const campaignId = () =>
  text()
    .notNull()
    .references(() => campaigns.id, { onDelete: "cascade" });

export const sizes = sqliteTable("sizes", { campaignId: campaignId().primaryKey(), bytes: integer().notNull() });

interface Keyed {
  campaignId: AnySQLiteColumn;
  id: AnySQLiteColumn;
}

/** Rows are keyed by campaign and id, so a restored campaign keeps every id that it had. */
export const keyColumns = () => ({ campaignId: campaignId(), id: text().notNull() });

export const keyOf = (table: Keyed) => primaryKey({ columns: [table.campaignId, table.id] });

export const belongsTo = (table: Keyed, column: AnySQLiteColumn, parent: Keyed) =>
  foreignKey({ columns: [table.campaignId, column], foreignColumns: [parent.campaignId, parent.id] });

/** All else in a campaign refers to a member, never to Discord's user id or name. Both are null once the user has erased them. */
export const members = sqliteTable(
  "members",
  {
    ...keyColumns(),
    userId: text(),
    name: text(),
    realDice: flag(),
    pings: flag(),
    /** Whether they were a GM when that last mattered. Discord does not say who holds a role, so this is whom to ping. */
    seenAsGm: flag(),
    /** Whether Discord has said that they are no longer on the server. */
    gone: flag().default(false),
  },
  (table) => [keyOf(table), uniqueIndex("members_by_user").on(table.userId, table.campaignId)],
);

export const settings = sqliteTable(
  "settings",
  {
    ...keyColumns(),
    victims: text({ enum: VICTIM_PICKERS }).notNull(),
    missingTarget: text({ enum: MISSING_TARGET_RULES }).notNull(),
    villageOrder: text({ enum: VILLAGE_ORDERS }).notNull(),
    villageVotes: text({ enum: VOTE_MODES }).notNull(),
    villageAutoResolve: flag().default(false),
    planner: flag(),
    realDice: flag(),
    veils: json(veils),
    prices: json(prices).default(BOOK_PRICES),
  },
  (table) => [keyOf(table)],
);

export const gms = sqliteTable("gms", { ...keyColumns(), memberId: text(), roleId: text() }, (table) => [
  keyOf(table),
  belongsTo(table, table.memberId, members),
]);

export const timeLimits = sqliteTable(
  "time_limits",
  { ...keyColumns(), game: text().notNull(), hours: integer().notNull() },
  (table) => [keyOf(table)],
);

export const characters = sqliteTable(
  "characters",
  {
    ...keyColumns(),
    name: text().notNull(),
    playerId: text(),
    level: integer().notNull(),
    gold: integer().notNull(),
    persuasion: integer(),
    conSave: integer(),
    retired: flag(),
  },
  (table) => [keyOf(table), belongsTo(table, table.playerId, members)],
);

export const procedures = sqliteTable(
  "procedures",
  {
    ...keyColumns(),
    game: text().notNull(),
    kind: text().notNull(),
    title: text().notNull(),
    subjectId: text(),
    characterId: text(),
    memberId: text(),
    open: flag(),
    token: text().notNull(),
    queue: json(queue),
    tape: json(tape),
    log: json(story),
  },
  (table) => [keyOf(table), index("procedures_by_open").on(table.campaignId, table.open)],
);
