import { newVillage } from "../rules.ts";
import { plannerPolicy } from "./choice.ts";
import { gainsOf, NO_GAIN } from "./gains.ts";
import { BANDS, firstGuess, outlooksFrom, WEEKS_OVER } from "./induction.ts";
import { Layout } from "./layout.ts";
import type { Outlook, Tuning } from "./outlook.ts";
import type { FixedJobs, Setup } from "./position.ts";
import { scout } from "./scouts.ts";
import { Track } from "./track.ts";
import { TUNING } from "./tuning.ts";
import { Workforce } from "./workforce.ts";

/** The outlook for any week. It depends on no position, so a forecast follows the very plan that play will. */
export type Plan = (week: number) => Outlook;

/** Rough counts of steps. The largest challenges get coarser tracks and fewer scouts, to keep within them. */
const TRACK_WORK = 6_000_000;
const SCOUT_WORK = 500_000;

/** A longer challenge is solved at this length, and its middle weeks are all played like the middle one. */
const MOST_WEEKS = 14;

const within = (least: number, value: number, most: number) => Math.max(least, Math.min(most, Math.floor(value)));

function effortFor({ rules, party }: Setup): { cells: number; scouts: number } {
  const weeks = (rules.length + WEEKS_OVER) * rules.metrics.length;
  const perCell = 60 + 6 * rules.events.length + 2 * (BANDS + 1) * party.length;
  return {
    cells: within(24, TRACK_WORK / (weeks * rules.lostAfter * perCell), 600),
    scouts: within(6, SCOUT_WORK / (weeks * (party.length + rules.metrics.length) * party.length), 36),
  };
}

/** Overtime is played like the last week. */
function byWeek<T>(weeks: readonly T[]): (week: number) => T {
  return (week) => {
    const found = weeks[Math.min(week, weeks.length) - 1];
    if (!found) throw new RangeError(`There is no week ${week}`);
    return found;
  };
}

function solve(setup: Setup, orders: FixedJobs, tuning: Tuning): Plan {
  const { rules } = setup;
  const { cells, scouts } = effortFor(setup);
  const gains = gainsOf(setup);
  const gainsOn = (metric: number) => gains.map((each) => each[metric] ?? NO_GAIN);
  const tracks = rules.metrics.map((_, metric) => new Track(rules, metric, gainsOn(metric), cells));
  const workforce = new Workforce(setup, orders);
  const model = { rules, tracks, layout: new Layout(tracks), workforce, tuning };

  const guess = byWeek(firstGuess(model, newVillage(rules)));
  const sightings = scout(setup, plannerPolicy(setup, guess, orders), scouts);
  return byWeek(outlooksFrom(model, sightings));
}

/** `orders` hold in every week. */
export function makePlan({ rules, party }: Setup, orders: FixedJobs = [], tuning: Tuning = TUNING): Plan {
  const length = Math.min(rules.length, MOST_WEEKS);
  const plan = solve({ rules: { ...rules, length }, party }, orders, tuning);
  return (week) => plan(Math.max(Math.min(week, MOST_WEEKS / 2), week - (rules.length - length)));
}
