import type { Fortune } from "./fortune.ts";
import { BATCH, type ImaginedDice } from "./imagined-dice.ts";
import type { Game } from "./simulation.ts";

/** Stated odds lie within this of the truth. Larger parties cost more to plan, so they play fewer games. */
export function marginFor(partySize: number): number {
  return partySize <= 5 ? 0.03 : 0.06;
}

/** A margin is this many standard errors of independent games; even decks leave more room still. */
const STANDARD_ERRORS = 3;
/** So many more upsets are allowed for than were seen, since a rare one may not have happened yet. */
const UNSEEN = 3;

/** The chance of winning, from 0 to 1, to within a margin. */
export type WinChance = (margin: number) => number;

/**
 * Plays as many games as the margin needs, and none twice, however often it is asked. The share won is corrected for
 * their `fortune`, by as much as a straight line through the results says that fortune is worth.
 */
export function winChance(game: Game, dice: ImaginedDice, fortune?: Fortune): WinChance {
  const sums = { games: 0, won: 0, luck: 0, luckSquared: 0, luckWhenWon: 0 };

  function playBatch(): void {
    for (let played = 0; played < BATCH; played++) {
      const won = Number(game(dice(sums.games++), fortune));
      const luck = fortune?.take() ?? 0;
      sums.won += won;
      sums.luck += luck;
      sums.luckSquared += luck * luck;
      sums.luckWhenWon += luck * won;
    }
  }

  function estimate(): { chance: number; variance: number } {
    const share = sums.won / sums.games;
    const luck = sums.luck / sums.games;
    const spread = sums.luckSquared / sums.games - luck * luck;
    const covariance = sums.luckWhenWon / sums.games - luck * share;
    const slope = spread > 1e-9 ? covariance / spread : 0;
    return {
      chance: Math.max(0, Math.min(1, share - slope * luck)),
      variance: share * (1 - share) - slope * covariance,
    };
  }

  return (margin) => {
    if (sums.games === 0) playBatch();
    for (; ; playBatch()) {
      const { chance, variance } = estimate();
      if ((variance + UNSEEN / sums.games) / sums.games <= (margin / STANDARD_ERRORS) ** 2) return chance;
    }
  };
}
