import { seededDice } from "../../src/domain/engine/dice.ts";

/** Dice that show the faces loaded into them. After those they follow `seed`, or without one they fail the test. */
export function loadedDice(seed?: number) {
  const faces: number[] = [];
  const otherwise = seed === undefined ? undefined : seededDice(seed);
  const dice = (sides) => {
    const face = faces.shift() ?? otherwise?.(sides);
    if (face === undefined) throw new Error(`A d${sides} was rolled that the test did not expect`);
    if (face < 1 || face > sides) throw new Error(`The test loaded a ${face}, and a d${sides} was rolled`);
    return face;
  };
  return { dice, unrolled: faces, roll: (...next: number[]) => void faces.push(...next) };
}
