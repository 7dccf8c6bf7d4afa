import type { Draft } from "../engine/draft.ts";
import { EDGES, type Edge, type Notation, type Roll, type Term } from "../engine/roll.ts";
import type { Size } from "../rows/steading.ts";
import { capitalised, listed } from "../words.ts";
import { sizeOf, termsFrom } from "./improvements.ts";
import { steadingSheet } from "./steading.ts";

/** What the GM puts on a roll. */
export type Adjustment = { readonly edge: Edge | null; readonly modifier: number };

export const UNADJUSTED: Adjustment = { edge: null, modifier: 0 };

/** `favoured` is whether the steading's held advantage was spent on it. */
export type SeasonTerms = Adjustment & { readonly favoured?: boolean };

/** Something that bears on a 2d6 roll: a named amount, or a reason for an edge. */
export type Factor = Term | { readonly edge: Edge; readonly reason: string };

export const advantage = (reason: string): Factor => ({ edge: "advantage", reason });
export const disadvantage = (reason: string): Factor => ({ edge: "disadvantage", reason });

export const factorsIn = ({ edge, modifier, favoured }: SeasonTerms): Factor[] => [
  ...(favoured ? [advantage("what the steading held in hand")] : []),
  ...(edge ? [{ edge, reason: "the circumstances" }] : []),
  ...(modifier ? [{ amount: modifier, label: "modifier" }] : []),
];

export const reasonsFor = (edge: Edge, factors: readonly Factor[]): string[] =>
  factors.flatMap((factor) => ("edge" in factor && factor.edge === edge ? factor.reason : []));

/** Advantage and disadvantage cancel, however many reasons there are for each. */
export function rollWith(factors: readonly Factor[]): Roll {
  const [edge, opposite] = EDGES.filter((each) => reasonsFor(each, factors).length > 0);
  return { dice: "2d6", edge: opposite ? undefined : edge, plus: factors.filter((factor) => "amount" in factor) };
}

/** Why a roll has an edge, a sentence for each. */
export const edgeNotes = (reasonsOf: (edge: Edge) => readonly string[]): string[] => {
  const notes = EDGES.flatMap((edge) => {
    const reasons = reasonsOf(edge);
    return reasons.length > 0 ? `${capitalised(edge)} from ${listed(reasons)}.` : [];
  });
  return notes.length > 1 ? [...notes, "The two cancel out."] : notes;
};

export const fortunesRoll = (fortunes: number, terms: SeasonTerms): Roll =>
  rollWith([{ amount: fortunes, label: "Fortunes" }, ...factorsIn(terms)]);

export const foalsRoll = (draft: Draft): Roll => ({
  label: "Foals",
  dice: "1d4",
  plus: [{ amount: steadingSheet(draft).fortunes, label: "Fortunes" }],
  atLeast: 0,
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
