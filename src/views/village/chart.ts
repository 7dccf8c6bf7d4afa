import { createRequire } from "node:module";
import { createCanvas, GlobalFonts, PngFilter } from "@napi-rs/canvas";
import {
  Chart,
  type ChartDataset,
  type ChartItem,
  Filler,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  type Plugin,
  PointElement,
  type ScaleOptions,
  type ScriptableScaleContext,
} from "chart.js";
import { capitalised } from "../../domain/words.ts";
import { type Marked, marksOf } from "./chart-marks.ts";
import { describeTracks, type Track, tracksOf, type VillageHistory } from "./tracks.ts";

// Laid out at a phone's width and drawn three times as fine, so the sizes here are those that a reader sees.
const WIDTH = 350;
const PANEL_HEIGHT = 62;
const AXIS_HEIGHT = 34;
const KEY_ROW_HEIGHT = 20;
const GM_LANE_HEIGHT = 26;
const LABEL_WIDTH = 76;
const FINENESS = 3;

// The chart brings its own paper, so Discord's theme never shows through.
const PAPER = "#ffffff";
const BAND = "#eef2f7";
const INK = "#16202c";
const LINE = "#1857a4";
const BELOW_ZERO = "#f2aca2";

const FILLS = { hollow: PAPER, solid: INK, gm: "#f5b400" } as const;

const KEY_STYLE = { usePointStyle: true, boxHeight: 7, boxWidth: 7, padding: 8, font: { size: 11 } };

/** Flat colours gain little from the encoder's filters, which would take three quarters of a chart's time. */
const QUICK_PNG = { filters: PngFilter.None, compressionLevel: 3 };

/** A GM names metrics and events in any alphabet, and the host may have no fonts of its own. */
const ALPHABETS = ["latin", "latin-ext", "cyrillic", "greek", "vietnamese"];
const FONT = ALPHABETS.map((alphabet) => `Inter-${alphabet}`).join(", ");

for (const alphabet of ALPHABETS) {
  const file = createRequire(import.meta.url).resolve(`@fontsource/inter/files/inter-${alphabet}-600-normal.woff2`);
  GlobalFonts.registerFromPath(file, `Inter-${alphabet}`);
}
Chart.register(LineController, LineElement, PointElement, LinearScale, Filler, Legend);
Chart.defaults.font.family = FONT;
Chart.defaults.color = INK;

/** One strip for each metric, so that no line has to be told from another by its colour. */
export function villageChart(history: VillageHistory): { png: Buffer; altText: string } {
  const tracks = tracksOf(history);
  const marks = marksOf(history, tracks);
  const lane = marks.filter(({ at }) => at.some(({ metric }) => !metric));
  const lastWeek = Math.max(4, history.weeks.length, ...history.twists.map(({ week }) => week));
  const laneHeight = lane.length > 0 ? GM_LANE_HEIGHT : 0;
  const keyHeight = KEY_ROW_HEIGHT * Math.ceil(marks.length / 2);
  const canvas = createCanvas(WIDTH, tracks.length * PANEL_HEIGHT + laneHeight + AXIS_HEIGHT + keyHeight);
  const chart = new Chart<"line">(canvas as unknown as ChartItem, {
    type: "line",
    data: {
      datasets: [
        ...tracks.map(line),
        ...tracks.flatMap(({ metric }) => marks.map((mark) => onStrip(mark, metric.id, lastWeek))),
        ...lane.map((mark, place) => inLane(mark, (place + 1) / (lane.length + 1))),
      ],
    },
    options: {
      responsive: false,
      animation: false,
      devicePixelRatio: FINENESS,
      layout: { padding: { left: LABEL_WIDTH, right: 4 }, autoPadding: false },
      scales: {
        x: weekAxis(lastWeek),
        ...Object.fromEntries(tracks.map((track) => [axisOf(track.metric.id), strip(track)])),
        ...(lane.length > 0 && { [LANE]: LANE_AXIS }),
      },
      plugins: { legend: { position: "bottom", labels: { ...KEY_STYLE, generateLabels: () => keyTo(marks) } } },
    },
    plugins: [paperAndLabels(tracks, history.definition.turn)],
  });
  const png = canvas.toBuffer("image/png", QUICK_PNG);
  chart.destroy();
  return { png, altText: describeTracks(history, tracks) };
}

/** Chart.js tells an upright axis by the first letter of its name. */
const axisOf = (metricId: string): string => `y-${metricId}`;
const LANE = "yLane";

