import type { Dice } from "../../src/domain/engine/dice.ts";
import { answer, look } from "../../src/domain/engine/procedure.ts";
import { diceOf } from "../../src/domain/engine/roll.ts";

export const oneOf = (dice: Dice, items) => items[dice(items.length) - 1];

/** Any legal answer. A drop-down list counts as one button, so that long lists do not crowd the rest out. */
function randomAnswer(dice: Dice, procedure, { key, options, entry }) {
  const legal = options.filter(({ barred }) => !barred);
  const listed = legal.filter((option) => option.listed);
  const controls = [...legal.filter((option) => !option.listed), ...(listed.length > 0 ? [oneOf(dice, listed)] : [])];
  const picked = oneOf(dice, entry ? [...controls, undefined] : controls);
  if (picked) return { option: picked.id };
  const waiting = procedure.tape.rolls[key];
  return { typed: waiting ? diceOf(waiting.roll).map(dice).join(" ") : `${dice(9) - 3}` };
}

/** Gives one random legal answer to any game's procedure. False once it has ended. */
export function pressAtRandom(dice: Dice, draft, procedureId: string): boolean {
  const procedure = draft.need("procedures", procedureId);
  const question = look(draft, procedure)?.question;
  if (question) answer(draft, procedure, question, randomAnswer(dice, procedure, question));
  return question !== undefined;
}
