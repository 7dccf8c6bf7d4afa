import * as z from "zod";
import { LIMITS } from "../limits.ts";
import { DEADLINE_HOURS, id, modifier } from "./campaign.ts";
import { DEFINITION_LIMITS, definition, metricId, shortName } from "./village-definition.ts";

export const ATTRIBUTES = ["Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** A challenge is `gathering` until the GM has chosen its bonus and it has a member. */
export const CHALLENGE_STATES = ["gathering", "playing", "won", "lost", "abandoned"] as const;

export const CASTER_LEVELS = { min: 1, max: LIMITS.modifier } as const;
export const FLAT_BONUSES = { min: 0, max: 99 } as const;
export const ADJUSTMENTS = { min: -1000, max: 1000 } as const;

const count = z.int().min(0).max(1_000_000);
const casterLevel = z.int().min(CASTER_LEVELS.min).max(CASTER_LEVELS.max);

/** An event is known by its row in the challenge's table, from 0. */
const eventRow = z
  .int()
  .min(0)
  .max(DEFINITION_LIMITS.events - 1);

/** These two have an entry for every metric of the challenge, in play or not. */
export const levels = z.record(metricId, z.int().min(-1_000_000_000).max(1_000_000_000)).readonly();
export const runs = z.record(metricId, z.int().min(0).max(DEFINITION_LIMITS.lostAfter.max)).readonly();
export const events = z.array(eventRow).max(2).readonly();

/** How many skills one character may gather from one challenge after another. */
export const MOST_SKILLS = 200;
export const skills = z
  .record(shortName, modifier)
  .refine((record) => Object.keys(record).length <= MOST_SKILLS)
  .readonly();
export const prizes = z
  .array(z.object({ prize: z.string().min(1).max(DEFINITION_LIMITS.textLength), wins: count.min(1) }))
  .readonly();

/** What the village knows of a character, from one challenge to the next. */
const villagerRow = z.object({
  id,
  characterId: id,
  /** The modifiers that have been entered, by the skill's name. */
  skills,
  /** The level that the GM has allowed. */
  caster: casterLevel.nullable(),
  /** A level that waits for the GM. */
  casterAsked: casterLevel.nullable(),
  prizes,
  /** The challenge whose win with its optional metric earned a bonus for the next, and the attribute picked for it. */
  boonFrom: id.nullable(),
  boon: z.enum(ATTRIBUTES).nullable(),
});
export type Villager = z.infer<typeof villagerRow>;

/** A challenge's file that the GM has uploaded, kept as it was written. */
const ownChallengeRow = z.object({
  id,
  name: shortName,
  source: z.string().max(DEFINITION_LIMITS.fileLength),
});
export type OwnChallenge = z.infer<typeof ownChallengeRow>;

const challengeRow = z.object({
  id,
  /** From 1. Only the highest can be under way. */
  number: count.min(1),
  state: z.enum(CHALLENGE_STATES),
  /** Its own copy, which no later upload or release changes. */
  definition,
  /** Whether the optional metric is in play. In the book's challenge that is Morale. */
  morale: z.boolean(),
  /** Null while the GM weighs the odds. */
  bonus: z.int().min(FLAT_BONUSES.min).max(FLAT_BONUSES.max).nullable(),
  week: count.min(1),
  metrics: levels,
  runs,
  /** The procedure that opened this week or, while it waits for real dice, the one that is resolving it. */
  procedureId: id.nullable(),
  /** How long each week's voting may last. */
  deadlineHours: z.int().min(DEADLINE_HOURS.min).max(DEADLINE_HOURS.max).nullable(),
});
export type Challenge = z.infer<typeof challengeRow>;

/** A character's place in one challenge's party. */
const seatRow = z.object({
  id,
  challengeId: id,
  characterId: id,
  excused: z.boolean(),
  /** Whether they have made a check, and so share in a win. */
  worked: z.boolean(),
  standingOrder: metricId.nullable(),
});
export type Seat = z.infer<typeof seatRow>;

const weekRow = z.object({
  id,
  challengeId: id,
  number: count.min(1),
  /** As the week began, before its events. */
  metrics: levels,
  events,
  /** The procedure that told how it began, after the work of the week before. Null where that is not known. */
  procedureId: id.nullable(),
});
export type Week = z.infer<typeof weekRow>;

/** Kept only until its week is resolved. */
const voteRow = z.object({
  id,
  weekId: id,
  characterId: id,
  /** Null for the GM's own say on a character with no player. */
  memberId: id.nullable(),
  metric: metricId,
});
export type Vote = z.infer<typeof voteRow>;

export const TWIST_KINDS = ["adjustment", "bonus", "event"] as const;

/** Something that the GM has brought in from the story. */
const twistRow = z.object({
  id,
  challengeId: id,
  /** The week that it bears on: for an event, the one after it was chosen. */
  week: count.min(1),
  kind: z.enum(TWIST_KINDS),
  /** What an adjustment changed. */
  metric: metricId.nullable(),
  /** Whose check a bonus goes to. */
  characterId: id.nullable(),
  /** Of an adjustment or a bonus. */
  amount: z.int().min(ADJUSTMENTS.min).max(ADJUSTMENTS.max),
  /** The event chosen, or null if it is skipped. */
  event: eventRow.nullable(),
});
export type Twist = z.infer<typeof twistRow>;

export const VILLAGE_ROWS = {
  villagers: villagerRow,
  ownChallenges: ownChallengeRow,
  challenges: challengeRow,
  seats: seatRow,
  weeks: weekRow,
  votes: voteRow,
  twists: twistRow,
};
