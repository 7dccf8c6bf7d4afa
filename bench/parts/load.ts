import { SMALL } from "../campaigns.ts";
import { type Arena, type Contender, note } from "../contenders.ts";
import { atMost, type Figure, median, whole } from "../figures.ts";
import { DEPARTURES, ENDINGS, EPISODES, never, playerAt, SLOW_WORK, succeeded } from "../play.ts";

export const SERVERS = 2500;
const IN_FLIGHT = 50;
const BURST = 4000;
const BURSTS = 7;
const SOAK = 200_000;

/** Makes one interaction, and says whether it went through. */
type Lane = () => Promise<boolean>;

/** One lane of random play for each interaction in flight, each with its own share of the servers. */
function lanesOn({ groups }: Contender, seed: number): Lane[] {
  const weights = never([...SLOW_WORK, ...DEPARTURES, ...ENDINGS, EPISODES]);
  return Array.from({ length: IN_FLIGHT }, (_, lane) => {
    const own = groups.filter((_, index) => index % IN_FLIGHT === lane);
    const move = playerAt(own, { seed: seed + lane, weights });
    return async () => succeeded((await move()).answer);
  });
}

/** Interactions a second: those that went through, and with the refusals too. */
async function burst(lanes: readonly Lane[]) {
  const start = performance.now();
  let [left, done] = [BURST, 0];
  await Promise.all(
    lanes.map(async (lane) => {
      while (left-- > 0) if (await lane()) done++;
    }),
  );
  const seconds = (performance.now() - start) / 1000;
  return { done: done / seconds, answered: BURST / seconds };
}

/** The verdict counts a refusal's time but not the refusal, since it costs less than the real thing. */
export async function throughput(arena: Arena): Promise<Figure[]> {
  const servers = 4 * IN_FLIGHT;
  const { groups } = await arena.floor(servers);
  const floorLanes = groups.slice(0, IN_FLIGHT).map((group) => async () => succeeded(await note(group)));
  const botLanes = lanesOn(await arena.bot({ size: SMALL, servers: SERVERS }, servers), arena.seed);
  const pairs = [];
  for (let count = 0; count <= BURSTS; count++) pairs.push([await burst(floorLanes), await burst(botLanes)]);
  const warm = pairs.slice(1);
  const ratio = median(warm.map(([floor, bot]) => bot.done / floor.done));
  const rate = (side: number, key: string) => whole(median(warm.map((pair) => pair[side][key])));
  const measure = `Interactions a second, ${IN_FLIGHT} in flight`;
  const detail = `${rate(1, "done")} against ${rate(0, "done")}; ${rate(1, "answered")} with the refusals`;
  return [{ measure, result: `${ratio.toFixed(2)}x`, target: "at least 0.5x", met: ratio >= 0.5, detail }];
}

/** The first quarter is left out, while the heap and SQLite's cache grow to their working sizes. */
export async function soak(arena: Arena): Promise<Figure[]> {
  const bot = await arena.bot({ size: SMALL, servers: SERVERS });
  const lanes = lanesOn(bot, arena.seed);
  const sizes: number[] = [];
  for (let made = 0; made < SOAK; made += BURST) {
    await burst(lanes);
    sizes.push(bot.megabytes());
  }
  const quarter = sizes.length / 4;
  const quarters = [0, 1, 2, 3].map((part) => median(sizes.slice(part * quarter, (part + 1) * quarter)));
  const detail = `${quarters.map(whole).join(", ")} MB by quarter`;
  return [
    atMost(`Memory over ${whole(SOAK)} interactions, last quarter to second`, quarters[3] / quarters[1], 1.1, detail),
  ];
}
