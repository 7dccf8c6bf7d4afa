import { flawIn, type Range, rangeLabel } from "../../domain/engine/table.ts";
import { D66, dieUpTo, facesOf, spanOf, tableDice, USUAL_SIDES } from "../../domain/engine/table-dice.ts";
import { LIMITS } from "../../domain/limits.ts";
import { Refusal } from "../../domain/refusal.ts";
import { oneLine } from "../../domain/typed.ts";
import { tooManyRows } from "../spreadsheet/sheet.ts";
import type { Entry, Listing } from "./entries.ts";

export interface UploadedTable {
  readonly dice: string;
  readonly rows: readonly { readonly range: Range; readonly result: string }[];
  /** What was not used, or was taken one way of several. */
  readonly notes: readonly string[];
}

const NAMED = /(?<![a-z\d])(\d?)[dw](\d{1,4}|%)(?: ?\+ ?(\d?)d(\d{1,4}))?(?![a-z\d])/i;

/** The dice that some words name: `Roll (2d6)`, `d%`, `d12 + d8`. */
export function diceNamedIn(text: string): string | undefined {
  const [, count, sides, moreCount, moreSides] = NAMED.exec(text) ?? [];
  const first = `${count || 1}d${sides === "%" || sides === "00" ? 100 : sides}`;
  return tableDice.safeParse(first === "1d66" ? D66 : moreSides ? `${first}+${moreCount || 1}d${moreSides}` : first)
    .data;
}

const D66_FACES = facesOf(D66);

/** The ends of a table's ranges. */
interface Extent {
  /** Infinite for `≤5`. */
  readonly lowest: number;
  /** The highest number that is written. */
  readonly top: number;
  readonly isOpen: boolean;
  readonly fitsD66: boolean;
}

function extentOf(entries: readonly Entry[]): Extent {
  const ends = entries.flatMap(({ range }) => range);
  const written = ends.filter(Number.isFinite);
  return {
    lowest: written.some((face) => face < 1) ? 0 : Math.min(...ends),
    top: Math.max(...written),
    isOpen: ends.includes(Number.POSITIVE_INFINITY),
    fitsD66: written.every((face) => D66_FACES.includes(face)),
  };
}

function inferred({ lowest, top, isOpen, fitsD66 }: Extent, takesBonus: boolean): string {
  if (!Number.isFinite(top)) throw new Refusal("The table's range has no ends. Give it numbers, such as 1-6.");
  // `16+` means up to the end of the die, unless it is there for the bonus.
  const roundUp = (sides: number) =>
    (isOpen && USUAL_SIDES.find((usual) => usual >= sides && usual < 2 * sides)) || sides;
  if (lowest <= 1) return dieUpTo(takesBonus && USUAL_SIDES.includes(top - 1) ? top : roundUp(top), takesBonus);
  if (lowest === 11 && fitsD66 && (top === 66 || isOpen)) return D66;
  const sides = roundUp(top / lowest);
  const dice = tableDice.safeParse(`${lowest}d${sides}`).data;
  if (dice && USUAL_SIDES.includes(sides)) return dice;
  throw new Refusal(
    `The table starts at ${lowest} and ends at ${top}, which fits no dice that I know. Start it at 1, or name its dice in a heading, such as 2d6.`,
  );
}

function diceFor({ dice, hint }: Listing, extent: Extent, takesBonus: boolean): string {
  const { lowest, top, isOpen, fitsD66 } = extent;
  if (lowest === 0) throw new Refusal("The table starts at 0, which no die shows. Number it from 1.");
  if (dice === D66 && !fitsD66 && lowest <= 1) return "1d66";
  const isOutgrown = dice && spanOf(dice)[0] === 1 && top > spanOf(dice)[1] && !takesBonus;
  if (dice && !isOutgrown) return dice;
  const [min = 0, max = 0] = hint ? spanOf(hint) : [];
  const isBorneOut = (lowest === min || !Number.isFinite(lowest)) && (top === max || (isOpen && top < max));
  return hint && isBorneOut ? hint : inferred(extent, takesBonus);
}

/** On a d66, 21 follows 16. */
const follows = (dice: string, [, end]: Range, [start]: Range): boolean =>
  dice === D66 && start > end && !D66_FACES.some((face) => face > end && face < start);

function requireWhole(
  entries: readonly Entry[],
  dice: string,
  { lowest, top, isOpen }: Extent,
  takesBonus: boolean,
): void {
  for (const [index, { number, range }] of entries.entries()) {
    const above = entries[index - 1];
    const together = above && !follows(dice, above.range, range) && flawIn([above.range, range]);
    if (above && together)
      throw new Refusal(`Rows ${above.number} and ${number}: ${together}. Give each number one row.`);
  }
  const [min, max] = spanOf(dice);
  const bare =
    lowest > min && !takesBonus ? ([min, lowest - 1] as const) : top < max && !isOpen && ([top + 1, max] as const);
  if (bare)
    throw new Refusal(
      `The table is headed ${dice}, but nothing covers ${rangeLabel(bare)}. Add that row, or change the heading.`,
    );
}

/** Settles a table's dice, and checks that each number they show has one result. */
export function checked(listing: Listing, takesBonus: boolean): UploadedTable {
  if (listing.entries.length === 0) throw new Refusal("That table has headings, but no rows under them.");
  if (listing.entries.length > LIMITS.sheetRows) throw tooManyRows();
  const backwards = listing.entries.find(({ range }) => flawIn([range]));
  if (backwards)
    throw new Refusal(`Row ${backwards.number}: ${flawIn([backwards.range])}. Put the lower number first.`);
  const entries = listing.entries.toSorted((a, b) => a.range[0] - b.range[0]);
  const extent = extentOf(entries);
  const dice = diceFor(listing, extent, takesBonus);
  const [min, max] = spanOf(dice);
  const top = Math.max(extent.top, max);
  if (top > LIMITS.tableFaces) throw new Refusal(`The table runs to ${top}, and the limit is ${LIMITS.tableFaces}.`);
  requireWhole(entries, dice, extent, takesBonus);

  const rows = entries.map(({ number, range: [from, to], result }) => ({
    range: [Number.isFinite(from) ? from : Math.min(min, to), Math.min(to, top)] as const,
    result: oneLine(`Row ${number}: the result`, result, LIMITS.resultLength),
  }));
  const unreachable = rows.filter(({ range: [from, to] }) => !takesBonus && (to < min || from > max));
  const notes = [
    ...(listing.dice && listing.dice !== dice
      ? [`The heading says ${listing.dice}, but the rows call for ${dice}.`]
      : []),
    ...(unreachable[0] ? [`${dice} never reaches ${rangeLabel(unreachable[0].range)}.`] : []),
  ];
  return { dice, rows, notes: [...notes, ...listing.notes] };
}
