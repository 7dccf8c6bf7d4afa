import type { Definition, EventDefinition } from "../rows/village-definition.ts";
import { signed } from "../words.ts";
import { countedTurns, losingRun } from "./turns.ts";

/** How a challenge is won and lost. */
export const goalOf = (definition: Definition): string =>
  `Hold out for ${countedTurns(definition, definition.length)} and end with every metric above zero. ` +
  `If one begins ${losingRun(definition)} below zero, the challenge is lost.`;

export const metricGists = ({ metrics, turn }: Definition) =>
  metrics.map(({ name, fullName, optional, start, decay, skills }) => {
    const checks = skills.map(({ name, bonus }) => name + (bonus === 0 ? "" : ` ${signed(bonus)}`));
    const sentences = [
      start === 0 ? [] : `Starts at ${start}.`,
      `Raised by ${checks.join(" or ")}.`,
      decay > 0 ? `Falls by ${decay} each ${turn}.` : "Does not decay.",
    ];
    return { title: (fullName ?? name) + (optional ? " (optional)" : ""), gist: sentences.flat().join(" ") };
  });

/** What an event does, in words. */
export function effectOf({ metrics }: Definition, { halve, changes, rollTwice }: EventDefinition): string {
  if (rollTwice) return `Roll 1d${rollTwice} twice on this table. Both events strike, in order, and doubles stack.`;
  const nameOf = (wanted: string) => metrics.find(({ id }) => id === wanted)?.name;
  const along = halve?.andLower ? `, and ${nameOf(halve.andLower)} falls by as much` : "";
  const sentences = [
    halve ? `If ${nameOf(halve.metric)} is above zero, half of it is lost (round down)${along}.` : [],
    changes.map(({ metric, amount }) => `${nameOf(metric)} ${amount < 0 ? "falls" : "rises"} by ${Math.abs(amount)}.`),
  ];
  return sentences.flat().join(" ") || "Nothing happens.";
}

export const eventGists = (definition: Definition) =>
  definition.events.map((event) => ({ range: event.range, title: event.name, gist: effectOf(definition, event) }));
