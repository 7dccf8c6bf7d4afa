import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import * as z from "zod";
import { campaignId, campaigns } from "./campaign.ts";
import { flag, json } from "./columns.ts";

// Nothing here is journalled or exported, so no undo or restore brings back a time long past or another server's channel.

const strings = z.array(z.string()).readonly();

/**
 * - `post`: a new message.
 * - `reminder`, `deadline`: a new message from a game's clock, in the channel where that game is played by then.
 * - `edit`: replaces a message.
 * - `note`: replaces the words above a message and takes its buttons, leaving its embed.
 */
export const LETTER_KINDS = ["post", "reminder", "deadline", "edit", "note"] as const;

/** What the table has yet to be told. A letter is stored with its commit, and kept until Discord takes or refuses it. */
export const outbox = sqliteTable(
  "outbox",
  {
    /** In the order of sending. */
    id: text().primaryKey(),
    kind: text({ enum: LETTER_KINDS }).notNull(),
    guildId: text().notNull(),
    /** Null for what must outlive its campaign, such as the news of its deletion. */
    campaignId: text().references(() => campaigns.id, { onDelete: "cascade" }),
    channelId: text().notNull(),
    messageId: text(),
    /** The game whose clock sends it. */
    game: text(),
    /** The live thing that it shows, which is drawn only when it is sent. */
    thing: text(),
    page: integer().notNull(),
    content: json(z.unknown()),
    /** Everyone whom its content may name or ping. */
    userIds: json(strings),
    /** A digest of the command that it answers, and of who typed it. */
    answers: text(),
    /** The journal entry that it tells of, unless it shows a live thing. */
    entry: integer(),
  },
  (table) => [index("outbox_by_campaign").on(table.campaignId), index("outbox_by_message").on(table.messageId)],
);

/** The one message of each live thing. It belongs to a place, and shows whichever campaign is played there. */
export const liveMessages = sqliteTable(
  "live_messages",
  {
    messageId: text().primaryKey(),
    guildId: text().notNull(),
    /** The channel or category of its campaign. Empty for the server's own. */
    place: text().notNull(),
    /** The campaign that it was last drawn from, which may be gone. */
    campaignId: text().notNull(),
    channelId: text().notNull(),
    thing: text().notNull(),
    page: integer().notNull(),
    /** Of what it shows. Empty when that is in doubt. */
    digest: text().notNull(),
    final: flag(),
  },
  (table) => [uniqueIndex("live_messages_by_thing").on(table.guildId, table.place, table.thing)],
);

/** The posts that told of a campaign's latest actions, so that an undo can strike them out. */
export const reports = sqliteTable(
  "reports",
  { campaignId: campaignId(), entry: integer().notNull(), channelId: text().notNull(), messageId: text().notNull() },
  (table) => [primaryKey({ columns: [table.campaignId, table.entry, table.messageId] })],
);

/** The servers where something has changed since their live messages were last looked over. */
export const reviews = sqliteTable("reviews", {
  guildId: text().primaryKey(),
  /** After an undo or a restore, even what was final is looked at. */
  thorough: flag(),
});

/** What has been pinged about, so that it is pinged about once. It names members, never users. */
export const calls = sqliteTable(
  "calls",
  { campaignId: campaignId(), topic: text().notNull(), keys: json(strings), at: integer().notNull() },
  (table) => [primaryKey({ columns: [table.campaignId, table.topic] })],
);

export const IS_HELD = sql`held = 1`;

/** The time left for whatever a game has put a deadline on. */
export const clocks = sqliteTable(
  "clocks",
  {
    campaignId: campaignId(),
    game: text().notNull(),
    /** The week, winter or season that is timed. */
    subjectId: text().notNull(),
    hours: integer().notNull(),
    /** Where the game was last played. */
    channelId: text().notNull(),
    dueAt: integer().notNull(),
    /** The time of the reminder, then of the deadline. Null while paused, and once it has run out. */
    wakeAt: integer(),
    paused: text(),
    /** When the bot was last known to be in touch with the table. */
    seenAt: integer().notNull(),
    /** Whether it has been out of touch since. */
    held: flag(),
    /** Whether anyone has made a move against this deadline. */
    moved: flag(),
    /** How many deadlines in a row have passed with no move. */
    quiet: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.campaignId, table.game] }),
    index("clocks_by_wake").on(table.wakeAt),
    index("clocks_held").on(table.campaignId).where(IS_HELD),
  ],
);
