import type { Draft } from "../engine/draft.ts";
import type { Term } from "../engine/roll.ts";
import {
  BOOK_IMPROVEMENTS,
  type BookImprovement,
  type Improvement,
  SEASONS,
  type Season,
  type Size,
} from "../rows/steading.ts";
import { folded } from "../words.ts";
import { steadingSheet } from "./steading.ts";

interface Circumstances {
  readonly population: number;
  /** Whether the season's roll was a 7 or more. */
  readonly hit: boolean;
}

interface Upkeep {
  readonly seasons: readonly Season[];
  readonly cost: number;
  /** What not paying means, as a button says it. */
  readonly orElse: string;
  /** Whether it outlasts not being paid. Without this, it is lost. */
  readonly costsTactic?: true;
}

interface ImprovementRule {
  readonly title: string;
  readonly gist: string;
  readonly upkeep?: Upkeep;
  readonly yields?: { readonly seasons: readonly Season[]; amount(circumstances: Circumstances): number };
  readonly harvest?: Term["amount"];
  /** What it adds to what winter consumes: at first, and in a hard winter's second roll. */
  readonly winter?: { readonly first: number; readonly second: number };
}

export const IMPROVEMENTS: Record<BookImprovement, ImprovementRule> = {
  watch: {
    title: "Standing Watch",
    gist: "Adds 1 to Defenses whenever it takes part. Disbands unless it gets 1 Surplus each season.",
    upkeep: { seasons: SEASONS, cost: 1, orElse: "Let it disband" },
  },
  weapons: {
    title: "Weapons of War",
    gist: "Costs 1 Surplus each spring, or it is lost.",
    upkeep: { seasons: ["spring"], cost: 1, orElse: "Lose it" },
  },
  militia: {
    title: "Well-Trained Militia",
    gist: "Its tactics let it Deploy from strength. Costs 1 Surplus each summer, or it forgets one.",
    upkeep: { seasons: ["summer"], cost: 1, orElse: "Lose a tactic", costsTactic: true },
  },
  stream: {
    title: "Harnessing the Stream",
    gist: "+1 Surplus when spring's roll is 7+.",
    yields: { seasons: ["spring"], amount: ({ hit }) => (hit ? 1 : 0) },
  },
  raincatching: {
    title: "Raincatching",
    gist: "+1 Surplus when summer's roll is 7+.",
    yields: { seasons: ["summer"], amount: ({ hit }) => (hit ? 1 : 0) },
  },
  market: {
    title: "Market",
    gist: "+1 Surplus in spring, summer and autumn, at Population +1 or more.",
    yields: { seasons: ["spring", "summer", "autumn"], amount: ({ population }) => (population >= 1 ? 1 : 0) },
  },
  township: {
    title: "Township",
    gist: "Makes the steading a town, which yields Population + 1 Surplus in spring and summer.",
    yields: { seasons: ["spring", "summer"], amount: ({ population }) => population + 1 },
  },
  "greater-harvest": { title: "Greater Harvest", gist: "+1d4 to the harvest.", harvest: "1d4" },
  mill: { title: "Mill", gist: "+1 to the harvest. Remember that supplies have one more use.", harvest: 1 },
  housing: {
    title: "Additional Housing",
    gist: "Each winter roll treats Population as 1 less. Built on the fields, it takes 1 from the harvest.",
    winter: { first: -1, second: -1 },
  },
  wall: {
    title: "Stone Wall",
    gist: "Advantage on a Deploy that uses it. Takes 1 off what winter eats at first.",
    winter: { first: -1, second: 0 },
  },
  aurochs: { title: "Aurochs Hunting", gist: "Each spring the steading may hunt, for 1d4 Surplus." },
  trades: { title: "Expanded Trades", gist: "Worth 1 Prosperity, for as long as its needs are met." },
  herd: { title: "Herd of Horses", gist: "Foals in summer. In winter, every six horses and yearlings eat 1 Surplus." },
  reputation: { title: "Heroic Reputation", gist: "On meeting an outsider, roll for what they have heard of you." },
  inn: { title: "Inn", gist: "Brings news each season. Once a season, a gathering clears a debility for 1 Surplus." },
  palisade: { title: "Palisade", gist: "Advantage on a Deploy that uses it." },
};

const HOUSING_ON_THE_FIELDS = {
  gist: "Each winter roll treats Population as 1 less. It stands on the fields: -1 to the harvest.",
  harvest: -1,
};

function ownRule({ name: title, surplus, season }: Improvement): ImprovementRule {
  const seasons = season ? [season] : SEASONS;
  const when = `every ${season ?? "season"}`;
  if (surplus === 0) return { title, gist: "No effect on Surplus." };
  if (surplus > 0) return { title, gist: `+${surplus} Surplus ${when}.`, yields: { seasons, amount: () => surplus } };
  const upkeep = { seasons, cost: -surplus, orElse: "Lose it" };
  return { title, gist: `Costs ${upkeep.cost} Surplus ${when}, or it is lost.`, upkeep };
}

export function ruleOf(improvement: Improvement): ImprovementRule {
  if (!improvement.book) return ownRule(improvement);
  const rule = { ...IMPROVEMENTS[improvement.book], ...(improvement.onFields && HOUSING_ON_THE_FIELDS) };
  if (improvement.surplus === 0) return rule;
  const own = ownRule(improvement);
  const gist =
    improvement.book === "herd" && own.upkeep ? "Foals in summer. Its upkeep stands in for its feed." : rule.gist;
  return { ...own, gist: `${gist} ${own.gist}` };
}

export const bookNamed = (name: string): BookImprovement | undefined =>
  BOOK_IMPROVEMENTS.find((book) => folded(IMPROVEMENTS[book].title) === folded(name));

export const builtOf = (draft: Draft, book: BookImprovement): Improvement | undefined =>
  draft.all("improvements", { book })[0];

/** Whether the steading has any of these. */
export const hasBuilt = (draft: Draft, ...books: BookImprovement[]): boolean =>
  books.some((book) => builtOf(draft, book));

const rulesInForce = (draft: Draft): ImprovementRule[] => draft.all("improvements").map(ruleOf);

export const sizeOf = (draft: Draft): Size => (hasBuilt(draft, "township") ? "town" : steadingSheet(draft).size);

/** What each improvement adds to a roll, under its name. */
export const termsFrom = (draft: Draft, amountOf: (rule: ImprovementRule) => Term["amount"] | undefined): Term[] =>
  rulesInForce(draft).flatMap((rule) => {
    const amount = amountOf(rule);
    return amount ? [{ amount, label: rule.title }] : [];
  });

/** The Surplus that improvements bring in as a season opens. */
export function yieldsIn(draft: Draft, season: Season, hit: boolean): { amount: number; label: string }[] {
  const { population } = steadingSheet(draft);
  return rulesInForce(draft).flatMap(({ title, yields }) => {
    const amount = yields?.seasons.includes(season) ? yields.amount({ population, hit }) : 0;
    return amount > 0 ? [{ amount, label: title }] : [];
  });
}

export const totalYield = (yields: readonly { amount: number }[]): number =>
  yields.reduce((sum, { amount }) => sum + amount, 0);

export function upkeepOf(improvement: Improvement, season: Season): Upkeep | undefined {
  const { upkeep } = ruleOf(improvement);
  return upkeep?.seasons.includes(season) ? upkeep : undefined;
}

export function hasSurplusRule(book: BookImprovement): boolean {
  const { upkeep, yields, harvest, winter } = IMPROVEMENTS[book];
  return Boolean(upkeep ?? yields ?? harvest ?? winter);
}
