import type { Draft } from "../engine/draft.ts";
import { type BookImprovement, SEASONS_TO_TOWN } from "../rows/steading.ts";
import { hasBuilt, IMPROVEMENTS } from "./improvements.ts";
import type { Box, Group, Need } from "./needs.ts";
import { steadingSheet } from "./steading.ts";

/** What finishing an improvement gives. */
export interface Reward {
  readonly fortunes?: 1;
  /** Losing the improvement takes back its Prosperity and its Defenses. */
  readonly prosperity?: 1;
  readonly defenses?: 1;
  /** How many tactics it takes to earn the Defenses. */
  readonly fromTactics?: number;
  readonly setsPopulation?: number;
  readonly resources?: string;
  readonly fortifications?: string;
  readonly steadingAssets?: string;
  readonly replaces?: BookImprovement;
  readonly replacesDraftHorses?: true;
}

interface Blueprint {
  readonly needs: readonly Need[];
  readonly inOrder?: true;
  /** Whether it is lost when a need stops being met. */
  readonly lapses?: true;
  readonly reward: Reward;
}

const box = (id: string, text: string, times?: number): Box => ({ id, text, times });

const work = (id: string, text: string, times?: number): Box => ({
  ...box(id, text, times),
  work: { time: "a season", surplus: 1 },
});

const built = (book: BookImprovement): Box => ({
  ...box(book, IMPROVEMENTS[book].title),
  seen: (draft) => Number(hasBuilt(draft, book)),
});

const anyOf = (count: 1 | 2 | 3, ...of: Need[]): Group => ({
  text: `${["One", "Two", "Three"][count - 1]} of`,
  count,
  of,
});

const SITE = box("site", "A site");
const ENGINEER = box("engineer", "An engineer");
const GREAT_ENGINEER = box("engineer", "An exceptional engineer");
const VETERAN = box("veteran", "A veteran to lead them");

export const ON_THE_FIELDS = box("fields", "Building on the fields");

export const TACTICS: readonly Box[] = [
  work("archery", "Archery"),
  { ...work("cavalry", "Cavalry"), requires: "herd" },
  work("formations", "Formations"),
  work("readiness", "Readiness"),
  work("skirmishing", "Skirmishing"),
];

/** Those that Township has not already counted under another need. */
function otherImprovements(draft: Draft): number {
  const counted = [hasBuilt(draft, "township"), hasBuilt(draft, "housing"), hasBuilt(draft, "stream", "raincatching")];
  return draft.all("improvements").length - counted.filter(Boolean).length;
}

export const BLUEPRINTS: Record<BookImprovement, Blueprint> = {
  housing: {
    needs: [anyOf(1, GREAT_ENGINEER, ON_THE_FIELDS), work("build", "Raise the houses", 5)],
    reward: { fortunes: 1 },
  },
  aurochs: {
    needs: [
      anyOf(2, built("herd"), box("hillfolk", "Help from the Hillfolk"), box("plan", "A clever plan")),
      box("hunt", "A first hunt"),
    ],
    reward: { resources: "Aurochs hunting" },
  },
  trades: {
    needs: [
      anyOf(1, built("stream"), built("raincatching"), built("mill")),
      anyOf(
        3,
        box("chandler", "A chandler"),
        box("glassblower", "A glassblower"),
        box("weaver", "A weaver"),
        box("potter", "A potter"),
        box("smith", "A smith"),
        box("other", "Another trade"),
      ),
    ],
    lapses: true,
    reward: { prosperity: 1 },
  },
  "greater-harvest": {
    needs: [anyOf(1, box("yield", "Twice the yield from the old fields"), box("fields", "New fields"))],
    reward: { fortunes: 1 },
  },
  stream: {
    needs: [box("reservoir", "A reservoir"), box("aqueducts", "Aqueducts")],
    reward: { fortunes: 1, resources: "The harnessed stream" },
  },
  herd: {
    needs: [
      SITE,
      { ...box("stable", "Build the stable"), work: { time: "a month", surplus: 0 } },
      box("trainer", "A trainer"),
      box("horses", "About twelve horses"),
      box("breaking", "Breaking them in"),
      box("tack", "Tack"),
      work("riding", "Learn to ride"),
      box("keeper", "A keeper"),
    ],
    reward: { fortunes: 1, steadingAssets: "The herd of horses", replacesDraftHorses: true },
  },
  reputation: {
    needs: [
      anyOf(
        3,
        box("hillfolk", "Impress the Hillfolk"),
        box("lake", "Brave a lake"),
        box("marshedge", "Save lives from Marshedge"),
        box("delve", "Save lives from Gordin's Delve"),
        box("beyond", "Save someone from further off"),
        box("minstrel", "Hire a minstrel"),
      ),
    ],
    reward: {},
  },
  inn: {
    needs: [SITE, ENGINEER, box("furnishings", "Furnishings"), work("build", "Build it", 2), box("staff", "Staff")],
    inOrder: true,
    reward: { fortunes: 1, resources: "The inn" },
  },
  market: {
    needs: [
      box("draw", "Something that draws traders"),
      SITE,
      box("arbiter", "An arbiter"),
      box("quiet", "Four quiet seasons", 4),
    ],
    lapses: true,
    reward: { prosperity: 1 },
  },
  mill: {
    needs: [
      GREAT_ENGINEER,
      box("power", "A source of power"),
      SITE,
      work("build", "Build it", 2),
      box("miller", "A miller"),
    ],
    reward: { fortunes: 1, resources: "The mill" },
  },
  palisade: {
    needs: [
      box("timber", "Timber"),
      ENGINEER,
      box("rope", "Rope and nails"),
      { ...box("build", "Raise it"), work: { time: "a month", surplus: 1 } },
    ],
    inOrder: true,
    reward: { fortunes: 1, fortifications: "The palisade" },
  },
  raincatching: {
    needs: [GREAT_ENGINEER, box("roofing", "Roofing"), work("build", "Refit the roofs", 3)],
    inOrder: true,
    reward: { fortunes: 1, resources: "Raincatching" },
  },
  watch: {
    needs: [VETERAN, box("warriors", "Six warriors"), box("consent", "The leaders' consent")],
    reward: { fortifications: "The standing watch" },
  },
  wall: {
    needs: [
      GREAT_ENGINEER,
      box("stonecutter", "A stonecutter"),
      box("materials", "Materials"),
      work("build", "Raise it", 4),
    ],
    inOrder: true,
    reward: { fortifications: "The stone wall", replaces: "palisade" },
  },
  township: {
    needs: [
      {
        ...box("seasons", "Population +3 for four seasons running", SEASONS_TO_TOWN),
        seen: (draft) => steadingSheet(draft).fullSeasons,
      },
      built("housing"),
      anyOf(1, built("stream"), built("raincatching")),
      { ...box("others", "Four other improvements", 4), seen: otherImprovements },
      box("government", "A government"),
    ],
    reward: { setsPopulation: 0 },
  },
  weapons: {
    needs: [
      anyOf(1, box("bought", "Bought weapons"), {
        text: "All of",
        count: 3,
        of: [box("smith", "A smith"), box("ore", "Ore"), box("forging", "Four seasons at the forge", 4)],
      }),
      VETERAN,
      work("drill", "Drill with them"),
    ],
    reward: { defenses: 1, fortifications: "Weapons of war" },
  },
  militia: {
    needs: [VETERAN, { text: "Any of its tactics", count: 1, of: TACTICS }],
    reward: { defenses: 1, fromTactics: 2 },
  },
};
