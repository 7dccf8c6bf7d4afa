import { type Dice, seededDice } from "../../engine/dice.ts";
import type { Luck } from "./simulation.ts";

/** The dice of each game, by its number. */
export type ImaginedDice = (game: number) => Luck;

/** The usual dice can each show every face equally often in this many games. */
export const BATCH = 60;

/**
 * Dice for any number of games. Every plan that is tried meets the same ones, so a difference between two is the
 * plans' own. Within a batch each die is dealt from an even deck, which steadies the odds without biasing them.
 */
export function imagineDice(seed: number, batch = BATCH): ImaginedDice {
  const dice = seededDice(seed);
  const batches: number[][][][] = [];
  return (game) => {
    const weeks = shelf(batches, Math.floor(game / batch));
    const card = game % batch;
    return (week, slot, sides) => {
      const decks = shelf(weeks, week);
      decks[slot] ??= shuffledDeck(dice, batch);
      return Math.floor((decks[slot][card] as number) * sides) + 1;
    };
  };
}

function shelf<T>(shelves: T[][], index: number): T[] {
  shelves[index] ??= [];
  return shelves[index];
}

const FINENESS = 2 ** 20;

/** Evenly spaced fractions from a random start, so that a die of any size is fair. */
function shuffledDeck(dice: Dice, cards: number): number[] {
  const start = (dice(FINENESS) - 0.5) / FINENESS;
  const deck = new Array<number>(cards).fill(start);
  for (let card = 0; card < cards; card++) {
    const place = dice(card + 1) - 1;
    deck[card] = deck[place] ?? 0;
    deck[place] = (card + start) / cards;
  }
  return deck;
}
