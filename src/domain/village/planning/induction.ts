import { type Rules, spoiledOf, type Village } from "../rules.ts";
import { beforeCheck, beforeDice, beforeEvents, beforeHiring, byReadiness, type Neighbours } from "./backward.ts";
import { eventOddsOf } from "./event-odds.ts";
import { Expectation } from "./expectation.ts";
import type { Layout } from "./layout.ts";
import { banded, guessedMarket, hedged, type Market, marketReader, squeezedMarket } from "./market.ts";
import { type Guide, type Judge, judgeClashes, judgeEnding, type Outlook, type Tuning } from "./outlook.ts";
import type { Sighting } from "./scouts.ts";
import type { Curve, Track } from "./track.ts";
import type { Workforce } from "./workforce.ts";

export interface Model {
  readonly rules: Rules;
  readonly tracks: readonly Track[];
  readonly layout: Layout;
  readonly workforce: Workforce;
  readonly tuning: Tuning;
}

/** The weeks past the last that the planner looks at. */
export const WEEKS_OVER = 2;
/** The scouts' markets are pooled into this many. */
export const BANDS = 3;
/** How many scouts say what a halving would take. */
const WITNESSES = 8;

/** A curve for each metric. */
type Curves = readonly Curve[];
const NO_CURVE: Curve = new Float64Array();
const same = (worth: number) => worth;
const none = () => 0;

const sumOver = <T>(items: readonly T[], value: (item: T) => number) =>
  items.reduce((sum, item) => sum + value(item), 0);

function worthIn({ levels, runs }: Village, track: Track, curves: Curves, lowered = 0): number {
  const { metric } = track;
  return track.read(curves[metric] ?? NO_CURVE, runs[metric] ?? 0, track.cellOf((levels[metric] ?? 0) - lowered));
}

/** Never quite zero, so that it can be divided by. */
const totalOver = (seen: readonly Sighting[], value: (village: Village) => number) =>
  1e-100 + sumOver(seen, ({ village }) => value(village));

const productOver = (seen: readonly Sighting[], tracks: readonly Track[], curves: Curves) =>
  totalOver(seen, (village) => tracks.reduce((product, track) => product * worthIn(village, track, curves), 1));

function neighboursIn(seen: readonly Sighting[], tracks: readonly Track[], opened: Curves): Neighbours {
  const witnesses = seen.slice(0, WITNESSES);
  const known = tracks.map((): number[] => []);
  const worthLess = (metric: number, lowered: number) => {
    const track = tracks[metric];
    const worths = known[metric];
    if (!track || !worths) return 1;
    worths[lowered] ??= totalOver(seen, (village) => worthIn(village, track, opened, lowered));
    return worths[lowered];
  };
  return {
    spoils: (metric) => witnesses.map(({ village }) => spoiledOf(village.levels[metric] ?? 0)),
    keeps: (metric, lowered) => worthLess(metric, lowered) / worthLess(metric, 0),
  };
}

function hire(tracks: readonly Track[], worth: Expectation, markets: readonly (readonly Market[])[]): Curves {
  return tracks.map((track) => beforeHiring(track, worth, markets[track.metric] ?? []));
}

/** A week as the one before it sees it. */
interface NextWeek {
  readonly seen: readonly Sighting[];
  /** What each metric is worth once the week has been opened. */
  readonly opened: Curves;
  /** The same while hands are dear. */
  readonly squeezed: Curves;
  /** Turns the product of `opened` into a chance of winning. */
  readonly scale: number;
}

/** Steps back through next week's opening and this week's dice. `atCheck` may revalue the states that the check finds. */
function expectations({ rules, tracks, layout }: Model, next: NextWeek) {
  const odds = eventOddsOf(rules);
  const neighbours = neighboursIn(next.seen, tracks, next.opened);
  const metrics = tracks.map((track) => ({ track, events: beforeEvents(track, rules.events, odds, neighbours) }));
  return (opened: Curves, atCheck = (_track: Track, curve: Curve) => curve) => {
    const worth = new Expectation(layout);
    const struckCurves = metrics.map(({ track, events }) => {
      const check = (after: Curve) => atCheck(track, beforeCheck(track, after));
      const after = opened[track.metric] ?? NO_CURVE;
      const struck = rules.order === "check-first" ? after : check(after);
      const worked = rules.order === "check-first" ? check(events(struck)) : events(struck);
      for (const [kind, scatter] of track.scatters.entries()) {
        beforeDice(track, worked, scatter, worth.curveFor(track, track.scatterFor.indexOf(kind)));
      }
      return struck;
    });
    return { worth, struck: struckCurves };
  };
}

