import { chanceFrom } from "../../tests/random/chance.ts";
import { LARGE, SMALL } from "../campaigns.ts";
import { type Arena, type Contender, note } from "../contenders.ts";
import { atMost, type Figure, median, ms, whole } from "../figures.ts";
import { DEPARTURES, ENDINGS, EPISODES, never, playerAt, SLOW_WORK, succeeded } from "../play.ts";

const WARM_UP = 1000;
const ROUNDS = 2000;
/** Enough campaigns that none is much changed by its share of the rounds. */
const SERVERS = { small: 50, large: 4, crowd: 10_000, connected: 1000 };
/** Fewer timings than this make too rough a median to compare with another. */
const ENOUGH = 8;

/** How long each kind of interaction took to get its first response, the times that it went through. */
type Timings = Map<string, number[]>;

/** Random play that leaves each campaign the size that it was. */
function playOn({ groups }: Contender, seed: number) {
  const timings: Timings = new Map();
  const nextTurn = playerAt(groups, { seed, weights: never([EPISODES, ...SLOW_WORK, ...DEPARTURES, ...ENDINGS]) });
  async function step(counts: boolean): Promise<void> {
    const { name, send } = nextTurn();
    const answer = await send();
    if (counts && succeeded(answer)) timings.set(name, [...(timings.get(name) ?? []), answer.ms]);
  }
  return { timings, step };
}

/** The middle and the worst of the ratios between two bots, kind by kind, so that both are judged on the same mix. */
function compared(measure: string, one: Timings, other: Timings): Figure {
  const ratios = [...one]
    .filter(([name, times]) => Math.min(times.length, other.get(name)?.length ?? 0) >= ENOUGH)
    .map(([name, times]) => ({ name, ratio: median(times) / median(other.get(name)) }))
    .sort((a, b) => b.ratio - a.ratio);
  const [worst] = ratios;
  const detail = `${ratios.length} kinds; the highest is ${worst.name}, ${worst.ratio.toFixed(2)}x`;
  return atMost(measure, median(ratios.map(({ ratio }) => ratio)), 1.2, detail);
}

/**
 * The bots' own work, with Discord next door. Each takes one interaction a round, so that noise falls on all alike. The
 * order is shuffled, since each shares the processor with what the one before it has left to do.
 */
export async function cost(arena: Arena): Promise<Figure[]> {
  const stocks = [
    { size: SMALL, servers: SERVERS.small },
    { size: SMALL, servers: SERVERS.crowd, connected: SERVERS.connected },
    { size: LARGE, servers: SERVERS.large },
    { size: { ...LARGE, years: 1, entries: 0 }, servers: SERVERS.large },
  ];
  const plays = [];
  for (const stock of stocks) plays.push(playOn(await arena.bot(stock), arena.seed));
  const bare = await arena.bare();
  const bareTimes: number[] = [];
  async function bareStep(counts: boolean): Promise<void> {
    const answer = await note(bare);
    if (counts) bareTimes.push(answer.ms);
  }

  const steps = [bareStep, ...plays.map(({ step }) => step)];
  const chance = chanceFrom(arena.seed);
  for (let round = -WARM_UP; round < ROUNDS; round++) {
    for (const step of chance.someOf(steps, steps.length)) await step(round >= 0);
  }

  const [small, crowded, old, young] = plays.map(({ timings }) => timings);
  const times = [...small.values()].flat();
  const [ours, least] = [times, bareTimes].map(median);
  const sample = `${ms(ours)} against ${ms(least)}, over ${whole(times.length)} interactions`;
  return [
    atMost("Median with no distance, against the bare bot", ours / least, 2.5, sample),
    compared("Median with 100,000 entries, against a new party as big", old, young),
    compared("Median among 10,000 campaigns, against among 50", crowded, small),
  ];
}
