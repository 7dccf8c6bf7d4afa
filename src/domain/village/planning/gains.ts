import { gainFrom } from "../rules.ts";
import type { Setup } from "./position.ts";

export const CHECK_DIE = 20;

/** The chance of each gain: `chances[0]` is that of gaining `least`, and so on up. */
export interface Gain {
  readonly least: number;
  readonly chances: readonly number[];
  readonly mean: number;
}

export const NO_GAIN: Gain = { least: 0, chances: [1], mean: 0 };

/** What each character's check adds to each metric. */
export function gainsOf({ party, rules }: Setup): Gain[][] {
  return party.map((totals) =>
    totals.map((total) => {
      const gainOn = (face: number) => gainFrom(face + total + rules.bonus, party.length);
      const least = gainOn(1);
      const faces = new Array<number>(gainOn(CHECK_DIE) - least + 1).fill(0);
      let sum = 0;
      for (let face = 1; face <= CHECK_DIE; face++) {
        const gain = gainOn(face);
        faces[gain - least] = (faces[gain - least] ?? 0) + 1;
        sum += gain;
      }
      return { least, chances: faces.map((count) => count / CHECK_DIE), mean: sum / CHECK_DIE };
    }),
  );
}

/** What each character adds to each metric in an average week. */
export const averageGains = (setup: Setup): number[][] => gainsOf(setup).map((gains) => gains.map(({ mean }) => mean));

export function together(one: Gain, other: Gain): Gain {
  const chances = new Array<number>(one.chances.length + other.chances.length - 1).fill(0);
  one.chances.forEach((first, a) => {
    other.chances.forEach((second, b) => {
      chances[a + b] = (chances[a + b] ?? 0) + first * second;
    });
  });
  return { least: one.least + other.least, chances, mean: one.mean + other.mean };
}
