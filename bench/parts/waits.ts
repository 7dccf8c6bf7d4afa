import type { Answer } from "../../src/sandbox/discord/answer.ts";
import { chanceFrom } from "../../tests/random/chance.ts";
import type { Arena } from "../contenders.ts";
import { ERRANDS } from "../errands.ts";
import { atLeast, atMost, type Figure, median, ms, noted, percentile, printTable } from "../figures.ts";
import { afterIdling, ROUND_TRIP_MS, type Wait } from "../idle.ts";
import { never, REGISTERED, SLOW_WORK, succeeded } from "../play.ts";

const BOTS = 16;
/** These are offered only once a deadline is near or past, which is an hour away at the least. */
const OUT_OF_REACH = ["winter-go-on", "v-quiet"];
/** How much likelier than usual a kind is until it has been timed. */
const SOUGHT = 8;

const HOUR_MS = 3_600_000;
const HOUR_BOTS = 9;
const HOUR_SPEED = 120;

const waitOf = ({ answer }: Wait): number => answer.msToResult;

function besideBareBot(when: string, ours: readonly Wait[], bare: readonly Wait[]): Figure[] {
  const [wait, bareWait] = [ours, bare].map((waits) => median(waits.map(waitOf)));
  const warm = `${ours.filter(({ warm }) => warm).length} of ${ours.length} on an open connection`;
  return [
    atLeast(`Speed against the bare bot, ${when}`, bareWait / wait, 2.5, `median ${ms(wait)} against ${ms(bareWait)}`),
    atMost(`Wait against the round trip, ${when}`, wait / ROUND_TRIP_MS, 1.1, warm),
  ];
}

function spread(measure: string, waits: readonly Wait[], share: number): Figure {
  const slowest = waits.toSorted((one, other) => waitOf(other) - waitOf(one)).slice(0, 3);
  const named = slowest.map((wait) => `${wait.name} ${ms(waitOf(wait))}`).join(", ");
  return noted(measure, ms(percentile(waits.map(waitOf), share)), `${waits.length} kinds; slowest ${named}`);
}

/** Each command, autocomplete and control once, six seconds after the bot last had anything to do. */
async function eachKind(arena: Arena, searchMs: number): Promise<Figure[]> {
  const chance = chanceFrom(arena.seed);
  const weights: Record<string, number> = Object.fromEntries(REGISTERED.map((name) => [name, SOUGHT]));
  const timed = new Map<string, Wait>();
  const underWay = new Set<string>();
  const refusals = new Map<string, number>();
  let endsAt: number | undefined;

  const bare = await afterIdling(arena, {
    bots: BOTS,
    idleMs: 6000,
    scripts: ERRANDS,
    weights,
    claims(name) {
      // A kind that is mostly refused would otherwise take up every bot's idling.
      const isWorthTrying = chance.odds(1 / Math.sqrt(refusals.get(name) ?? 1));
      if (timed.has(name) || underWay.has(name) || !isWorthTrying) return false;
      underWay.add(name);
      return true;
    },
    timed(wait) {
      const { name, answer } = wait;
      underWay.delete(name);
      if (succeeded(answer)) timed.set(name, wait);
      else refusals.set(name, (refusals.get(name) ?? 0) + 1);
      // A command stays sought for as long as one of its autocompletes is.
      const [command] = name.split(":");
      if (REGISTERED.every((each) => each.split(":")[0] !== command || timed.has(each))) delete weights[command];
    },
    goesOn() {
      endsAt ??= performance.now() + searchMs;
      return performance.now() < endsAt && REGISTERED.some((name) => !timed.has(name) && !OUT_OF_REACH.includes(name));
    },
  });

  const all = [...timed.values()].sort((one, other) => waitOf(other) - waitOf(one));
  const speedOf = ({ msToResult }: Answer) => median(bare.map(waitOf)) / msToResult;
  printTable(
    ["Interaction", "First response", "Result", "Speed against the bare bot"],
    all.map(({ name, answer }) => [name, ms(answer.ms), ms(answer.msToResult), `${speedOf(answer).toFixed(1)}x`]),
  );
  const [slow, direct] = [true, false].map((deferred) => all.filter(({ answer }) => answer.deferred === deferred));
  const quick = direct.filter(({ answer }) => speedOf(answer) >= 2.5);
  const untimed = REGISTERED.filter((name) => !timed.has(name));
  if (untimed.length > 0) console.log(`Play did not get through to: ${untimed.join(", ")}\n`);
  return [
    ...besideBareBot("after 6 s idle", all, bare),
    noted("Direct answers 2.5x as fast as the bare bot's", `${quick.length} of ${direct.length}`, "each kind, once"),
    spread("Nine in ten direct answers come within", direct, 0.9),
    spread("Median wait for slow work", slow, 0.5),
    noted(
      "Kinds of interaction timed",
      `${REGISTERED.length - untimed.length} of ${REGISTERED.length}`,
      untimed.length > 0 ? `not ${untimed.slice(0, 6).join(", ")}` : "all",
    ),
  ];
}

export const waits = (arena: Arena) => eachKind(arena, 150_000);

export const longWaits = (arena: Arena) => eachKind(arena, 600_000);

async function afterAnHour(arena: Arena, when: string, speed: number): Promise<Figure[]> {
  const ours: Wait[] = [];
  let claimed = 0;
  const bare = await afterIdling(arena, {
    bots: HOUR_BOTS,
    idleMs: HOUR_MS / speed,
    speed,
    weights: never(SLOW_WORK),
    claims() {
      claimed++;
      return true;
    },
    timed: (wait) => ours.push(wait),
    goesOn: () => claimed < HOUR_BOTS,
  });
  return besideBareBot(when, ours, bare);
}

/** The hour takes 30 s. The bots' timers of a minute or more, and Discord's limit on idleness, run 120 times as fast. */
export const hour = (arena: Arena) => afterAnHour(arena, "after an hour, sped up", HOUR_SPEED);

export const realHour = (arena: Arena) => afterAnHour(arena, "after a real hour", 1);
