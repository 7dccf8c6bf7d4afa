import type { Village } from "../rules.ts";
import { nearest, type Track } from "./track.ts";
import type { Teams } from "./workforce.ts";

/** For each metric, where its team is heading: an index into any table of one layout, often between two entries. */
export type Places = Float64Array;

/** Where each metric's curve for each size of team lies in one flat table, which is read millions of times. */
export class Layout {
  readonly length: number = 0;
  readonly #teamSizes: number = 0;
  /** By metric. */
  readonly #cells: Int32Array;
  readonly #cellsPerLevel: Float64Array;
  /** By metric and size of team: where its curve starts, and the cell that its scatter is centred on from level 0. */
  readonly #starts: Int32Array;
  readonly #origins: Float64Array;

  constructor(tracks: readonly Track[]) {
    const starts: number[] = [];
    for (const { scatterFor, scatters, runs, cells } of tracks) {
      starts.push(...scatterFor.map((scatter) => this.length + scatter * runs * cells));
      this.length += scatters.length * runs * cells;
      this.#teamSizes = scatterFor.length;
    }
    this.#starts = Int32Array.from(starts);
    this.#origins = Float64Array.from(
      tracks.flatMap((track) => track.scatterFor.map((_, size) => track.cellOf(0) + track.shiftBy(size, 0))),
    );
    this.#cells = Int32Array.from(tracks, ({ cells }) => cells);
    this.#cellsPerLevel = Float64Array.from(tracks, ({ cellsPerLevel }) => cellsPerLevel);
  }

  startOf(metric: number, size: number): number {
    return this.#starts[metric * this.#teamSizes + size] as number;
  }

  /** If a team of this size, with this average gain, works on the metric. */
  placeOf({ levels, runs }: Village, metric: number, size: number, gain: number): number {
    const team = metric * this.#teamSizes + size;
    const cells = this.#cells[metric] as number;
    const level = (levels[metric] as number) + gain;
    const cell = level * (this.#cellsPerLevel[metric] as number) + (this.#origins[team] as number);
    return (this.#starts[team] as number) + (runs[metric] as number) * cells + nearest(cell, cells);
  }

  /** `placeOf` for each of several teams on one metric, with all that they share looked up once. */
  placeEach({ levels, runs }: Village, metric: number, { sizes, gains }: Teams, places: Float64Array): void {
    const cells = this.#cells[metric] as number;
    const cellsPerLevel = this.#cellsPerLevel[metric] as number;
    const level = levels[metric] as number;
    const row = (runs[metric] as number) * cells;
    const first = metric * this.#teamSizes;
    const origins = this.#origins;
    const starts = this.#starts;
    for (let each = 0; each < places.length; each++) {
      const team = first + (sizes[each] as number);
      const cell = (level + (gains[each] as number)) * cellsPerLevel + (origins[team] as number);
      places[each] = (starts[team] as number) + row + nearest(cell, cells);
    }
  }

  locate(village: Village, { sizes, gains }: Teams, places: Places): Places {
    for (let metric = 0; metric < places.length; metric++) {
      places[metric] = this.placeOf(village, metric, sizes[metric] as number, gains[metric] as number);
    }
    return places;
  }
}
