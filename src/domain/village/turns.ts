import type { Challenge } from "../rows/village.ts";
import type { Definition } from "../rows/village-definition.ts";
import { capitalised, counted } from "../words.ts";

// The code calls every turn a week. These say it in the challenge's own word.

function plural(word: string): string {
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  if (/(ss|x|z|ch|sh)$/.test(word)) return `${word}es`;
  return word.endsWith("s") ? word : `${word}s`;
}

/** `3 days` */
export const countedTurns = ({ turn }: Pick<Definition, "turn">, count: number): string =>
  counted(count, turn, plural(turn));

/** `3 days in a row` */
export const losingRun = (definition: Definition): string =>
  countedTurns(definition, definition.lostAfter) + (definition.lostAfter > 1 ? " in a row" : "");

/** `day 3` */
export const turnName = ({ definition, week }: Challenge, number = week): string => `${definition.turn} ${number}`;

/** `Day 3` */
export const turnTitle = (challenge: Challenge, number?: number): string => capitalised(turnName(challenge, number));
