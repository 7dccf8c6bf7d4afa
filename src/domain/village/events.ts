import type { EVENT_IDS } from "../rows/village.ts";
import { adjust, type Metric, type PerMetric } from "./metrics.ts";

export type EventId = (typeof EVENT_IDS)[number];

export interface VillageEvent {
  id: EventId;
  range: readonly [number, number];
  title: string;
  text: string;
  /** The effect in words, for the rules page. */
  rule: string;
  /** The metric that it can drag to zero or below. */
  endangers: Metric | null;
  effect: (metrics: PerMetric) => PerMetric;
}

const unchanged = (metrics: PerMetric) => metrics;

export const EVENTS: readonly VillageEvent[] = [
  {
    id: "storm",
    range: [1, 1],
    title: "Storm",
    text: "A gale howls down the valley and peels the thatch from the rafters.",
    rule: "Structure falls by 10.",
    endangers: "structure",
    effect: (metrics) => adjust(metrics, "structure", -10),
  },
  {
    id: "rats",
    range: [2, 2],
    title: "Rat infestation",
    text: "Rats pour into the granary. Whatever they find, they eat or foul.",
    rule: "If Food is above zero, half of it spoils (round down), and Health falls by as much.",
    endangers: "health",
    effect: (metrics) => {
      const spoiled = Math.floor(Math.max(0, metrics.food) / 2);
      return adjust(adjust(metrics, "food", -spoiled), "health", -spoiled);
    },
  },
  {
    id: "plague",
    range: [3, 3],
    title: "Plague",
    text: "A cough goes from door to door, and fever follows it.",
    rule: "Health falls by 10.",
    endangers: "health",
    effect: (metrics) => adjust(metrics, "health", -10),
  },
  {
    id: "cold",
    range: [4, 4],
    title: "Severe cold",
    text: "The well freezes solid, and every hearth devours its woodpile.",
    rule: "Warmth falls by 10.",
    endangers: "warmth",
    effect: (metrics) => adjust(metrics, "warmth", -10),
  },
  {
    id: "calm",
    range: [5, 5],
    title: "No event",
    text: "Snow settles softly. For once, winter asks nothing more.",
    rule: "Nothing happens.",
    endangers: null,
    effect: unchanged,
  },
  {
    id: "twice",
    range: [6, 6],
    title: "Roll twice",
    text: "One misfortune arrives with another at its heels.",
    rule: "Roll 1d4 twice on this table. Both events strike, in order, and doubles stack.",
    endangers: null,
    effect: unchanged,
  },
];

export function eventOn(face: number): VillageEvent {
  const event = EVENTS.find(({ range }) => range[0] <= face && face <= range[1]);
  if (!event) throw new RangeError(`The event table has no row ${face}`);
  return event;
}

/** The events that strike this week, in order. Each die has a key of its own, so that a scene can tape it. */
export function drawEvents(roll: (sides: number, key: string) => number): VillageEvent[] {
  const event = eventOn(roll(6, "event"));
  return event.id === "twice" ? [eventOn(roll(4, "first event")), eventOn(roll(4, "second event"))] : [event];
}
