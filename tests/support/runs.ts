/** `npm test` plays a sample of each seeded run, and `LONG_RUN=1` plays all of it. */
export const isLong = process.env.LONG_RUN === "1";

/** The seeds to play, counting up from `SEED`. */
export const runs = ({ short, long }): number[] =>
  Array.from({ length: isLong ? long : short }, (_, run) => Number(process.env.SEED ?? 1) + run);
