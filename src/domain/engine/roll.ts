import { z } from "zod";

const notation = z.templateLiteral([z.int(), "d", z.int()]);
export type Notation = z.infer<typeof notation>;

export const EDGES = ["advantage", "disadvantage"] as const;
export type Edge = (typeof EDGES)[number];

const term = z.object({ amount: z.union([z.int(), notation]), label: z.string() });
/** A named part of a roll: `+ 1 Fortunes`, `+ 1d4 Greater Harvest`. */
export type Term = z.infer<typeof term>;

export const rollSchema = z.object({
  label: z.string().optional(),
  dice: notation,
  /** One more die is thrown, and the worst or the best is left out. */
  edge: z.enum(EDGES).optional(),
  plus: z.array(term).readonly().optional(),
  times: z.int().optional(),
  atLeast: z.int().optional(),
});
export type Roll = z.infer<typeof rollSchema>;

/** A term of a roll with the dice that it throws: none, for a plain number. */
interface Part extends Term {
  readonly sides: readonly number[];
  readonly edge?: Edge;
}

function part({ amount, label }: Term, edge?: Edge): Part {
  if (typeof amount === "number") return { amount, label, sides: [] };
  const [count = 0, sides = 0] = amount.split("d").map(Number);
  return { amount, label, edge, sides: Array<number>(edge ? count + 1 : count).fill(sides) };
}

const partsOf = (roll: Roll): Part[] => [
  part({ amount: roll.dice, label: "" }, roll.edge),
  ...(roll.plus ?? []).map((each) => part(each)),
];

function worth({ amount, edge }: Part, faces: readonly number[]): number {
  if (typeof amount === "number") return amount;
  const sum = faces.reduce((total, face) => total + face, 0);
  return edge ? sum - (edge === "advantage" ? Math.min(...faces) : Math.max(...faces)) : sum;
}

function dealt(roll: Roll, faces: readonly number[]): [Part, number[]][] {
  const left = [...faces];
  return partsOf(roll).map((each) => [each, left.splice(0, each.sides.length)]);
}

const scaled = (roll: Roll, sum: number): number => sum * (roll.times ?? 1);
const floored = (roll: Roll, total: number): number => Math.max(total, roll.atLeast ?? total);

const rawTotal = (roll: Roll, faces: readonly number[]): number =>
  scaled(
    roll,
    dealt(roll, faces).reduce((sum, [each, own]) => sum + worth(each, own), 0),
  );

/** The sides of each die that a roll throws, in order. */
export const diceOf = (roll: Roll): number[] => partsOf(roll).flatMap((each) => each.sides);

export const totalOf = (roll: Roll, faces: readonly number[]): number => floored(roll, rawTotal(roll, faces));

/** `2d6 + 1 Fortunes`, or with its faces `2d6 (4, 3) + 1 Fortunes`. */
export function formula(roll: Roll, faces: readonly number[] = []): string {
  const terms = dealt(roll, faces).map(([{ amount, edge, label }, own], index) => {
    const size = typeof amount === "number" ? `${amount < 0 ? "-" : "+"} ${Math.abs(amount)}` : `+ ${amount}`;
    const words = [index === 0 ? amount : size, edge && `with ${edge}`, own.length > 0 && `(${own.join(", ")})`, label];
    return words.filter(Boolean).join(" ");
  });
  const sum = terms.join(" ");
  return roll.times ? `${terms.length > 1 ? `(${sum})` : sum} × ${roll.times}` : sum;
}

/** The whole sum, as it is shown to the table: `Harvest: 1d4 (3) + 1 Mill = 4`. */
export function working(roll: Roll, faces: readonly number[]): string {
  const raw = rawTotal(roll, faces);
  const total = floored(roll, raw);
  const result = total === raw ? `${total}` : `${raw}, which counts as ${total}`;
  return `${roll.label ? `${roll.label}: ` : ""}${formula(roll, faces)} = ${result}`;
}

function waysToThrow(each: Part): Map<number, number> {
  let throws: number[][] = [[]];
  for (const sides of each.sides) {
    throws = throws.flatMap((faces) => Array.from({ length: sides }, (_, below) => [...faces, below + 1]));
  }
  const ways = new Map<number, number>();
  for (const faces of throws) tally(ways, worth(each, faces), 1 / throws.length);
  return ways;
}

function tally(chances: Map<number, number>, total: number, chance: number): void {
  chances.set(total, (chances.get(total) ?? 0) + chance);
}

const thrown = new Map<string, ReadonlyMap<number, number>>();

function chancesOf(each: Part): ReadonlyMap<number, number> {
  if (typeof each.amount === "number") return new Map([[each.amount, 1]]);
  const key = `${each.amount} ${each.edge}`;
  const chances = thrown.get(key) ?? waysToThrow(each);
  thrown.set(key, chances);
  return chances;
}

/** The exact chance of each total. */
export function odds(roll: Roll): Map<number, number> {
  let sums = new Map([[0, 1]]);
  for (const each of partsOf(roll)) {
    const next = new Map<number, number>();
    for (const [amount, chance] of chancesOf(each)) {
      for (const [sum, soFar] of sums) tally(next, sum + amount, soFar * chance);
    }
    sums = next;
  }
  const totals = new Map<number, number>();
  for (const [sum, chance] of sums) tally(totals, floored(roll, scaled(roll, sum)), chance);
  return totals;
}

export function chanceAmong(totals: ReadonlyMap<number, number>, counts: (total: number) => boolean): number {
  let sum = 0;
  for (const [total, chance] of totals) if (counts(total)) sum += chance;
  return sum;
}

export const chanceOf = (roll: Roll, counts: (total: number) => boolean): number => chanceAmong(odds(roll), counts);
