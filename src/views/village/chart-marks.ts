import type { PointStyle } from "chart.js";
import { clip } from "../payload.ts";
import type { Cause, Track, VillageHistory } from "./tracks.ts";

/** One kind of mark on the chart, told from the others by its shape and fill. */
export interface Mark {
  readonly text: string;
  readonly pointStyle: PointStyle;
  /** In degrees. */
  readonly rotation?: number;
  readonly fill: "hollow" | "solid" | "gm";
}

/** A mark, and where it goes: on a metric's line, or with no metric in the GM's lane. */
export interface Marked extends Mark {
  readonly at: readonly { readonly week: number; readonly metric?: string; readonly value?: number }[];
}

const SHAPES = ["circle", "triangle", "rectRot", "rect"] as const;
const EVENT_STYLES = [0, 1].flatMap((round) =>
  SHAPES.map((pointStyle, place) => ({ pointStyle, fill: (place + round) % 2 === 0 ? "hollow" : "solid" }) as const),
);
const KEY_TEXT = 20;

/** The marks that this history needs. Events beyond the styles that there are share one. */
export function marksOf({ definition, twists }: VillageHistory, tracks: readonly Track[]): Marked[] {
  const points = tracks.flatMap(({ metric, points }) => points.map((point) => ({ ...point, metric: metric.id })));
  const causedBy = (...causes: Cause[]) => points.filter(({ cause }) => cause !== undefined && causes.includes(cause));
  const struck = definition.events.flatMap(({ name }, row) => (causedBy(row).length > 0 ? { name, row } : []));
  const others = struck.slice(EVENT_STYLES.length).map(({ row }) => row);
  const weeksOf = (kind: string) => twists.filter((twist) => twist.kind === kind).map(({ week }) => ({ week }));
  const marks: Marked[] = [
    ...EVENT_STYLES.flatMap((style, place) => {
      const event = struck[place];
      return event ? { ...style, text: clip(event.name, KEY_TEXT), at: causedBy(event.row) } : [];
    }),
    { text: "Other events", pointStyle: "crossRot", fill: "solid", at: causedBy(...others) },
    { text: "GM's adjustment", pointStyle: "triangle", rotation: 180, fill: "gm", at: causedBy("adjustment") },
    { text: "GM's bonus", pointStyle: "triangle", fill: "gm", at: weeksOf("bonus") },
    { text: "Event chosen or skipped", pointStyle: "circle", fill: "gm", at: weeksOf("event") },
  ];
  return marks.filter(({ at }) => at.length > 0);
}
