// A week of one metric, stepped through backward: each function turns its worth after a step into its worth before.
import { type EventRule, spoiledOf } from "../rules.ts";
import type { EventOdds } from "./event-odds.ts";
import type { Expectation } from "./expectation.ts";
import type { Market } from "./market.ts";
import { type Curve, changeTo, nearestCell, type Scatter, type Track } from "./track.ts";

function addTo(sum: Curve, curve: Curve, weight: number): void {
  for (let state = 0; state < sum.length; state++) (sum[state] as number) += weight * (curve[state] as number);
}

function raiseTo(best: Curve, curve: Curve, weight: number): void {
  for (let state = 0; state < best.length; state++) {
    const worth = weight * (curve[state] as number);
    if (worth > (best[state] as number)) best[state] = worth;
  }
}

/** A halving that lowers another metric ties the two together. This is what each is told of the other. */
export interface Neighbours {
  /** Some amounts, equally likely, that halving a metric would take. */
  spoils(metric: number): readonly number[];
  /** The share of its worth that a metric keeps when it is lowered by so much. */
  keeps(metric: number, lowered: number): number;
}

/** Where one event takes each cell, or one shift for them all. */
interface Strike {
  readonly shifts: Map<number, number>;
  readonly halvings: { chance: number; cells: number[]; keeps: number[] }[];
}

function strikeOf(
  track: Track,
  events: readonly EventRule[],
  chances: readonly number[],
  neighbours: Neighbours,
): Strike {
  const strike: Strike = { shifts: new Map(), halvings: [] };
  events.forEach((event, row) => {
    const chance = chances[row];
    if (!chance) return;
    const { halve } = event;
    const change = changeTo(track.metric, event);
    if (halve?.metric === track.metric) {
      const halving = { chance, cells: [] as number[], keeps: [] as number[] };
      for (let cell = 0; cell < track.cells; cell++) {
        const level = track.levelOf(cell);
        const spoiled = spoiledOf(level);
        halving.cells.push(track.cellOf(level - spoiled + change));
        halving.keeps.push(halve.andLower === null || spoiled === 0 ? 1 : neighbours.keeps(halve.andLower, spoiled));
      }
      strike.halvings.push(halving);
      return;
    }
    const spoils = halve?.andLower === track.metric ? neighbours.spoils(halve.metric) : [0];
    for (const spoiled of spoils) {
      const shift = (change - spoiled) * track.cellsPerLevel;
      strike.shifts.set(shift, (strike.shifts.get(shift) ?? 0) + chance / spoils.length);
    }
  });
  return strike;
}

function addStrike(track: Track, before: Curve, after: Curve, { shifts, halvings }: Strike, share: number): Curve {
  const moved = track.newCurve();
  for (const [shift, chance] of shifts) {
    track.shift(after, shift, moved);
    addTo(before, moved, share * chance);
  }
  for (const { chance, cells, keeps } of halvings) {
    for (let run = 0, state = 0; run < track.runs; run++) {
      for (let cell = 0; cell < track.cells; cell++, state++) {
        const worth = (keeps[cell] ?? 0) * track.read(after, run, cells[cell] ?? 0);
        before[state] = (before[state] ?? 0) + share * chance * worth;
      }
    }
  }
  return before;
}

export function beforeEvents(
  track: Track,
  events: readonly EventRule[],
  odds: EventOdds,
  neighbours: Neighbours,
): (after: Curve) => Curve {
  if (events.length === 0) return (after) => after;
  const alone = strikeOf(track, events, odds.alone, neighbours);
  const paired = strikeOf(track, events, odds.paired, neighbours);
  return (after) => {
    const before = addStrike(track, track.newCurve(), after, alone, 1);
    if (odds.twice === 0) return before;
    return addStrike(track, before, addStrike(track, track.newCurve(), after, paired, 1), paired, odds.twice);
  };
}

/** Below zero the run grows, and the last one loses. At zero or above it is forgotten. */
export function beforeCheck(track: Track, after: Curve): Curve {
  const { runs, cells, zero } = track;
  const before = track.newCurve();
  for (let run = 0; run < runs; run++) {
    for (let cell = run + 1 < runs ? 0 : zero; cell < cells; cell++) {
      before[run * cells + cell] = after[cell < zero ? (run + 1) * cells + cell : cell] ?? 0;
    }
  }
  return before;
}

/** Once a win is possible: `ready` gives a state's worth if it is above zero, and `unready` if it is not. */
export function byReadiness(
  { cells, zero, cellsPerLevel }: Track,
  curve: Curve,
  ready: (worth: number) => number,
  unready: (worth: number) => number,
): Curve {
  return curve.map((worth, state) => {
    const cell = state % cells;
    const aboveZero = cell === zero ? 1 - cellsPerLevel : Number(cell > zero);
    return aboveZero * ready(worth) + (1 - aboveZero) * unready(worth);
  });
}

/** Keeps a lost metric from making every plan worth the same nothing, and leans toward raising it. */
const GLIMMER = 1e-12;

/** Fills `before`, by the cell on which the team's scatter is centred. */
export function beforeDice({ runs, cells }: Track, after: Curve, { first, chances }: Scatter, before: Curve): void {
  const taps = chances.length;
  const padded = new Float64Array(cells + taps);
  for (let row = 0; row < runs * cells; row += cells) {
    for (let cell = 0; cell < padded.length; cell++)
      padded[cell] = after[row + nearestCell(cell + first, cells)] as number;
    for (let cell = 0; cell < cells; cell++) {
      let worth = GLIMMER * (cell + 1);
      for (let roll = 0; roll < taps; roll++) worth += (chances[roll] as number) * (padded[cell + roll] as number);
      before[row + cell] = worth;
    }
  }
}

/**
 * In each market, the metric hires the team that leaves the village best off. The result is a
 * share of what the village would be worth if this metric needed nobody.
 */
export function beforeHiring(track: Track, worked: Expectation, markets: readonly Market[]): Curve {
  const before = track.newCurve();
  const best = track.newCurve();
  const moved = track.newCurve();
  const carefree = markets.reduce((sum, market) => sum + Math.max(...market.map(({ others }) => others)), 0);
  for (const market of markets) {
    best.fill(0);
    for (const { size, gain, others } of market) {
      track.shift(worked.curveFor(track, size), track.shiftBy(size, gain), moved);
      raiseTo(best, moved, others);
    }
    addTo(before, best, 1 / carefree);
  }
  return before;
}
