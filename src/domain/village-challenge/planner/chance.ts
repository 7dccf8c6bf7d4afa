import { type Game, wins } from "./simulation.ts";
import { BATCH, type Winters } from "./winters.ts";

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

/** The share of imagined winters that are won, from 0 to 1. */
export function winChance(game: Game, winters: Winters, atLeast: number): number {
  const games = Math.ceil(atLeast / BATCH) * BATCH;
  let won = 0;
  for (let index = 0; index < games; index++) if (wins(game, winters(index))) won++;
  return won / games;
}

/** Good to several points. One batch that is all won or all lost says enough. */
export function roughChance(game: Game, winters: Winters): number {
  const glance = winChance(game, winters, BATCH);
  return glance === 0 || glance === 1 ? glance : winChance(game, winters, 3 * BATCH);
}
