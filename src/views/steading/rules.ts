import { BOOK_IMPROVEMENTS, type BookImprovement, SEASONS } from "../../domain/rows/steading.ts";
import { BLUEPRINTS } from "../../domain/steading/blueprints.ts";
import { GAINS } from "../../domain/steading/gains.ts";
import { IMPROVEMENTS } from "../../domain/steading/improvements.ts";
import { MOVES } from "../../domain/steading/moves/index.ts";
import type { Move } from "../../domain/steading/moves/move.ts";
import { described } from "../../domain/steading/needs.ts";
import { SEASON_RESULTS } from "../../domain/steading/results.ts";
import { rewardWords } from "../../domain/steading/rewards.ts";
import { RULINGS } from "../../domain/steading/rulings.ts";
import { LOSSES } from "../../domain/steading/shortage.ts";
import { DEBILITY_EFFECTS } from "../../domain/steading/steading.ts";
import { capitalised, listed } from "../../domain/words.ts";
import { type Chapter, type Rule, type Rulebook, rulings } from "../rules.ts";
import { moveName } from "./moves.ts";

const DEBILITIES = Object.entries(DEBILITY_EFFECTS).map(([name, effect]) => ({
  title: capitalised(name),
  gist: `${effect}.`,
}));

function moveSections(move: Move): Chapter["sections"] {
  const { gist, needs, dice, picks = {} } = move;
  const terms = [
    `${gist}.`,
    needs && `It comes with ${IMPROVEMENTS[needs].title}.`,
    dice && `Roll +${capitalised(dice.stat)}.`,
  ];
  return [
    {
      name: moveName(move),
      rows: [{ title: "The move", gist: terms.filter(Boolean).join(" ") }, ...(dice?.results.rows ?? [])],
    },
    ...Object.entries(picks).map(([name, from]) => ({ name, rows: Object.values(from) })),
  ];
}

function improvementRule(book: BookImprovement): Rule {
  const { title, gist } = IMPROVEMENTS[book];
  const { needs, inOrder } = BLUEPRINTS[book];
  const reward = rewardWords(book);
  const finished = reward.length > 0 ? ` When finished: ${listed(reward)}.` : "";
  return {
    title,
    gist: `${gist} It needs${inOrder ? ", in order" : ""}: ${needs.map(described).join("; ")}.${finished}`,
  };
}

export const RULES: Rulebook = {
  seasons: { title: "Season rolls", sections: SEASONS.map((season) => SEASON_RESULTS[season]) },
  moves: { title: "Steading moves", sections: MOVES.flatMap(moveSections) },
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
      {
        name: "Improvements",
        rows: BOOK_IMPROVEMENTS.map(improvementRule).sort((a, b) => a.title.localeCompare(b.title, "en")),
      },
      { name: "Debilities", rows: DEBILITIES },
    ],
  },
  "season-rulings": rulings("Seasons Change rulings", RULINGS),
};
