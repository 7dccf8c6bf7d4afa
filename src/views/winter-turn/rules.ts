import { GM_TABLE_NAMES, GM_TABLES, type GmTable } from "../../domain/rows/winter-turn.ts";
import { ASSET_INCOME } from "../../domain/winter-turn/asset-income.ts";
import { BUILD_ASSETS } from "../../domain/winter-turn/build-assets.ts";
import { uploadedTable } from "../../domain/winter-turn/gm-tables.ts";
import { PERSONAL_COMPLICATIONS } from "../../domain/winter-turn/personal-complications.ts";
import { PERSONAL_MATTERS } from "../../domain/winter-turn/personal-matters.ts";
import { RULINGS } from "../../domain/winter-turn/rulings.ts";
import { RULINGS as TRAVEL_RULINGS } from "../../domain/winter-turn/travel-rulings.ts";
import { WHILE_AWAY } from "../../domain/winter-turn/while-away.ts";
import { type Chapter, headingOf, type Rulebook, rulings } from "../rules.ts";

const uploaded = (table: GmTable): Chapter => ({
  title: `${GM_TABLE_NAMES[table]} (the GM's table)`,
  sections: [],
  inCampaign(draft) {
    const { rows } = uploadedTable(draft, table);
    if (rows.length > 0) return rows.map(headingOf);
    return ["The book calls for this table and does not print it. The GM can upload their own with /campaign table."];
  },
});

export const RULES: Rulebook = {
  "asset-income": { title: "Asset income", sections: Object.values(ASSET_INCOME) },
  "personal-matters": { title: PERSONAL_MATTERS.name, sections: [PERSONAL_MATTERS] },
  complications: { title: PERSONAL_COMPLICATIONS.name, sections: [PERSONAL_COMPLICATIONS] },
  "build-assets": { title: BUILD_ASSETS.name, sections: [BUILD_ASSETS] },
  "while-away": { title: WHILE_AWAY.name, sections: [WHILE_AWAY] },
  "turn-rulings": rulings("Winter Turn rulings", RULINGS),
  travel: rulings("Travel rulings", TRAVEL_RULINGS),
  ...Object.fromEntries(GM_TABLES.map((table) => [table, uploaded(table)])),
};
