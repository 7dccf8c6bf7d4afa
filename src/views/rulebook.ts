import { type Range, rangeLabel } from "../domain/engine/table.ts";
import type { GameId } from "../domain/rows/campaign.ts";
import { SEASONS } from "../domain/rows/steading.ts";
import { GAINS } from "../domain/steading/gains.ts";
import { IMPROVEMENTS } from "../domain/steading/improvements.ts";
import { PULL_TOGETHER } from "../domain/steading/moves.ts";
import { SEASON_RESULTS } from "../domain/steading/results.ts";
import { RULINGS as STEADING_RULINGS } from "../domain/steading/rulings.ts";
import { LOSSES } from "../domain/steading/shortage.ts";
import { DEBILITY_EFFECTS } from "../domain/steading/steading.ts";
import { EVENT_TABLE, METRIC_GISTS } from "../domain/village/reference.ts";
import { RULINGS as VILLAGE_RULINGS } from "../domain/village/rulings.ts";
import { ASSET_INCOME } from "../domain/winter-turn/asset-income.ts";
import { BUILD_ASSETS } from "../domain/winter-turn/build-assets.ts";
import { PERSONAL_COMPLICATIONS } from "../domain/winter-turn/personal-complications.ts";
import { PERSONAL_MATTERS } from "../domain/winter-turn/personal-matters.ts";
import { RULINGS as TURN_RULINGS } from "../domain/winter-turn/rulings.ts";
import { RULINGS as TRAVEL_RULINGS } from "../domain/winter-turn/travel-rulings.ts";
import { WHILE_AWAY } from "../domain/winter-turn/while-away.ts";
import { capitalised } from "../domain/words.ts";

export interface Rule {
  readonly range?: Range;
  readonly title: string;
  readonly gist?: string;
  readonly ruling?: string;
}

export interface Chapter {
  readonly game: GameId;
  readonly title: string;
  readonly sections: readonly { readonly name: string; readonly rows: readonly Rule[] }[];
}

export const headingOf = ({ range, title }: Rule): string => (range ? `${rangeLabel(range)} · ${title}` : title);

const rulings = (all: readonly { topic: string; text: string }[]) => [
  { name: "", rows: all.map(({ topic, text }) => ({ title: topic, gist: text })) },
];

const DEBILITIES = Object.entries(DEBILITY_EFFECTS).map(([name, effect]) => ({
  title: capitalised(name),
  gist: `${effect}.`,
}));

/** The very tables that play rolls on, and our rulings. `/rules` and the manual are both made from it. */
export const RULEBOOK = {
  "asset-income": { game: "winter-turn", title: "Asset income", sections: Object.values(ASSET_INCOME) },
  "personal-matters": { game: "winter-turn", title: PERSONAL_MATTERS.name, sections: [PERSONAL_MATTERS] },
  complications: { game: "winter-turn", title: PERSONAL_COMPLICATIONS.name, sections: [PERSONAL_COMPLICATIONS] },
  "build-assets": { game: "winter-turn", title: BUILD_ASSETS.name, sections: [BUILD_ASSETS] },
  "while-away": { game: "winter-turn", title: WHILE_AWAY.name, sections: [WHILE_AWAY] },
  "turn-rulings": { game: "winter-turn", title: "Winter Turn rulings", sections: rulings(TURN_RULINGS) },
  travel: { game: "winter-turn", title: "Travel rulings", sections: rulings(TRAVEL_RULINGS) },
  seasons: {
    game: "steading",
    title: "Season rolls",
    sections: [...SEASONS.map((season) => SEASON_RESULTS[season]), PULL_TOGETHER],
  },
  gains: {
    game: "steading",
    title: "Gains and losses",
    sections: [
      { name: "Seasonal gains", rows: Object.values(GAINS) },
      { name: "Winter losses", rows: Object.values(LOSSES) },
    ],
  },
  improvements: {
    game: "steading",
    title: "Improvements and debilities",
    sections: [
      { name: "Improvements", rows: Object.values(IMPROVEMENTS) },
      { name: "Debilities", rows: DEBILITIES },
    ],
  },
  "season-rulings": { game: "steading", title: "Seasons Change rulings", sections: rulings(STEADING_RULINGS) },
  village: {
    game: "village",
    title: "Village metrics and events",
    sections: [{ name: "Metrics", rows: METRIC_GISTS }, EVENT_TABLE],
  },
  "village-rulings": { game: "village", title: "Winter Village rulings", sections: rulings(VILLAGE_RULINGS) },
} satisfies Record<string, Chapter>;
