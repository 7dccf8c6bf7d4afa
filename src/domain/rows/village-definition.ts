import * as z from "zod";
import { LEVELS, modifier } from "./campaign.ts";

/** What one challenge may hold. They keep its board on a phone's screen and its odds quick to work out. */
export const DEFINITION_LIMITS = {
  metrics: { min: 2, max: 6 },
  skillsPerMetric: 5,
  /** Different skills in all. */
  skills: 20,
  length: { min: 1, max: 52 },
  lostAfter: { min: 1, max: 6 },
  boon: { min: 1, max: 20 },
  /** The largest start, decay or change, either side of zero. */
  amount: 100,
  events: 20,
  /** The largest event die. */
  die: 100,
  nameLength: 40,
  /** For a metric's name and the word for a turn, which go on buttons. */
  wordLength: 16,
  textLength: 200,
  fileLength: 20_000,
  /** How many of its own challenges a campaign keeps. */
  kept: 20,
} as const;

const { amount: AMOUNT, die: DIE, ...MOST } = DEFINITION_LIMITS;

const word = z.string().min(1).max(MOST.wordLength);
const text = z.string().min(1).max(MOST.textLength);
const amount = z.int().min(-AMOUNT).max(AMOUNT);
const face = z.int().min(1).max(DIE);
export const shortName = z.string().min(1).max(MOST.nameLength);

/** How rows, events and buttons name a metric. It is made from the metric's name, and is unique in its challenge. */
export const metricId = z.string().regex(/^[a-z0-9]{1,20}$/);

const skillUse = z.object({
  name: shortName,
  /** Added to the check. */
  bonus: modifier,
  /** Whether it is of no use until it has been entered. Any other skill counts as +0. */
  trainedOnly: z.boolean(),
});

const metric = z.object({
  id: metricId,
  name: word,
  /** The challenge's own name for it, where that is too long for a button. */
  fullName: shortName.nullable(),
  start: amount,
  decay: z.int().min(0).max(AMOUNT),
  /** Whether it is in play only when the GM asks for it. At most one metric is, and no event touches it. */
  optional: z.boolean(),
  skills: z.array(skillUse).min(1).max(MOST.skillsPerMetric).readonly(),
  /** Whom a party lacks when nobody is any good at it. */
  worker: shortName.nullable(),
});

const event = z.object({
  /** The rows cover every face of the die once, in order, and the die is as large as the last. */
  range: z.tuple([face, face]).readonly(),
  name: shortName,
  text: text.nullable(),
  /** Half of `metric`, if it is above zero, is lost (rounded down), and `andLower` loses as much. It precedes `changes`. */
  halve: z.object({ metric: metricId, andLower: metricId.nullable() }).nullable(),
  changes: z
    .array(z.object({ metric: metricId, amount }))
    .max(MOST.metrics.max)
    .readonly(),
  /** The sides of a die that is rolled twice on the same table. Such a row does nothing else, and the die reaches none. */
  rollTwice: face.nullable(),
});

/** A challenge as its file defines it. */
export const definition = z.object({
  name: shortName,
  /** What one turn is called, in lower case: "week". */
  turn: word,
  /** The turns to last. From then on, the first to begin with every metric above zero wins. */
  length: z.int().min(MOST.length.min).max(MOST.length.max),
  /** How many turns in a row one metric must begin below zero to lose. */
  lostAfter: z.int().min(MOST.lostAfter.min).max(MOST.lostAfter.max),
  /** The level that it is written for. A lower one gets a warning and no more. */
  level: z.int().min(LEVELS.min).max(LEVELS.max),
  metrics: z.array(metric).min(MOST.metrics.min).max(MOST.metrics.max).readonly(),
  /** Empty for a challenge without events. */
  events: z.array(event).max(MOST.events).readonly(),
  /** What the table is told at a win, and at a loss. */
  reward: text.nullable(),
  defeat: text.nullable(),
  /** What each character who worked gains by a win. */
  prize: text.nullable(),
  /** The bonus to one attribute that a win with the optional metric earns for the next challenge. */
  boon: z.int().min(MOST.boon.min).max(MOST.boon.max).nullable(),
});

export type Definition = z.infer<typeof definition>;
export type MetricDefinition = z.infer<typeof metric>;
export type EventDefinition = z.infer<typeof event>;
export type SkillUse = z.infer<typeof skillUse>;
