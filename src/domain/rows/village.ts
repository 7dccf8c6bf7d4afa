import * as z from "zod";
import { LIMITS } from "../limits.ts";
import { id, modifier } from "./campaign.ts";

export const METRICS = ["food", "warmth", "health", "structure", "morale"] as const;
export const EVENT_IDS = ["storm", "rats", "plague", "cold", "calm", "twice"] as const;
export const ATTRIBUTES = ["Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** A challenge is `gathering` until the GM has chosen its bonus and it has a member. */
export const CHALLENGE_STATES = ["gathering", "playing", "won", "lost", "abandoned"] as const;

/** Why a deadline has stopped. */
export const PAUSES = ["no-votes", "cannot-post"] as const;
export type Pause = (typeof PAUSES)[number];

export const CASTER_LEVELS = { min: 1, max: LIMITS.modifier } as const;
export const FLAT_BONUSES = { min: 0, max: 99 } as const;
export const DEADLINE_HOURS = { min: 1, max: 14 * 24 } as const;

const metric = z.enum(METRICS);
const count = z.int().min(0).max(1_000_000);
const casterLevel = z.int().min(CASTER_LEVELS.min).max(CASTER_LEVELS.max);

export const levels = z.record(metric, z.int().min(-1_000_000_000).max(1_000_000_000)).readonly();
export const runs = z.record(metric, z.int().min(0).max(3)).readonly();
export const events = z.array(z.enum(EVENT_IDS)).max(2).readonly();

/** What the village knows of a character, from one challenge to the next. A skill is null until it is entered. */
export const villagerRow = z.object({
  id,
  characterId: id,
  survival: modifier.nullable(),
  cook: modifier.nullable(),
  farmer: modifier.nullable(),
  lumberjack: modifier.nullable(),
  heal: modifier.nullable(),
  carpenter: modifier.nullable(),
  diplomacy: modifier.nullable(),
  perform: modifier.nullable(),
  /** The level that the GM has allowed. */
  caster: casterLevel.nullable(),
  /** A level that waits for the GM. */
  casterAsked: casterLevel.nullable(),
  wins: count,
  /** The challenge whose win with Morale earned a bonus for the next, and the attribute picked for it. */
  boonFrom: id.nullable(),
  boon: z.enum(ATTRIBUTES).nullable(),
});
export type Villager = z.infer<typeof villagerRow>;

export const challengeRow = z.object({
  id,
  /** From 1. Only the highest can be under way. */
  number: count.min(1),
  state: z.enum(CHALLENGE_STATES),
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
export const seatRow = z.object({
  id,
  challengeId: id,
  characterId: id,
  excused: z.boolean(),
  /** Whether they have made a check, and so share in a win. */
  worked: z.boolean(),
  standingOrder: metric.nullable(),
});
export type Seat = z.infer<typeof seatRow>;

export const weekRow = z.object({
  id,
  challengeId: id,
  number: count.min(1),
  /** As the week began, before its events. */
  metrics: levels,
  events,
});
export type Week = z.infer<typeof weekRow>;

/** Kept only until its week is resolved. */
export const voteRow = z.object({
  id,
  weekId: id,
  characterId: id,
  /** Null for the GM's own say on a character with no player. */
  memberId: id.nullable(),
  metric,
});
export type Vote = z.infer<typeof voteRow>;

export const VILLAGE_ROWS = {
  villagers: villagerRow,
  challenges: challengeRow,
  seats: seatRow,
  weeks: weekRow,
  votes: voteRow,
};
