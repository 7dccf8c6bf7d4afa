import { seededDice } from "../../src/domain/engine/dice.ts";

const GRAIN = 1_000_000;

export type Chance = ReturnType<typeof chanceFrom>;

/** The same choices for the same seed. */
export function chanceFrom(seed: number) {
  const die = seededDice(seed);
  const fraction = () => (die(GRAIN) - 1) / GRAIN;
  const between = (min: number, max: number) => min + Math.floor(fraction() * (max - min + 1));
  const oneOf = <T>(items: readonly T[]): T => items[between(0, items.length - 1)];
  return {
    between,
    oneOf,
    odds: (chance: number) => fraction() < chance,
    someOf<T>(items: readonly T[], count: number): T[] {
      const left = [...items];
      return Array.from({ length: count }, () => left.splice(between(0, left.length - 1), 1)).flat();
    },
    /** Undefined if nothing has any weight. */
    weighted<T>(items: readonly T[], weightOf: (item: T, index: number) => number): T | undefined {
      const weights = items.map(weightOf);
      let left = fraction() * weights.reduce((sum, weight) => sum + weight, 0);
      return items.find((_, index) => {
        left -= weights[index];
        return left < 0;
      });
    },
  };
}
