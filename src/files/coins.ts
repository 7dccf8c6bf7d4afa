/** Each coin's worth in copper. */
export const COINS = { pp: 1000, gp: 100, ep: 50, sp: 10, cp: 1 } as const;
export type Coin = keyof typeof COINS;

/** What coins are worth in gp, to the nearest copper. */
export const worthOf = (coins: readonly (readonly [Coin, number])[]): number =>
  Math.round(coins.reduce((copper, [coin, count]) => copper + COINS[coin] * count, 0)) / COINS.gp;
