const conjunction = new Intl.ListFormat("en-GB");
const thousands = new Intl.NumberFormat("en-GB");

export const signed = (amount: number): string => (amount < 0 ? `${amount}` : `+${amount}`);

export const grouped = (amount: number): string => thousands.format(amount);

export const gp = (amount: number): string => `${grouped(amount)} gp`;

export const megabytes = (bytes: number): string => `${Number((bytes / 2 ** 20).toPrecision(2))} MB`;

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

export const listed = (items: readonly string[]): string => conjunction.format(items);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A chance from 0 to 1, never rounded to a certainty that it is not. */
export function percent(chance: number): string {
  const slack = 1e-9;
  if (chance > slack && chance < 0.005) return "under 1%";
  if (chance < 1 - slack && chance >= 0.995) return "over 99%";
  return `${Math.round(chance * 100)}%`;
}

/** Users' text inside a refusal, cut short so that the way on still shows. */
export function quoted(text: string): string {
  const shown = text.slice(0, 40).replace(/\p{Cs}$|\p{Bidi_Control}/gu, "");
  return `"${shown}${text.length > 40 ? "…" : ""}"`;
}

const PLAIN = /^[!-~]+(?: [!-~]+)*$/;

/** What is typed in place of each letter or mark that has no plain form of its own in Unicode. */
const STAND_INS: Readonly<Record<string, string>> = {
  "'": "‘’‚ʼʻ′",
  '"': "“”„«»",
  "-": "‐‑‒–—−",
  ss: "ß",
  ae: "æ",
  oe: "œ",
  th: "þ",
  o: "ø",
  l: "ł",
  d: "đð",
  i: "ı",
  σ: "ς",
};
const TYPED_AS = new Map(Object.entries(STAND_INS).flatMap(([typed, all]) => [...all].map((each) => [each, typed])));

const plain = (name: string): string =>
  name
    .replaceAll("´", "'")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[^ -~]/g, (each) => TYPED_AS.get(each) ?? each)
    .replace(/\s+/g, " ")
    .trim();

/** A name without its case, accents and typography, so that "frederic" finds "Frédéric", and "Ka'el" finds "Ka’el". */
export const folded = (name: string): string => (PLAIN.test(name) ? name.toLowerCase() : plain(name));

interface Named {
  readonly name: string;
}

/** A test for things of this name, however it is typed. */
export function isCalled(name: string): (thing: Named) => boolean {
  const wanted = folded(name);
  return (thing) => folded(thing.name) === wanted;
}

export const firstName = (name: string): string => folded(name).replace(/,? .*/, "");

/** What a typed name may mean: those of that very name, or else of that name typed otherwise, or else of that first name. */
export function bestNamed<T extends Named>(things: readonly T[], typed: string): T[] {
  const wanted = folded(typed);
  const tests = [({ name }: Named) => name === typed, isCalled(typed), ({ name }: Named) => firstName(name) === wanted];
  return things.filter(tests.find((test) => things.some(test)) ?? (() => false));
}
