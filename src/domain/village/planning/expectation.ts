import type { Village } from "../rules.ts";
import { between, type Track } from "./track.ts";
import type { Teams } from "./workforce.ts";

/** Where each metric's curve for each size of team lies in one flat table, which is read millions of times. */
export class Layout {
  readonly length: number = 0;
  readonly teamSizes: number = 0;
  /** By metric. */
  readonly cells: Int32Array;
  readonly cellsPerLevel: Float64Array;
  /** By metric and size of team: where its curve starts, and the cell that its scatter is centred on from level 0. */
  readonly starts: Int32Array;
  readonly origins: Float64Array;

  constructor(tracks: readonly Track[]) {
    const starts: number[] = [];
    for (const { scatterFor, scatters, runs, cells } of tracks) {
      starts.push(...scatterFor.map((scatter) => this.length + scatter * runs * cells));
      this.length += scatters.length * runs * cells;
      this.teamSizes = scatterFor.length;
    }
    this.starts = Int32Array.from(starts);
    this.origins = Float64Array.from(
      tracks.flatMap((track) => track.scatterFor.map((_, size) => track.cellOf(0) + track.shiftBy(size, 0))),
    );
    this.cells = Int32Array.from(tracks, ({ cells }) => cells);
    this.cellsPerLevel = Float64Array.from(tracks, ({ cellsPerLevel }) => cellsPerLevel);
  }
}

/** What each metric can expect from this week's work, whoever does it. */
export class Expectation {
  readonly layout: Layout;
  readonly table: Float64Array;

  constructor(layout: Layout) {
    this.layout = layout;
    this.table = new Float64Array(layout.length);
  }

  /** The part of the table that holds a metric's curve for teams of this size. */
  curveFor({ metric, runs, cells }: Track, size: number): Float64Array {
    const start = this.layout.starts[metric * this.layout.teamSizes + size] ?? 0;
    return this.table.subarray(start, start + runs * cells);
  }

  /** If a team of this size, with this average gain, works on the metric. */
  of(village: Village, metric: number, size: number, gain: number): number {
    const { layout, table } = this;
    const team = metric * layout.teamSizes + size;
    const cells = layout.cells[metric] as number;
    const cell =
      ((village.levels[metric] as number) + gain) * (layout.cellsPerLevel[metric] as number) +
      (layout.origins[team] as number);
    return between(table, (layout.starts[team] as number) + (village.runs[metric] as number) * cells, cells, cell);
  }

  under(village: Village, metric: number, teams: Teams): number {
    return this.of(village, metric, teams.sizes[metric] as number, teams.gains[metric] as number);
  }

  /** The metrics roll their own dice, so the expected product is the product of what each expects. */
  product(village: Village, teams: Teams): number {
    let product = 1;
    for (let metric = 0; metric < teams.sizes.length; metric++) product *= this.under(village, metric, teams);
    return product;
  }
}