function weekBefore(model: Model, next: NextWeek, canWin: boolean) {
  const { tracks, tuning } = model;
  const expect = expectations(model, next);
  const ending = (ready: (worth: number) => number, unready: (worth: number) => number) =>
    expect(next.opened, (track, curve) => byReadiness(track, curve, ready, unready));
  const { worth, struck } = canWin
    ? ending(
        (onward) => tuning.othersReady + (1 - tuning.othersReady) * onward,
        (onward) => tuning.othersLast * onward,
      )
    : expect(next.opened);

  const makeJudge = (): Judge => {
    if (canWin) {
      return judgeEnding(ending(() => 1, none).worth, expect(next.opened).worth, ending(same, none).worth, next.scale);
    }
    const total = (track: Track, curves: Curves) => totalOver(next.seen, (village) => worthIn(village, track, curves));
    const usual = tracks.map((track) => total(track, next.squeezed) / total(track, next.opened));
    return judgeClashes(worth, expect(next.squeezed).worth, usual, tuning.clash);
  };
  return { worth, struck, makeJudge };
}

/** Works back from overtime to week 1, with `priceWeek` to say what labour costs and what a week's worths come to. */
function induct(
  model: Model,
  seenLast: readonly Sighting[],
  priceWeek: (week: number, outlook: ReturnType<typeof weekBefore>, next: NextWeek) => NextWeek,
): void {
  const nothing = model.tracks.map((track) => track.newCurve());
  let next: NextWeek = { seen: seenLast, opened: nothing, squeezed: nothing, scale: 0 };
  for (let week = model.rules.length + WEEKS_OVER; week >= 1; week--) {
    next = priceWeek(week, weekBefore(model, next, week >= model.rules.length), next);
  }
}

/** Each week's worths at a guessed price of labour, from week 1. They are good enough to send scouts out with. */
export function firstGuess(model: Model, start: Village): Guide[] {
  const { tracks, workforce, tuning } = model;
  const markets = tracks.map(({ metric }) =>
    [0.5, 1, 2].map((dearness) => guessedMarket(workforce, metric, dearness * tuning.firstPrice)),
  );
  const weeks: Guide[] = [];
  induct(model, [{ village: start, jobs: [] }], (week, { worth }, next) => {
    if (week <= model.rules.length) weeks.unshift({ worth, judge: (places) => worth.product(places) });
    return { ...next, opened: hire(tracks, worth, markets) };
  });
  return weeks;
}

/**
 * Each week's outlook, from week 1, with labour priced by what the other metrics lose in the villages that were seen.
 * Villages that are failing show wild prices, which would grow from week to week, so the first guess steadies them.
 */
export function outlooksFrom(model: Model, sightings: readonly (readonly Sighting[])[]): Outlook[] {
  const { rules, tracks, layout, workforce, tuning } = model;
  const readMarket = marketReader(workforce);
  const teams = workforce.newTeams();
  const places = new Float64Array(tracks.length);
  const placesIn = ({ village, jobs }: Sighting) => layout.locate(village, workforce.muster(teams, jobs), places);
  const outlooks: Outlook[] = [];
  induct(model, sightings.at(-1) ?? [], (week, { worth, struck, makeJudge }, next) => {
    const seen = sightings[week - 1] ?? next.seen;
    const judge = makeJudge();
    const products = sumOver(seen, (sighting) => worth.product(placesIn(sighting)));
    const wins =
      week >= rules.length
        ? sumOver(seen, (sighting) => Math.min(1, judge(placesIn(sighting))))
        : next.scale * products;
    if (week <= rules.length) outlooks.unshift({ worth, tracks, struck, judge, scale: wins / products });

    const doubt = tuning.doubt / Math.min(1, wins / seen.length + tuning.doubt);
    const markets = tracks.map(({ metric }) => {
      const read = seen.map(({ village, jobs }) => readMarket(worth, village, jobs, metric));
      return hedged(banded(read, BANDS), guessedMarket(workforce, metric, tuning.firstPrice), doubt);
    });
    const opened = hire(tracks, worth, markets);
    const dear = markets.map((bands) => bands.map((market) => squeezedMarket(market, tuning.squeeze)));
    const squeezed = week > rules.length || week === 1 ? opened : hire(tracks, worth, dear);
    return { seen, opened, squeezed, scale: wins / productOver(seen, tracks, opened) };
  });
  return outlooks;
}
