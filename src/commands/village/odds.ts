import { LRUCache } from "lru-cache";
import { type Forecast, forecast } from "../../domain/village/planning/forecast.ts";
import type { Position } from "../../domain/village/planning/position.ts";
import { builtTask, POOLS } from "../../workers/pool.ts";

/** The questions that are remembered, in characters. A usual one takes about a thousand. */
const REMEMBERED = 2_000_000;

/** The same question always has the same answer, so it is worked out once, even when it is asked again meanwhile. */
export function remembered<Asker, Question, Answer>(workOut: (asker: Asker, question: Question) => Promise<Answer>) {
  const answers = new LRUCache<string, Promise<Answer>>({
    maxSize: REMEMBERED,
    sizeCalculation: (_, key) => key.length,
  });
  return (asker: Asker, question: Question): Promise<Answer> => {
    const key = JSON.stringify(question);
    const known = answers.get(key);
    if (known) return known;
    const answer = workOut(asker, question);
    answers.set(key, answer);
    answer.catch(() => answers.delete(key));
    return answer;
  };
}

export const startingOddsOf = remembered(
  POOLS.odds.job<typeof import("../../workers/village/odds.ts").default>(builtTask("village/odds")),
);

const prospectOf = remembered(
  POOLS.odds.job<typeof import("../../workers/village/forecast.ts").default>(builtTask("village/forecast")),
);

/** Each half is remembered by itself, so a change of votes leaves the plan's chance known. */
export const forecastOf = (asker: Parameters<typeof prospectOf>[0], position: Position): Promise<Forecast> =>
  forecast(position, (asked) => prospectOf(asker, asked));
