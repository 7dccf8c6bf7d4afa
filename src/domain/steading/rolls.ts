import type { Draft } from "../engine/draft.ts";
import type { Edge, Notation, Roll, Term } from "../engine/roll.ts";
import type { Size } from "../rows/steading.ts";
import { sizeOf, termsFrom } from "./improvements.ts";
import { steadingSheet } from "./steading.ts";

/** What the GM puts on a roll. */
export type Adjustment = { readonly edge: Edge | null; readonly modifier: number };

export const modifierTerms = (modifier: number): Term[] => (modifier ? [{ amount: modifier, label: "modifier" }] : []);

export const fortunesRoll = (fortunes: number, { edge, modifier }: Adjustment = { edge: null, modifier: 0 }): Roll => ({
  dice: "2d6",
  edge: edge ?? undefined,
  plus: [{ amount: fortunes, label: "Fortunes" }, ...modifierTerms(modifier)],
});

export const summerRoll = (yields: readonly Term[]): Roll => ({
  label: "Summer's Surplus",
  dice: "1d4",
  plus: [{ amount: -1, label: "" }, ...yields],
});

export const harvestRoll = (draft: Draft): Roll => ({
  label: "Harvest",
  dice: "1d4",
  plus: termsFrom(draft, ({ harvest }) => harvest),
});

const WINTER_DICE: Record<Size, Notation> = { hamlet: "1d2", village: "1d4", town: "2d6" };

/** What winter consumes: the first roll always, and the second in a hard winter. */
export function winterRoll(draft: Draft, which: "first" | "second"): Roll {
  const size = sizeOf(draft);
  const eater = size === "village" ? "Winter" : `Winter in a ${size}`;
  return {
    label: which === "first" ? `${eater} consumes` : `${eater} wants more`,
    dice: WINTER_DICE[size],
    plus: [
      { amount: steadingSheet(draft).population, label: "Population" },
      ...termsFrom(draft, ({ winter }) => winter?.[which]),
    ],
    atLeast: 0,
  };
}
