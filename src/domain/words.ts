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

const PLAIN = /^[!-~]+(?: [!-~]+)*$/;

const plain = (name: string): string =>
  name
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/\s+/g, " ")
    .trim();

/** A name without its case and accents, so that "frederic" finds "Frédéric". */
export const folded = (name: string): string => (PLAIN.test(name) ? name : plain(name)).toLowerCase();

/** A test for things of this name, whatever its case and accents. */
export function isCalled(name: string): (thing: { readonly name: string }) => boolean {
  const wanted = folded(name);
  return (thing) => folded(thing.name) === wanted;
}
