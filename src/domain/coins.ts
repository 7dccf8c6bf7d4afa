import { LIMITS } from "./limits.ts";
import { Refusal } from "./refusal.ts";
import { type Bounds, plainDigits } from "./typed.ts";
import { gp, quoted } from "./words.ts";

/** Each coin's worth in copper. */
export const COINS = { pp: 1000, gp: 100, ep: 50, sp: 10, cp: 1 } as const;
export type Coin = keyof typeof COINS;
export type Coins = readonly (readonly [coin: Coin, count: number])[];

/** What coins are worth in gp, to the nearest copper. */
export const worthOf = (coins: Coins): number =>
  Math.round(coins.reduce((copper, [coin, count]) => copper + COINS[coin] * count, 0)) / COINS.gp;

const METALS = { pp: "plat(?:inum)?", gp: "g|gold", ep: "electrum", sp: "s|silver", cp: "c|copper" };
const NAMES = Object.entries(METALS).map(
  ([coin, metal]) => [coin as Coin, new RegExp(`^(?:${coin}|${metal})(?:s|pieces?|coins?)?$`)] as const,
);

/** The coin that a word names: `gp`, `g`, `Gold pieces`. */
export function coinCalled(word: string): Coin | undefined {
  const letters = word.toLowerCase().replaceAll(" ", "");
  return NAMES.find(([, names]) => names.test(letters))?.[0];
}

type Mark = "." | ",";

/** How a set of amounts is written. */
export interface Convention {
  /** The decimal mark, if that is known. */
  readonly decimal?: Mark;
  /** The thousands mark to expect where it is not. */
  readonly likely?: Mark;
}

const FORMS: Record<Mark, RegExp> = {
  ".": /^(\d*|[1-9]\d{0,2}(,\d{2,3})*,\d{3}|[1-9]\d{0,2}([ '’]\d{3})+)(\.\d+)?$/,
  ",": /^(\d*|[1-9]\d{0,2}(\.\d{3})+|[1-9]\d{0,2}([ '’]\d{3})+)(,\d+)?$/,
};
const MARKS = [".", ","] as const;
const DIGITS = /[.,]?\d+(?:[.,'’ ]\d+)*/g;
const AMOUNT = new RegExp(
  `(${DIGITS.source})( ?k(?=gp|gold|\\b))? ?([a-z]+(?: (?:piece|coin)s?)?)?\\.?(?:, | ?[,+&] ?| and | )?`,
  "giy",
);

/** The decimal marks under which some digits make a number. */
const marksFor = (digits: string): Mark[] => MARKS.filter((mark) => FORMS[mark].test(digits));

const valueWith = (digits: string, decimal: Mark): number =>
  Number(
    digits
      .split(decimal)
      .map((part) => part.replace(/\D/g, ""))
      .join("."),
  );

/** `12.5` or `1,200,000` anywhere among some amounts settles what `1.200` means. Failing that, `usual` holds. */
export function conventionOf(amounts: readonly string[], usual: Convention): Convention {
  const numbers = amounts.flatMap((amount) => plainDigits(amount).match(DIGITS) ?? []);
  const [shown, another] = new Set(numbers.map(marksFor).flatMap((marks) => (marks.length === 1 ? marks : [])));
  return shown ? { decimal: another ? undefined : shown } : usual;
}

/** Makes the refusal for an amount, from the words that follow it. */
type Refuse = (problem: string) => Refusal;

function countIn(digits: string, { decimal, likely }: Convention, refuse: Refuse): number {
  const [value, other = value] = marksFor(digits).map((mark) => valueWith(digits, mark));
  if (value === undefined || other === undefined) return Number.NaN;
  if (value === other) return value;
  if (decimal) return valueWith(digits, decimal);
  const [small, large] = [Math.min(value, other), Math.max(value, other)];
  // Nobody pads a purse to three decimals, so `1,200` is a thousand and more even where commas are decimal.
  if (likely && (digits.includes(likely) || /,\d\d0$/.test(digits))) return large;
  throw refuse(`could mean ${large} or ${small}. Write it without the separator, or with two decimals.`);
}

/**
 * The one reader of coins: `1,200 gp`, `12.5`, `3 pp 5 gp`, `50g`, `1.2k`, `−1`. Gives gp, perhaps with a fraction. A
 * sign in front counts for all of them.
 */
export function coinsIn(typed: string, { min, max }: Bounds, convention: Convention, refuse: Refuse): number {
  const [, sign, text = ""] = /^([+-]?) ?(.*)$/.exec(plainDigits(typed)) ?? [];
  const amounts = [...text.matchAll(AMOUNT)];
  const coins = amounts.flatMap(([, digits = "", thousands, word]) => {
    const coin = word ? coinCalled(word) : amounts.length === 1 && "gp";
    return coin ? [[coin, countIn(digits, convention, refuse) * (thousands ? 1000 : 1)] as const] : [];
  });
  const isWhole = coins.length > 0 && coins.length === amounts.length && !text.replace(AMOUNT, "");
  const gold = sign === "-" ? 0 - worthOf(coins) : worthOf(coins);
  if (isWhole && gold >= min && gold <= max) return gold;
  throw refuse(`is no amount of gold. Write it like 1200 or 3 pp 5 gp, from ${gp(min)} to ${gp(max)}.`);
}

/** Coins typed into a form or an option. A purse holds whole gp, so small change is dropped. */
export function typedGold(label: string, typed: string, bounds: Bounds): number {
  const refuse = (problem: string) => new Refusal(`${label}: ${quoted(typed)} ${problem}`);
  return Math.trunc(coinsIn(typed, bounds, { likely: "," }, refuse)) + 0;
}

/** What a purse holds after `120`, which is its new total, or after `+3` or `-3 pp`, which are changes. */
export function typedPurse(label: string, typed: string, held: number): number {
  const from = /^[+-]/.test(plainDigits(typed)) ? held : 0;
  return from + typedGold(label, typed, { min: 0 - from, max: LIMITS.gold - from });
}
