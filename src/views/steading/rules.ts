import { SEASONS } from "../../domain/rows/steading.ts";
import { GAINS } from "../../domain/steading/gains.ts";
import { IMPROVEMENTS } from "../../domain/steading/improvements.ts";
import { PULL_TOGETHER } from "../../domain/steading/moves.ts";
import { SEASON_RESULTS } from "../../domain/steading/results.ts";
import { RULINGS } from "../../domain/steading/rulings.ts";
import { LOSSES } from "../../domain/steading/shortage.ts";
import { DEBILITY_EFFECTS } from "../../domain/steading/steading.ts";
import { capitalised } from "../../domain/words.ts";
import { type Rulebook, rulings } from "../rules.ts";

const DEBILITIES = Object.entries(DEBILITY_EFFECTS).map(([name, effect]) => ({
  title: capitalised(name),
  gist: `${effect}.`,
}));

export const RULES: Rulebook = {
  seasons: { title: "Season rolls", sections: [...SEASONS.map((season) => SEASON_RESULTS[season]), PULL_TOGETHER] },
  gains: {
    title: "Gains and losses",
    sections: [
      { name: "Seasonal gains", rows: Object.values(GAINS) },
      { name: "Winter losses", rows: Object.values(LOSSES) },
    ],
  },
  improvements: {
    title: "Improvements and debilities",
    sections: [
      { name: "Improvements", rows: Object.values(IMPROVEMENTS) },
      { name: "Debilities", rows: DEBILITIES },
    ],
  },
  "season-rulings": rulings("Seasons Change rulings", RULINGS),
};
