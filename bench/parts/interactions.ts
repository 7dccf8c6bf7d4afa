import Sqlite from "better-sqlite3";
import type { Answer } from "../../src/sandbox/discord/answer.ts";
import { chanceFrom } from "../../tests/random/chance.ts";
import type { Group } from "../../tests/random/groups.ts";
import { LARGE, SMALL } from "../campaigns.ts";
import { type Arena, type Contender, note } from "../contenders.ts";
import { atMost, type Figure, median, ms, printTable, whole } from "../figures.ts";
import { DEPARTURES, ENDINGS, EPISODES, never, playerAt, resultOf, SLOW_WORK, succeeded } from "../play.ts";
import { REGISTERED, Timings } from "../timings.ts";

const WARM_UP = 1500;
const ROUNDS = 9000;
/** Play goes on this long in search of the kinds that have seldom come up. */
const ALL_ROUNDS = 17_000;
/**
 * Enough campaigns that none is much changed by its share of the rounds. So many of the crowd are connected that play
 * nearly always moves on to one whose rows are not in memory.
 */
const SERVERS = { small: 50, large: 4, stretched: 10, crowd: 10_000, connected: 2500 };
/** Fewer timings than this make too rough a median to compare with another. */
const ENOUGH = 30;
/**
 * The first use of any code is slow, so every kind is sought this many times, and slow work and departures no more.
 * One that a campaign still meets less often is judged with its timings on stretched campaigns too.
 */
const FEW = 7;
/** How much likelier than usual a kind is while it is sought. */
const SOUGHT = 12;

/** Its answer is a private line of text, as a refusal is, but it never refuses. */
const WORDS_ALONE = "v-quiet";

/** Marks every deadline's reminder as sent, since no run lasts the hours that would take. */
function skipToReminders({ databasePath }: Contender): void {
  new Sqlite(databasePath).exec("UPDATE deadlines SET wake_at = due_at WHERE wake_at < due_at").close();
}

/** Random play on one bot, in which only what went through is timed. */
function playOn({ groups }: Contender, seed: number, barred: readonly string[], habits = {}) {
  const timings = new Timings();
  const weights = { ...never([...barred, ...SLOW_WORK, ...DEPARTURES]), ...habits };
  const move = playerAt(groups, { seed, weights });
  const free = REGISTERED.filter((name) => !barred.includes(name) && !(name in habits));
  const rationed = free.filter((name) => name in weights);
  const short = (name: string) => timings.count(name) < FEW;
  return {
    timings,
    warmUp: move,
    async step() {
      for (const name of rationed) weights[name] = short(name) ? 1 : 0;
      const { name, answer } = await move();
      if (succeeded(answer) || name === WORDS_ALONE) timings.add(name, answer);
    },
    seekRareKinds() {
      for (const name of free) weights[name] = short(name) ? SOUGHT : undefined;
    },
  };
}

/** The endings, which random play is kept from, each on a campaign that is still the large one. */
async function end(groups: readonly Group[], file: object, timings: Timings): Promise<void> {
  async function timed(name: string, answering: Promise<Answer>): Promise<Answer> {
    const answer = await resultOf(answering);
    timings.add(name, answer);
    return answer;
  }
  for (const { gm } of groups) {
    const channel = gm.guild.addChannel("other");
    await gm.command("campaign gm", { user: gm });
    await timed("/campaign new", gm.command("campaign new", { name: "Another", channel }));
    const preview = await timed("/campaign restore", gm.command("campaign restore", { file }));
    await timed("restore", gm.press(preview, /^Replace/));
    await gm.press(await gm.command("undo"), /^Undo/);
  }
  for (const { gm } of groups) {
    const form = await timed("delete-ask", gm.press(await gm.command("campaign delete"), /^Delete/));
    const deletion = await timed("delete-confirm", gm.submit(form, { word: "delete" }));
    // The table is told first. The second message comes once the sweep is over.
    await deletion.next();
    await deletion.next();
  }
}

/** The middle and the worst of the ratios between two bots, kind by kind, so that both are judged on the same mix. */
function compared(measure: string, one: Timings, other: Timings): Figure {
  const ratios = one.names
    .filter((name) => Math.min(one.count(name), other.count(name)) >= ENOUGH)
    .map((name) => ({ name, ratio: one.median(name) / other.median(name) }))
    .sort((a, b) => b.ratio - a.ratio);
  const [worst] = ratios;
  const detail = `${ratios.length} kinds; the highest is ${worst.name}, ${worst.ratio.toFixed(2)}x`;
  return atMost(measure, median(ratios.map(({ ratio }) => ratio)), 1.2, detail);
}

function slowest(measure: string, timings: Timings, floor: number, limit: number): Figure {
  const [name] = timings.names.sort((a, b) => timings.median(b) - timings.median(a));
  const over = timings.names.filter((each) => timings.median(each) > limit * floor).length;
  const detail = `${name}, ${ms(timings.median(name))} over ${timings.count(name)} times; ${over} of ${timings.names.length} kinds miss`;
  return atMost(measure, timings.median(name) / floor, limit, detail);
}

