import * as z from "zod";
import { rollSchema } from "../engine/roll.ts";
import { gameId, id } from "./campaign.ts";

/** A `paragraph` is in a player's own words. The rules tell all the rest. */
const LINE_KINDS = ["heading", "roll", "tale", "paragraph", "change", "ruling", "aside"] as const;

/** One line of what happened. Its text is plain: views add the markup, and escape it whole. */
const line = z
  .object({
    kind: z.enum(LINE_KINDS),
    text: z.string(),
    /** Only on lines that an earlier release told. Undo compares a story whole, so it is kept. */
    notable: z.literal(true).optional(),
    /** It and all before it had been shown when a question was answered, so a message may fold them away. */
    seen: z.literal(true).optional(),
    /** It sums up what earlier actions did, so an undo does not take it back. */
    recap: z.literal(true).optional(),
  })
  .readonly();
export type Line = z.infer<typeof line>;
export const story = z.array(line).readonly();

const scalar = z.union([z.string(), z.number(), z.boolean(), z.null()]);
const fact = z.union([scalar, z.array(scalar).readonly()]);
export type Fact = z.infer<typeof fact>;

const step = z.object({ scene: z.string(), args: z.record(z.string(), fact) }).readonly();
export type Step = z.infer<typeof step>;
export const queue = z.array(step).readonly();

/** `by` is the member who gave it. */
const answer = z.union([
  z.object({ option: z.string(), by: id.optional() }),
  z.object({ typed: z.string(), by: id.optional() }),
]);
export type Answer = z.infer<typeof answer>;

/** All that the running scene has settled so far, by key. */
export const tape = z.object({
  /** A roll with no faces is waiting for real dice. */
  rolls: z.record(
    z.string(),
    z.object({ roll: rollSchema, faces: z.array(z.int()).optional(), byHand: z.boolean().optional() }),
  ),
  facts: z.record(z.string(), fact),
  /** Null for a question that was shown and is still open. */
  answers: z.record(z.string(), answer.nullable()),
});
export type Tape = z.infer<typeof tape>;

export const procedureRow = z.object({
  id,
  game: gameId,
  /** What sort of procedure it is, such as a turn or a journey. */
  kind: z.string(),
  title: z.string(),
  /** The game's own row that it plays out, if there is one. */
  subjectId: id.nullable(),
  /** Unless a question says otherwise it goes to this character's player, or else this member, or else the GM. */
  characterId: id.nullable(),
  memberId: id.nullable(),
  open: z.boolean(),
  /** The running scene, then those to come. */
  queue,
  tape,
  /** What its finished scenes told. */
  log: story,
  /** New at every step, so that a button from an earlier step does nothing. */
  token: id,
});
export type Procedure = z.infer<typeof procedureRow>;
