import * as z from "zod";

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

/** Dice that are thrown together, such as `2d6` with advantage. */
class Handful {
  readonly sides: readonly number[];
  readonly #edge: Edge | undefined;
  #chances: Map<number, number> | undefined;

  constructor(notation: Notation, edge: Edge | undefined) {
    const [count = 0, sides = 0] = notation.split("d").map(Number);
    this.sides = Array<number>(edge ? count + 1 : count).fill(sides);
    this.#edge = edge;
  }

  worth(faces: readonly number[]): number {
    const sum = faces.reduce((total, face) => total + face, 0);
    return this.#edge ? sum - (this.#edge === "advantage" ? Math.min(...faces) : Math.max(...faces)) : sum;
  }

  get chances(): ReadonlyMap<number, number> {
    if (this.#chances) return this.#chances;
    let throws: number[][] = [[]];
    for (const sides of this.sides) {
      throws = throws.flatMap((faces) => Array.from({ length: sides }, (_, below) => [...faces, below + 1]));
    }
    this.#chances = new Map();
    for (const faces of throws) tally(this.#chances, this.worth(faces), 1 / throws.length);
    return this.#chances;
  }
}

const handfuls: Record<Edge | "level", Map<Notation, Handful>> = {
  level: new Map(),
  advantage: new Map(),
  disadvantage: new Map(),
};

function handful(notation: Notation, edge?: Edge): Handful {
  return handfuls[edge ?? "level"].getOrInsertComputed(notation, () => new Handful(notation, edge));
}

/** A roll's dice, in the order that they are thrown. */
function handfulsOf({ dice, edge, plus = [] }: Roll): Handful[] {
  const all = [handful(dice, edge)];
  for (const { amount } of plus) if (typeof amount !== "number") all.push(handful(amount));
  return all;
}

const modifierOf = ({ plus = [] }: Roll): number =>
  plus.reduce((sum, { amount }) => (typeof amount === "number" ? sum + amount : sum), 0);

/** Gives a function that deals each handful, in turn, its own faces. */
function dealer(faces: readonly number[]): (dice: Handful) => number[] {
  let dealt = 0;
  return ({ sides }) => {
    dealt += sides.length;
    return faces.slice(dealt - sides.length, dealt);
  };
}

const scaled = (roll: Roll, sum: number): number => sum * (roll.times ?? 1);
const floored = (roll: Roll, total: number): number => Math.max(total, roll.atLeast ?? total);

function rawTotal(roll: Roll, faces: readonly number[]): number {
  const deal = dealer(faces);
  const sum = handfulsOf(roll).reduce((soFar, dice) => soFar + dice.worth(deal(dice)), modifierOf(roll));
  return scaled(roll, sum);
}

/** The sides of each die that a roll throws, in order. */
export const diceOf = (roll: Roll): number[] => ([] as number[]).concat(...handfulsOf(roll).map(({ sides }) => sides));

export const totalOf = (roll: Roll, faces: readonly number[]): number => floored(roll, rawTotal(roll, faces));

/** `2d6 + 1 Fortunes`, or with its faces `2d6 (4, 3) + 1 Fortunes`. */
export function formula({ dice, edge, plus = [], times }: Roll, faces: readonly number[] = []): string {
  const deal = dealer(faces);
  const shown = (thrown: Handful) => {
    const own = deal(thrown);
    return own.length > 0 ? ` (${own.join(", ")})` : "";
  };
  let sum = `${dice}${edge ? ` with ${edge}` : ""}${shown(handful(dice, edge))}`;
  for (const { amount, label } of plus) {
    if (typeof amount === "number") sum += ` ${amount < 0 ? "-" : "+"} ${Math.abs(amount)}`;
    else sum += ` + ${amount}${shown(handful(amount))}`;
    if (label) sum += ` ${label}`;
  }
  return times ? `${plus.length > 0 ? `(${sum})` : sum} × ${times}` : sum;
}

/** The whole sum, as it is shown to the table: `Harvest: 1d4 (3) + 1 Mill = 4`. */
export function working(roll: Roll, faces: readonly number[]): string {
  const raw = rawTotal(roll, faces);
  const total = floored(roll, raw);
  const result = total === raw ? `${total}` : `${raw}, which counts as ${total}`;
  return `${roll.label ? `${roll.label}: ` : ""}${formula(roll, faces)} = ${result}`;
}

function tally(chances: Map<number, number>, total: number, chance: number): void {
  chances.set(total, (chances.get(total) ?? 0) + chance);
}

/** The exact chance of each total. */
export function odds(roll: Roll): Map<number, number> {
  const sums = handfulsOf(roll)
    .map(({ chances }) => chances)
    .reduce((some, more) => {
      const both = new Map<number, number>();
      for (const [amount, chance] of more) for (const [sum, soFar] of some) tally(both, sum + amount, soFar * chance);
      return both;
    });
  const modifier = modifierOf(roll);
  const totals = new Map<number, number>();
  for (const [sum, chance] of sums) tally(totals, floored(roll, scaled(roll, sum + modifier)), chance);
  return totals;
}

export function chanceAmong(totals: ReadonlyMap<number, number>, counts: (total: number) => boolean): number {
  let sum = 0;
  for (const [total, chance] of totals) if (counts(total)) sum += chance;
  return sum;
}

export const chanceOf = (roll: Roll, counts: (total: number) => boolean): number => chanceAmong(odds(roll), counts);
