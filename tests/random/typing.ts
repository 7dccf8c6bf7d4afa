import type { Chance } from "./chance.ts";

const PLAIN = ["Edda", "Bram", "Frédéric", "Old Mill", "Tor's Oak", "雪"];
const AWKWARD = [
  "@everyone",
  "<@600000000000000001>",
  "<@&1>",
  "_Ash_",
  "**Bo",
  "[a](https://example.com)",
  "back`tick",
  "||spoiler||",
  "# Big",
  "a|b|c",
  "__proto__",
  "constructor",
  "{name}",
  "$&",
  "$`",
  "👩‍👩‍👧‍👧",
  "\\",
  '=HYPERLINK("x")',
  "'; drop table--",
  "\u202eodd",
  "\u200b",
  "none",
  "0",
];
/** Each of these grows when it is escaped, or takes two units of a string. */
const FILLERS = ["W", "*", "_", "\\", "|", "🐺", "x "];
const NOT_NUMBERS = ["1e9", "0x10", "NaN", "-0", "1,200 gp", "7,5", "+3", "−2", "٣", "9".repeat(30), "two"];

/** Most typed text carries a mark, by which it is followed to wherever it shows. No id has capitals to be taken for one. */
export const marksIn = (text: string): string[] => text.match(/ZQ\d+Q/g) ?? [];

export type Typist = ReturnType<typeof typistWith>;

/** What people type: mostly sense, and often enough the worst that Discord lets through. */
export function typistWith(chance: Chance) {
  let marks = 0;

  function text(maxLength = 80, { full = false } = {}): string {
    if (!full && chance.odds(0.1)) return chance.oneOf(AWKWARD).slice(0, maxLength);
    const words = `ZQ${++marks}Q ${chance.oneOf(chance.odds(0.5) ? PLAIN : AWKWARD)}`;
    const filler = full || chance.odds(0.25) ? chance.oneOf(FILLERS).repeat(maxLength) : "";
    return (words + filler).slice(0, maxLength).replace(/\p{Cs}$/u, "");
  }

  function number(min = -Number.MAX_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER): number {
    if (chance.odds(0.12)) return chance.oneOf([min, max, Math.max(min, max - 1)]);
    const usual = max > 10_000 ? chance.between(-100, 2500) : chance.between(-2, 8);
    return usual < min || usual > max ? chance.between(min, Math.min(max, min + 5)) : usual;
  }

  /** A form does not say what kind of answer it wants, so this reads its label as a person would. */
  function answer(label: string, maxLength: number): string {
    if (chance.odds(0.08)) return chance.odds(0.5) ? text(maxLength) : chance.oneOf(NOT_NUMBERS).slice(0, maxLength);
    const word = label.match(/Type “(.+)”/)?.[1];
    if (word) return word;
    if (/One result to a line/.test(label)) return `1-3 ${text(200)}\n4 ${text(200)}`;
    if (/One step a line/.test(label)) return `${text(60)}\nPull Together, ${chance.between(1, 3)} Surplus`;
    const dice = /face/.test(label) ? [...label.matchAll(/\bd(\d+)/g)] : [];
    if (dice.length > 0)
      return dice.map(([, sides]) => chance.between(1, Number(sides))).join(chance.oneOf([" ", "+"]));
    if (/gold|\bgp\b/i.test(label)) return `${number(0, 1_000_000_000)}`.slice(0, maxLength);
    if (/level|how many/i.test(label)) return `${number(1, 20)}`;
    return /modifier|persuasion|save|counts once/i.test(label) ? `${number(-50, 50)}` : text(maxLength);
  }

  return { text, number, answer };
}
