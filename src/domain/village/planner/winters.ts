import { type Dice, seededDice } from "../../engine/dice.ts";
import type { Luck } from "./simulation.ts";

/** The dice of each game, by its number. */
export type Winters = (game: number) => Luck;

/** A d4, a d6 and a d20 can each show every face equally often in this many games. */
export const BATCH = 60;

/**
 * Imagined dice for any number of games. Every plan that is tried meets the same winters, so a difference between
 * two is the plans' own. Within a batch each die is dealt from an even deck, which steadies the odds without biasing them.
 */
export function imagineWinters(seed: number): Winters {
  const dice = seededDice(seed);
  const batches: Uint8Array[][][] = [];
  return (game) => {
    const weeks = shelf(batches, Math.floor(game / BATCH));
    return (week, slot, sides) => {
      const decks = shelf(weeks, week);
      decks[slot] ??= shuffledDeck(dice, sides);
      return decks[slot][game % BATCH] ?? 1;
    };
  };
}

function shelf<T>(shelves: T[][], index: number): T[] {
  shelves[index] ??= [];
  return shelves[index];
}

function shuffledDeck(dice: Dice, sides: number): Uint8Array {
  const deck = new Uint8Array(BATCH);
  for (let card = 0; card < BATCH; card++) {
    const place = dice(card + 1) - 1;
    deck[card] = deck[place] ?? 0;
    deck[place] = (card % sides) + 1;
  }
  return deck;
}
