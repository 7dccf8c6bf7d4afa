import { flawIn } from "../engine/table.ts";
import { DEFINITION_LIMITS, type Definition, type EventDefinition } from "../rows/village-definition.ts";
import { folded } from "../words.ts";

/** Why a definition cannot be played, and the place in its list of the metric or event at fault. */
export interface Flaw {
  readonly cause: string;
  readonly list: "metrics" | "events";
  readonly place: number;
}

export const metricsTouchedBy = ({ halve, changes }: EventDefinition): string[] => [
  ...new Set([halve?.metric ?? [], halve?.andLower ?? [], changes.map(({ metric }) => metric)].flat()),
];

function flawOfMetric({ metrics }: Definition, place: number): string | undefined {
  const soFar = metrics.slice(0, place + 1);
  const optional = soFar.filter((metric) => metric.optional).length;
  const skills = new Set(soFar.flatMap((metric) => metric.skills.map(({ name }) => folded(name))));
  if (new Set(soFar.map(({ id }) => id)).size < soFar.length) return "Two metrics have the same name.";
  if (optional > 1) return "Only one metric can be optional.";
  if (metrics.length - optional < DEFINITION_LIMITS.metrics.min) return "Two metrics must always be in play.";
  if (skills.size > DEFINITION_LIMITS.skills) return `A challenge uses at most ${DEFINITION_LIMITS.skills} skills.`;
  return undefined;
}

function flawOfEvent({ metrics, events }: Definition, event: EventDefinition, place: number): string | undefined {
  const { range, halve, rollTwice } = event;
  const gap = flawIn([events[place - 1]?.range ?? [0, 0], range]);
  if (gap) return `The events must cover each roll from 1 once, but ${gap}.`;
  const touched = metricsTouchedBy(event);
  if (touched.some((id) => !metrics.some((metric) => metric.id === id && !metric.optional))) {
    return "An event can only change a metric that is always in play.";
  }
  if (halve && halve.andLower === halve.metric) return "An event cannot halve and lower the same metric.";
  if (rollTwice === null) return undefined;
  if (touched.length > 0) return "An event that rolls twice can do nothing else.";
  const loop = events.find((each) => each.rollTwice !== null && each.range[0] <= rollTwice);
  return loop && `A d${rollTwice} could land on ${loop.name} and roll for ever. Use a die that stops short of it.`;
}

/** The first thing wrong between the parts of a definition, each of which is within its own limits. */
export function flawOf(definition: Definition): Flaw | undefined {
  const causes = {
    metrics: definition.metrics.map((_, place) => flawOfMetric(definition, place)),
    events: definition.events.map((event, place) => flawOfEvent(definition, event, place)),
  };
  for (const list of ["metrics", "events"] as const) {
    for (const [place, cause] of causes[list].entries()) if (cause) return { cause, list, place };
  }
  return undefined;
}
