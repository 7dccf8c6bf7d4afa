import { SMALL } from "../campaigns.ts";
import type { Arena, Contender } from "../contenders.ts";
import { atMost, type Figure, median, ms, whole } from "../figures.ts";
import { SERVERS } from "./load.ts";

const STARTS = 5;

export async function start(arena: Arena): Promise<Figure[]> {
  async function measure(starting: Promise<Contender>) {
    const { msToReady, megabytes } = await starting;
    const reading = { time: msToReady, memory: megabytes() };
    await arena.clear();
    return reading;
  }
  const [floor, bot] = [[], []];
  for (let count = 0; count < STARTS; count++) {
    floor.push(await measure(arena.floor(SERVERS)));
    bot.push(await measure(arena.bot({ size: SMALL, servers: SERVERS })));
  }

  function figure(title: string, key: string, shown: (value: number) => string): Figure {
    const [ours, least] = [bot, floor].map((readings) => median(readings.map((reading) => reading[key])));
    return atMost(`${title}, ${whole(SERVERS)} servers`, ours / least, 1.5, `${shown(ours)} against ${shown(least)}`);
  }
  return [figure("Time to ready", "time", ms), figure("Memory when ready", "memory", (size) => `${whole(size)} MB`)];
}
