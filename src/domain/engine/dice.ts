import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Throws one die and gives its face, from 1 to `sides`. */
export type Dice = (sides: number) => number;

/** The same faces for the same seed, for forecasts and tests. Play never uses it. */
export function seededDice(seed: number): Dice {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds open with nearly the same numbers until the generator has jumped once.
  generator.jump();
  return (sides) => uniformInt(generator, 1, sides);
}
