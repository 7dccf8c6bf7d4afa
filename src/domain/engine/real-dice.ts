import { Refusal } from "../refusal.ts";
import { counted } from "../words.ts";
import type { TypedInput } from "./question.ts";
import { diceOf, type Roll } from "./roll.ts";

/** The form in which a player types the faces of their own dice. */
export function facesEntry(roll: Roll): TypedInput<number[]> {
  const dice = diceOf(roll);
  const named = dice.map((sides) => `d${sides}`).join(", ");
  return {
    button: "Enter my roll",
    label: dice.length === 1 ? `The face of your ${named}` : `Each face: ${named}`,
    hint: dice.length === 1 ? "The die alone, with nothing added" : "The dice alone, such as 4 3 or 4+3",
    read(typed) {
      const faces = typed.split(/[\s,;+]+/).filter(Boolean);
      if (faces.length !== dice.length) {
        throw new Refusal(`This roll takes ${counted(dice.length, "face")} (${named}), and you gave ${faces.length}.`);
      }
      return dice.map((sides, index) => {
        const face = /^\d+$/.test(faces[index] ?? "") ? Number(faces[index]) : 0;
        if (face < 1 || face > sides) throw new Refusal(`A d${sides} shows 1 to ${sides}, not "${faces[index]}".`);
        return face;
      });
    },
  };
}
