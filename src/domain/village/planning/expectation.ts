import type { Village } from "../rules.ts";
import type { Layout, Places } from "./layout.ts";
import { between, type Curve, type Track } from "./track.ts";
import type { Teams } from "./workforce.ts";

/** What each metric can expect from this week's work, whoever does it. */
export class Expectation {
  readonly layout: Layout;
  readonly #table: Float64Array;

  constructor(layout: Layout) {
    this.layout = layout;
    // The spare entry lets the last one be read as any other is.
    this.#table = new Float64Array(layout.length + 1);
  }

  /** The part of the table that holds a metric's curve for teams of this size. */
  curveFor({ metric, runs, cells }: Track, size: number): Curve {
    const start = this.layout.startOf(metric, size);
    return this.#table.subarray(start, start + runs * cells);
  }

  at(place: number): number {
    return between(this.#table, place);
  }

  /** If a team of this size, with this average gain, works on the metric. */
  of(village: Village, metric: number, size: number, gain: number): number {
    return between(this.#table, this.layout.placeOf(village, metric, size, gain));
  }

  /** Fills `worths` with the metric's worth under each of several teams. */
  ofEach(village: Village, metric: number, teams: Teams, worths: Float64Array): void {
    this.layout.placeEach(village, metric, teams, worths);
    const table = this.#table;
    for (let team = 0; team < worths.length; team++) worths[team] = between(table, worths[team] as number);
  }

  /** The metrics roll their own dice, so the expected product is the product of what each expects. */
  product(places: Places): number {
    let product = 1;
    for (let metric = 0; metric < places.length; metric++) product *= this.at(places[metric] as number);
    return product;
  }
}
