import type { Metric } from "../metrics.ts";
import { gainFrom, type Village, type VillageSettings, WINTER_WEEKS } from "../week.ts";
import type { Party } from "./position.ts";

/** What the planner reads from a metric: its chance of ending the week below each of these levels… */
const THRESHOLDS = [0, 1, 10];
/** …and how far short of each of these it ends on average, scaled to be near 1. */
const MARKS = [-13, -6, 0, 5, 10, 18, 30];
export const READINGS = 1 + THRESHOLDS.length + MARKS.length;
export const CONDITIONS = 8;

/** What a whole party gains in a week on one metric, when the challenge is about even. */
const USUAL_CAPACITY = 26;
/** From this size up, work divides finely enough that parties are read alike. */
const MANY_HANDS = 6;

/** The readings for a metric that these characters work on, given where it would end the week without them. */
export type Outlook = (unworked: number) => number[];

export function outlookWith(
  seats: readonly number[],
  metric: Metric,
  party: Party,
  { bonus }: VillageSettings,
): Outlook {
  const chances = seats.reduce((sum, seat) => addCheck(sum, (party[seat]?.[metric] ?? 0) + bonus, party.length), [1]);
  const under = [0];
  const short = [0];
  for (const [gain, chance] of chances.entries()) {
    under.push((under[gain] ?? 0) + chance);
    short.push((short[gain] ?? 0) + (under[gain + 1] ?? 0));
  }
  const beyond = chances.length;
  const chanceUnder = (need: number) => under[clamp(need, 0, beyond)] ?? 0;
  const shortOf = (need: number) => (short[clamp(need, 0, beyond)] ?? 0) + Math.max(0, need - beyond);
  return (unworked) => {
    const readings = [1];
    for (const level of THRESHOLDS) readings.push(chanceUnder(level - unworked));
    for (const level of MARKS) readings.push(shortOf(level - unworked) / (10 * Math.max(1, Math.ceil(level / 10))));
    return readings;
  };
}

/** The exact chance of each total gain, once one more check is added. */
function addCheck(chances: readonly number[], modifier: number, players: number): number[] {
  const sums = new Array<number>(chances.length + gainFrom(20 + modifier, players)).fill(0);
  for (let face = 1; face <= 20; face++) {
    const gain = gainFrom(face + modifier, players);
    for (let before = 0; before < chances.length; before++) {
      sums[before + gain] = (sums[before + gain] ?? 0) + (chances[before] ?? 0) / 20;
    }
  }
  return sums;
}

/** The circumstances that change what a metric's readings mean. `capacity` is the whole party's average gain on it. */
export function conditionsOf(
  village: Village,
  metric: Metric,
  capacity: number,
  players: number,
  settings: VillageSettings,
): number[] {
  const lastChance = Number(village.runs[metric] === 2);
  const eventFirst = Number(settings.order === "event-first");
  const scarcity = 3 * clamp(Math.log(USUAL_CAPACITY / (capacity + 1)), -0.6, 0.6);
  const fewWorkers = 2 / Math.min(players, MANY_HANDS) - 0.5;
  const canWin = Number(village.week >= WINTER_WEEKS);
  return [
    1,
    Number(village.runs[metric] === 1),
    lastChance,
    scarcity,
    eventFirst,
    eventFirst * lastChance,
    canWin,
    fewWorkers,
  ];
}

function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}
