/** Gives the value of a reference such as `@prof`, or NaN. */
type Lookup = (reference: string) => number;

const FUNCTIONS = new Map<string, (...values: number[]) => number>([
  ["", (value = Number.NaN) => value],
  ["max", Math.max],
  ["min", Math.min],
  ["floor", Math.floor],
  ["ceil", Math.ceil],
  ["round", Math.round],
  ["abs", Math.abs],
]);

/** No bonus is longer, and the limit bounds how deep the brackets go. */
const LONGEST = 200;

/** Splits before each of these marks that is outside all brackets, and follows a value. */
function split(formula: string, marks: string): string[] {
  const pieces = [""];
  let depth = 0;
  for (const letter of formula) {
    if (depth === 0 && marks.includes(letter) && /[^-+*/,]$/.test(pieces.at(-1) ?? "")) pieces.push("");
    pieces[pieces.length - 1] += letter;
    depth += Number(letter === "(") - Number(letter === ")");
  }
  return pieces;
}

function factorValue(factor: string, lookup: Lookup): number {
  if (/^[+-]/.test(factor)) return (factor.startsWith("-") ? -1 : 1) * factorValue(factor.slice(1), lookup);
  const [, name = "", inside] = /^([a-z]*)\((.+)\)$/.exec(factor) ?? [];
  if (inside === undefined) return factor.startsWith("@") ? lookup(factor) : Number(factor || Number.NaN);
  const values = split(inside, ",").map((each) =>
    sum(split(each.replace(/^,/, ""), "+-").map((term) => termValue(term, lookup))),
  );
  return FUNCTIONS.get(name)?.(...values) ?? Number.NaN;
}

const termValue = (term: string, lookup: Lookup): number =>
  split(term, "*/").reduce((product, factor) => {
    const value = factorValue(factor.replace(/^[*/]/, ""), lookup);
    return factor.startsWith("/") ? product / value : product * value;
  }, 1);

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Sorts the terms of a Foundry formula into the sum of the fixed ones, and the rest, such as `1d4`. */
export function fixedPart(formula: string, lookup: Lookup): { fixed: number; rest: string[] } {
  if (formula.length > LONGEST) return { fixed: 0, rest: [formula] };
  const terms = split(formula.replace(/\s|\[[^[\]]*\]/g, ""), "+-").map((term) => ({
    term,
    value: termValue(term, lookup),
  }));
  return {
    fixed: Math.floor(sum(terms.map(({ value }) => value).filter(Number.isFinite))),
    rest: terms.filter(({ value }) => !Number.isFinite(value)).map(({ term }) => term.replace(/^\+/, "")),
  };
}
