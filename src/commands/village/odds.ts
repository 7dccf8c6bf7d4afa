import { builtTask, POOLS } from "../../workers/pool.ts";

export const startingOddsOf = POOLS.odds.job<typeof import("../../workers/village/odds.ts").default>(
  builtTask("village/odds"),
);

export const forecastOf = POOLS.odds.job<typeof import("../../workers/village/forecast.ts").default>(
  builtTask("village/forecast"),
);
