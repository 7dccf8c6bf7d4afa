import type { Range } from "../../domain/engine/table.ts";
import { facesOf } from "../../domain/engine/table-dice.ts";
import { LIMITS } from "../../domain/limits.ts";

/** One result, as the file has it. */
export interface Entry {
  /** Its row or line, or its place in a Foundry table. */
  readonly number: number;
  readonly range: Range;
  readonly result: string;
}

/** A table as the file has it, before it is checked. */
export interface Listing {
  readonly entries: readonly Entry[];
  /** The dice that its headings name, or that its layout calls for. */
  readonly dice?: string;
  /** Dice that are named elsewhere, and count only if the ranges bear them out. */
  readonly hint?: string;
  readonly notes: readonly string[];
}

type Unranged = Omit<Entry, "range">;

const commonFactor = (a: number, b: number): number => (b === 0 ? a : commonFactor(b, a % b));

/** So that `12.5%` and `0.125` are whole numbers of parts. */
export const PARTS_IN_A_WEIGHT = 1000;

/** Gives each result as many faces of one die as it weighs. Only weights that no die could hold are scaled. */
export function byWeight(
  results: readonly (Unranged & { readonly weight: number })[],
): Pick<Listing, "entries" | "dice"> {
  const weights = results.map(({ weight }) => weight);
  const isVast = weights.reduce((sum, weight) => sum + weight, 0) > LIMITS.tableFaces * PARTS_IN_A_WEIGHT;
  const factor = weights.reduce(commonFactor, isVast ? 0 : PARTS_IN_A_WEIGHT);
  let top = 0;
  const entries = results.map(({ number, result, weight }) => {
    top += weight / factor;
    return { number, result, range: [top - weight / factor + 1, top] as const };
  });
  return { entries, dice: `1d${top}` };
}

/** Numbers a bare list: by the faces of the dice that it names, or else from 1. */
export function evenly(results: readonly Unranged[], named: string | undefined): Pick<Listing, "entries" | "dice"> {
  const faces = named ? facesOf(named) : [];
  const faceAt = (place: number) => (faces.length === results.length ? faces[place] : undefined) ?? place + 1;
  return {
    entries: results.map((each, place) => ({ ...each, range: [faceAt(place), faceAt(place)] })),
    dice: named ?? `1d${results.length}`,
  };
}
