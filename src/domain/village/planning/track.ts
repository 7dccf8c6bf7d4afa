import type { EventRule, Rules } from "../rules.ts";
import { type Gain, NO_GAIN, together } from "./gains.ts";

/** A number for every state of one metric: a row of cells, from the lowest level up, for each length of run. */
export type Curve = Float64Array;

/** How a team's gain scatters, in cells. `chances[0]` is the chance of landing `first` cells from its centre. */
export interface Scatter {
  readonly first: number;
  readonly chances: Float64Array;
  /** How far the mean lies from that centre. */
  readonly bias: number;
}

/** Teams of more sizes than this share their scatters. */
const MOST_SCATTERS = 5;
/** Totals rarer than this are not worth the time. */
const NEGLIGIBLE = 0.001;

export const changeTo = (metric: number, { changes }: EventRule): number =>
  changes.reduce((sum, change) => sum + (change.metric === metric ? change.amount : 0), 0);

/** The nearest point of a row that has so many cells. Past either end, a curve is flat. */
export const nearest = (cell: number, cells: number): number => (cell < 0 ? 0 : cell + 1 < cells ? cell : cells - 1);

/** The same for whole cells, which an engine keeps as integers only in a function that never meets a fraction. */
export const nearestCell = (cell: number, cells: number): number => (cell < 0 ? 0 : cell < cells ? cell : cells - 1);

/** Reads between two entries. The table must have one past `place`. */
export function between(table: Curve, place: number): number {
  const whole = place | 0;
  const below = table[whole] as number;
  return below + (place - whole) * ((table[whole + 1] as number) - below);
}

/** The states of one metric that the planner tells apart. A cell is one level, or several where numbers run large. */
export class Track {
  readonly metric: number;
  readonly decay: number;
  readonly runs: number;
  readonly cells: number;
  readonly cellsPerLevel: number;
  /** The lowest cell that is not below zero. */
  readonly zero: number;
  readonly scatters: readonly Scatter[];
  /** Which scatter serves a team of each size. */
  readonly scatterFor: readonly number[];

  /** `gains` has what each character would add to this metric. */
  constructor(rules: Rules, metric: number, gains: readonly Gain[], mostCells: number) {
    const { start = 0, decay = 0 } = rules.metrics[metric] ?? {};
    const allHands = gains.reduce((sum, { mean }) => sum + mean, 0);
    const blow = Math.max(0, ...rules.events.map((event) => -changeTo(metric, event)));
    // Below the one there is next to no way back, and above the other no call for more work this week.
    const depth = Math.max(0, allHands - decay) * (rules.lostAfter - 1) * 0.6 + blow + decay + 2;
    const height = Math.max(0, start) + allHands / 2 + 2 * (blow + decay) + 2;
    const step = Math.ceil((depth + height) / mostCells);
    this.metric = metric;
    this.decay = decay;
    this.runs = rules.lostAfter;
    this.cellsPerLevel = 1 / step;
    this.zero = Math.ceil(depth / step);
    this.cells = this.zero + Math.ceil(height / step) + 1;

    const kinds = Math.min(gains.length, MOST_SCATTERS);
    const teams = [NO_GAIN];
    for (const gain of gains.toSorted((a, b) => b.mean - a.mean)) teams.push(together(teams.at(-1) ?? NO_GAIN, gain));
    this.scatterFor = teams.map((_, size) => Math.ceil((kinds * size) / gains.length));
    this.scatters = Array.from({ length: kinds + 1 }, (_, kind) => {
      const size = (this.scatterFor.indexOf(kind) + this.scatterFor.lastIndexOf(kind)) >> 1;
      return scatterOf(teams[size] ?? NO_GAIN, step);
    });
  }

  newCurve(): Curve {
    return new Float64Array(this.runs * this.cells);
  }

  /** A fraction, where the level lies between the middles of two cells. */
  cellOf(level: number): number {
    return (level + 0.5) * this.cellsPerLevel - 0.5 + this.zero;
  }

  levelOf(cell: number): number {
    return (cell - this.zero + 0.5) / this.cellsPerLevel - 0.5;
  }

  read(curve: Curve, run: number, cell: number): number {
    const place = run * this.cells + nearest(cell, this.cells);
    return place < curve.length - 1 ? between(curve, place) : (curve[place] as number);
  }

  /** Fills `moved` with what `curve` holds `shift` cells along. */
  shift(curve: Curve, shift: number, moved: Curve): void {
    const { cells } = this;
    const whole = Math.floor(shift) | 0;
    const fraction = shift - whole;
    for (let row = 0; row < moved.length; row += cells) {
      let below = curve[row + nearestCell(whole, cells)] as number;
      for (let cell = 0; cell < cells; cell++) {
        const above = curve[row + nearestCell(cell + whole + 1, cells)] as number;
        moved[row + cell] = below + fraction * (above - below);
        below = above;
      }
    }
  }

  /** How many cells a week's decay and a team's average `gain` move the centre of that team's scatter. */
  shiftBy(size: number, gain: number): number {
    return (gain - this.decay) * this.cellsPerLevel - (this.scatters[this.scatterFor[size] ?? 0]?.bias ?? 0);
  }
}

function scatterOf({ chances }: Gain, step: number): Scatter {
  const first = chances.findIndex((chance) => chance > NEGLIGIBLE);
  const kept = chances.slice(first, chances.findLastIndex((chance) => chance > NEGLIGIBLE) + 1);
  const total = kept.reduce((sum, chance) => sum + chance);
  const cells = new Float64Array(Math.ceil(kept.length / step));
  kept.forEach((chance, gain) => {
    const cell = Math.floor(gain / step);
    cells[cell] = (cells[cell] ?? 0) + chance / total;
  });
  const mean = cells.reduce((sum, chance, cell) => sum + chance * cell, 0);
  return { first: 0 - Math.round(mean), chances: cells, bias: mean - Math.round(mean) };
}
