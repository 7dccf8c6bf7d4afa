import { chanceOf, type Roll } from "../engine/roll.ts";
import { grouped, percent } from "../words.ts";

export const SAVE_DC = 20;
/** A save that falls short by this much, or more, stops the party. */
const SEVERE_MARGIN = 6;

type SaveResult = "passed" | "exhausted" | "severe";

export const resultOf = (total: number): SaveResult =>
  total >= SAVE_DC ? "passed" : SAVE_DC - total < SEVERE_MARGIN ? "exhausted" : "severe";

export const saveAt = (modifier: number): Roll => ({ dice: "1d20", plus: [{ amount: modifier, label: "Con" }] });

/** The chance that one traveller does not stop the party on one leg. */
export const chanceToEndure = (modifier: number): number =>
  chanceOf(saveAt(modifier), (total) => resultOf(total) !== "severe");

/** How the rest of a journey may end, given the Con saves of those who must roll. */
export function journeyOdds(modifiers: readonly number[], walked: number, legs: number) {
  const eachLeg = modifiers.reduce((chance, modifier) => chance * chanceToEndure(modifier), 1);
  const arrive = eachLeg ** (legs - walked);
  const turnBack = walked === 0 ? 1 - eachLeg : 0;
  return { arrive, turnBack, stranded: 1 - turnBack - arrive };
}

/** Winter journeys are often long shots, and "under 1%" would hide how long. */
export function longOdds(chance: number): string {
  if (chance <= 0 || chance >= 0.02) return percent(chance);
  return chance < 1e-9 ? "less than 1 in a billion" : `1 in ${grouped(Math.round(1 / chance))}`;
}