function oneCall(all: readonly Timings[]): Figure {
  const deferred = new Set(all.flatMap((timings) => [...timings.deferred]));
  // The board defers when all that it has to show is the starting odds.
  const stray = [...deferred].filter((name) => ![...SLOW_WORK, "/village board", "/village start"].includes(name));
  const [result, met] = stray.length === 0 ? ["1", true] : [`2 for ${stray.join(", ")}`, false];
  const detail = `2 for ${[...deferred].sort().join(", ")}`;
  return { measure: "Calls before the result shows", result, target: "1, but for slow work", met, detail };
}

function printKinds(floor: number, columns: Record<string, Timings>): void {
  const cells = (timings: Timings, name: string) =>
    timings.count(name) > 0 ? [`${(timings.median(name) / floor).toFixed(2)}x`, `${timings.count(name)}`] : ["", "0"];
  const byName = REGISTERED.toSorted((a, b) => (columns.Small.median(b) || 0) - (columns.Small.median(a) || 0));
  printTable(
    ["Interaction", ...Object.keys(columns).flatMap((title) => [title, "Times"])],
    byName.map((name) => [name, ...Object.values(columns).flatMap((timings) => cells(timings, name))]),
  );
}

function coverage(all: readonly Timings[]): Figure {
  const untimed = REGISTERED.filter((name) => all.every((timings) => timings.count(name) === 0));
  return {
    measure: "Commands, autocompletes and controls timed",
    result: `${REGISTERED.length - untimed.length}`,
    target: `all ${REGISTERED.length}`,
    met: untimed.length === 0,
    detail: untimed.length > 0 ? `never went through: ${untimed.join(", ")}` : "each went through",
  };
}

function typical(measure: string, { all }: Timings, floor: number): Figure {
  const sample = `${ms(median(all))} against ${ms(floor)}, over ${whole(all.length)} interactions`;
  return atMost(measure, median(all) / floor, 2, sample);
}

/**
 * Has the floor and each play take one interaction a round, while `goesOn` says so. Gives the floor's median. The order
 * is shuffled, since each bot shares the processor with what the one before it has left to do.
 */
async function inTurn(arena: Arena, plays: ReturnType<typeof playOn>[], goesOn: (round: number) => boolean) {
  const [group] = (await arena.floor()).groups;
  const times: number[] = [];
  const floor = { warmUp: () => note(group), step: async () => times.push((await note(group)).ms) };
  const chance = chanceFrom(arena.seed);
  for (let round = -WARM_UP; goesOn(round); round++) {
    for (const bot of chance.someOf([floor, ...plays], plays.length + 1)) await (round < 0 ? bot.warmUp() : bot.step());
  }
  return median(times);
}

/** With only two bots in turn, the processor's caches stay warmer and both are faster. */
export async function pair(arena: Arena): Promise<Figure[]> {
  const small = playOn(await arena.bot({ size: SMALL, servers: SERVERS.small }), arena.seed, [EPISODES]);
  const floor = await inTurn(arena, [small], (round) => round < ROUNDS);
  return [typical("Median, all interactions, with only the floor between", small.timings, floor)];
}

/** The floor and five bots take one interaction each in turn, so that noise falls on them all alike. */
export async function interactions(arena: Arena): Promise<Figure[]> {
  const smallBot = await arena.bot({ size: SMALL, servers: SERVERS.small });
  const crowdedBot = await arena.bot({ size: SMALL, servers: SERVERS.crowd }, SERVERS.connected);
  const largeBot = await arena.bot({ size: LARGE, servers: SERVERS.large });
  const youngBot = await arena.bot({ size: { ...LARGE, years: 1, entries: 0 }, servers: SERVERS.large });
  const stretchedBot = await arena.bot({ size: SMALL, servers: SERVERS.stretched });
  const file = {
    name: "small.json.gz",
    data: (await smallBot.groups[0].gm.command("campaign export")).message.files[0].bytes,
  };

  const small = playOn(smallBot, arena.seed, [EPISODES]);
  const crowded = playOn(crowdedBot, arena.seed, [EPISODES, ...SLOW_WORK]);
  const large = playOn(largeBot, arena.seed, [EPISODES, ...ENDINGS, "/campaign restore"]);
  const young = playOn(youngBot, arena.seed, [EPISODES, ...ENDINGS, ...SLOW_WORK]);
  const stretched = playOn(stretchedBot, arena.seed, [], { [EPISODES]: 4, "/character import": 4 });
  const all = [small.timings, large.timings, stretched.timings];
  const plays = [small, crowded, large, young, stretched];
  const floor = await inTurn(arena, plays, (round) => {
    if (round % 100 === 0) skipToReminders(stretchedBot);
    if (round % 20 === 0 && round >= ROUNDS) for (const play of plays) play.seekRareKinds();
    return round < ALL_ROUNDS;
  });
  await end(largeBot.groups, file, large.timings);

  printKinds(floor, { Small: small.timings, Large: large.timings, Stretched: stretched.timings });
  return [
    coverage(all),
    oneCall(all),
    typical("Median, all interactions, small campaign", small.timings, floor),
    slowest("Median, slowest interaction, small campaign", small.timings.toppedUp(stretched.timings, FEW), floor, 2),
    compared("Median with 100,000 entries, against a new party as big", large.timings, young.timings),
    compared("Median among 10,000 campaigns, against among 50", crowded.timings, small.timings),
    slowest("Median, slowest interaction, large campaign", large.timings.toppedUp(stretched.timings, FEW), floor, 10),
  ];
}
