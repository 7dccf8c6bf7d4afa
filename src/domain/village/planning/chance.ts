import { BATCH, type ImaginedDice } from "./imagined-dice.ts";
import type { Game } from "./simulation.ts";

/** Stated odds lie within this of the truth. Larger parties cost more to plan, so they play fewer games. */
export function marginFor(partySize: number): number {
  return partySize <= 5 ? 0.03 : 0.06;
}

/** The margin is this many standard errors of independent games; even decks leave more room still. */
const STANDARD_ERRORS = 3;

/** Enough games to state a chance near `roughly` within the margin. An even chance takes the most. */
export function gamesNeeded(partySize: number, roughly = 0.5): number {
  const nearerEven = Math.min(0.5, Math.min(roughly, 1 - roughly) + 0.05);
  return nearerEven * (1 - nearerEven) * (STANDARD_ERRORS / marginFor(partySize)) ** 2;
}

/** The share won, from 0 to 1, of at least so many imagined games. */
export type WinChance = (atLeast: number) => number;

/** No game is played twice, however often the chance is asked for. */
export function winChance(game: Game, dice: ImaginedDice): WinChance {
  const won: boolean[] = [];
  return (atLeast) => {
    const games = Math.ceil(atLeast / BATCH) * BATCH;
    while (won.length < games) won.push(game(dice(won.length)));
    return won.slice(0, games).filter(Boolean).length / games;
  };
}

/** Good to several points. One batch that is all won or all lost says enough. */
export function roughly(chance: WinChance): number {
  const glance = chance(BATCH);
  return glance === 0 || glance === 1 ? glance : chance(3 * BATCH);
}