const LANE_AXIS: ScaleOptions<"linear"> = {
  type: "linear",
  position: "right",
  stack: "metrics",
  stackWeight: GM_LANE_HEIGHT / PANEL_HEIGHT,
  min: 0,
  max: 1,
  ticks: { display: false },
  grid: { display: false },
  border: { display: false },
};

function keyTo(marks: readonly Marked[]) {
  return marks.map(({ text, pointStyle, rotation, fill }) => ({
    text,
    pointStyle,
    rotation,
    fillStyle: FILLS[fill],
    strokeStyle: INK,
    fontColor: INK,
    lineWidth: 1.2,
  }));
}

function line({ metric, points }: Track): ChartDataset<"line"> {
  return {
    yAxisID: axisOf(metric.id),
    data: points.map(({ week, value }) => ({ x: week, y: value })),
    order: 1,
    borderColor: LINE,
    backgroundColor: LINE,
    borderWidth: 1.8,
    borderJoinStyle: "round",
    pointRadius: points.map((_, index) => (index === points.length - 1 ? 2 : 0)),
    fill: { target: { value: 0 }, above: "transparent", below: BELOW_ZERO },
  };
}

const styleOf = ({ pointStyle, rotation = 0, fill }: Marked) =>
  ({
    pointStyle,
    pointRotation: rotation,
    backgroundColor: FILLS[fill],
    showLine: false,
    borderColor: INK,
    pointBorderWidth: 1.2,
  }) as const;

const onStrip = (mark: Marked, metricId: string, lastWeek: number): ChartDataset<"line"> => ({
  ...styleOf(mark),
  yAxisID: axisOf(metricId),
  data: mark.at.filter(({ metric }) => metric === metricId).map(({ week, value = 0 }) => ({ x: week, y: value })),
  pointRadius: lastWeek > 20 ? 2.8 : 3.8,
});

const inLane = (mark: Marked, height: number): ChartDataset<"line"> => ({
  ...styleOf(mark),
  yAxisID: LANE,
  data: mark.at.map(({ week }) => ({ x: week, y: height })),
  pointRadius: 3.8,
});

function weekAxis(lastWeek: number): ScaleOptions<"linear"> {
  const every = lastWeek <= 14 ? 1 : 4 * Math.ceil(lastWeek / 48);
  const weeks = Array.from({ length: Math.floor(lastWeek / every) }, (_, index) => ({ value: (index + 1) * every }));
  return {
    type: "linear",
    min: 1 - lastWeek / 40,
    max: lastWeek + lastWeek / 40,
    afterBuildTicks: (axis) => {
      axis.ticks = weeks;
    },
    ticks: { maxRotation: 0, autoSkip: false, font: { size: 11 } },
    grid: { color: "#16202c1c", tickLength: 4 },
  };
}

function strip({ points }: Track): ScaleOptions<"linear"> {
  const values = points.map(({ value }) => value);
  const low = Math.min(-10, ...values);
  const high = Math.max(10, ...values);
  const span = high - low;
  // An extreme too near the zero line would print over its label.
  const labelled = [low, 0, high].filter((value) => value === 0 || Math.abs(value) > span / 4);
  return {
    type: "linear",
    position: "right",
    stack: "metrics",
    min: low - span / 6,
    max: high + span / 6,
    afterBuildTicks: (axis) => {
      axis.ticks = labelled.map((value) => ({ value }));
    },
    ticks: { autoSkip: false, font: { size: 10 } },
    grid: { color: ({ tick }: ScriptableScaleContext) => (tick.value === 0 ? INK : "transparent"), tickLength: 3 },
    border: { display: false },
  };
}

function paperAndLabels(tracks: readonly Track[], turn: string): Plugin<"line"> {
  return {
    id: "paper-and-labels",
    beforeDraw({ ctx, scales, width, height, chartArea }) {
      const write = (text: string, size: number, y: number) => {
        ctx.fillStyle = INK;
        ctx.font = `${size}px ${FONT}`;
        ctx.fillText(text, 8, y, LABEL_WIDTH - 12);
      };
      ctx.fillStyle = PAPER;
      ctx.fillRect(0, 0, width, height);
      tracks.forEach(({ metric, now }, index) => {
        const { top = 0, bottom = 0 } = scales[axisOf(metric.id)] ?? {};
        ctx.fillStyle = index % 2 === 0 ? BAND : PAPER;
        ctx.fillRect(0, top, width, bottom - top);
        write(metric.name, 13, (top + bottom) / 2 - 5);
        write(String(now), 17, (top + bottom) / 2 + 15);
      });
      const lane = scales[LANE];
      if (lane) write("GM", 11, (lane.top + lane.bottom) / 2 + 4);
      write(capitalised(turn), 11, chartArea.bottom + 16);
    },
  };
}
