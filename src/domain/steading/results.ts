import { chanceOf, type Roll } from "../engine/roll.ts";
import { type Range, rangeLabel, rowAt, type Table, table } from "../engine/table.ts";
import type { Season } from "../rows/steading.ts";
import { percent } from "../words.ts";

export const MISS: Range = [Number.NEGATIVE_INFINITY, 6];
export const WEAK_HIT: Range = [7, 9];
export const STRONG_HIT: Range = [10, Number.POSITIVE_INFINITY];

/** `10+: 28% · 7-9: 44% · 6 or less: 28%`. */
export const oddsOn = (results: Table, roll: Roll): string =>
  results.rows
    .map((row) => `${rangeLabel(row.range)}: ${percent(chanceOf(roll, (total) => rowAt(results, total) === row))}`)
    .reverse()
    .join(" · ");

interface SeasonResult {
  readonly range: Range;
  readonly title: string;
  readonly gist: string;
  readonly ruling?: string;
  readonly gains?: number;
  /** One threat shows itself or worsens, or threats abound. */
  readonly trouble?: "threat" | "threats";
  /** A hard winter consumes a second time. */
  readonly winter?: "mild" | "hard";
}

/** Who rolls for each season. */
export const ROLLERS: Record<Season, string> = {
  spring: "most hopeful",
  summer: "most content",
  autumn: "most determined",
  winter: "weariest",
};

const springOrAutumn = (season: Season): SeasonResult[] => [
  { range: MISS, title: `An ill-omened ${season}`, gist: "Threats abound. Don't mark XP.", trouble: "threats" },
  {
    range: WEAK_HIT,
    title: `An uneasy ${season}`,
    gist: "One gain, but a threat shows itself or grows.",
    gains: 1,
    trouble: "threat",
  },
  { range: STRONG_HIT, title: `A kind ${season}`, gist: "One gain, and no new trouble.", gains: 1 },
];

const OWED_BY_WINTERS_END = "The amount is rolled at once, which leaves the party time to raise it.";

export const SEASON_RESULTS: Record<Season, Table<SeasonResult>> = {
  spring: table("Spring", springOrAutumn("spring")),
  summer: table<SeasonResult>("Summer", [
    {
      range: MISS,
      title: "A troubled summer",
      gist: "A threat shows itself or grows. Don't mark XP.",
      trouble: "threat",
    },
    { range: WEAK_HIT, title: "A fair summer", gist: "One gain, and no new trouble.", gains: 1 },
    {
      range: STRONG_HIT,
      title: "A golden summer",
      gist: "Two gains, and no new trouble.",
      ruling: "The two gains must differ.",
      gains: 2,
    },
  ]),
  autumn: table("Autumn", springOrAutumn("autumn")),
  winter: table<SeasonResult>("Winter", [
    {
      range: MISS,
      title: "A cruel winter",
      gist: "The steading must eat again before the thaw, and threats abound. Don't mark XP.",
      ruling: OWED_BY_WINTERS_END,
      trouble: "threats",
      winter: "hard",
    },
    {
      range: WEAK_HIT,
      title: "A long winter",
      gist: "The steading must eat again before the thaw.",
      ruling: OWED_BY_WINTERS_END,
      winter: "hard",
    },
    {
      range: STRONG_HIT,
      title: "A mild winter",
      gist: "Each player may name a resident they grow closer to.",
      winter: "mild",
    },
  ]),
};
