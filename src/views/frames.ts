import type { Question } from "../domain/engine/question.ts";
import type { Procedure } from "../domain/rows/procedure.ts";
import { WEEK_PROCEDURE } from "../domain/village/challenge.ts";
import type { Message, View } from "./message.ts";
import { seasonFrame } from "./steading/season.ts";
import { weekFrame } from "./village/rolls.ts";
import { journeyFrame } from "./winter-turn/travel.ts";
import { turnFrame } from "./winter-turn/turn.ts";

/**
 * What a game puts around a procedure's story and question: its fields, lines under the story, rows under the
 * question's own. There is no question once the procedure has ended.
 */
export type Frame = (view: View, procedure: Procedure, question: Question | undefined) => Partial<Message>;

/** By the kind of procedure. */
export const FRAMES: Partial<Record<string, Frame>> = {
  turn: turnFrame,
  season: seasonFrame,
  [WEEK_PROCEDURE]: weekFrame,
  journey: journeyFrame,
};
