import type { Rules } from "../rules.ts";

/** The event table as chances. Each list has one for every row. */
export interface EventOdds {
  /** That the row is the week's only event. */
  readonly alone: readonly number[];
  /** That the die calls for two events. */
  readonly twice: number;
  /** That the row is a given one of those two. */
  readonly paired: readonly number[];
}

export function eventOddsOf({ events, faces }: Rules): EventOdds {
  const chanceOn = (sides: number, row: number) => faces.slice(0, sides).filter((each) => each === row).length / sides;
  const rows = events.map(({ rollTwice }, row) => ({ rollTwice, chance: chanceOn(faces.length, row) }));
  const doubles = rows.flatMap(({ rollTwice, chance }) => (rollTwice ? [{ sides: rollTwice, chance }] : []));
  const twice = doubles.reduce((sum, { chance }) => sum + chance, 0);
  return {
    alone: rows.map(({ rollTwice, chance }) => (rollTwice ? 0 : chance)),
    twice,
    paired: rows.map((_, row) =>
      doubles.reduce((sum, { sides, chance }) => sum + (chance / twice) * chanceOn(sides, row), 0),
    ),
  };
}
