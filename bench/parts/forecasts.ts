import type { Actor } from "../../src/sandbox/discord/actor.ts";
import { SMALL } from "../campaigns.ts";
import type { Arena } from "../contenders.ts";
import { type Figure, median, within } from "../figures.ts";
import { resultOf } from "../play.ts";

const LIMITS_MS = [
  [5, 1000],
  [8, 2500],
];
const WARM_TRIES = 3;

/** Each readies a party that is in week 1, and gives the command to time. */
const ASKINGS: Record<string, (gm: Actor) => Promise<string>> = {
  Forecast: async () => "village forecast",
  async "Starting odds"(gm) {
    await gm.command("village end");
    return "village start";
  },
};

/** Cold is a bot's first slow work, which also starts its threads. */
export async function forecasts(arena: Arena): Promise<Figure[]> {
  const figures = [];
  for (const [characters, limit] of LIMITS_MS) {
    for (const [name, prepare] of Object.entries(ASKINGS)) {
      const times: number[] = [];
      const { groups } = await arena.bot({ size: { ...SMALL, characters }, servers: 1 + WARM_TRIES });
      for (const { gm } of groups) times.push((await resultOf(gm.command(await prepare(gm)))).msToResult);
      await arena.clear();
      const [cold, ...warm] = times;
      figures.push(
        within(`${name}, ${characters} characters, cold`, cold, limit, "one party"),
        within(`${name}, ${characters} characters, warm`, median(warm), limit, `median of ${WARM_TRIES} more`),
      );
    }
  }
  return figures;
}
