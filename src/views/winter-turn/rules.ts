import { type D20Table, GM_TABLE_NAMES, GM_TABLES, type GmTable } from "../../domain/rows/winter-turn.ts";
import { ASSET_INCOME } from "../../domain/winter-turn/asset-income.ts";
import { BOOK_TABLES } from "../../domain/winter-turn/d20-tables.ts";
import { uploadedTable } from "../../domain/winter-turn/gm-tables.ts";
import { RULINGS } from "../../domain/winter-turn/rulings.ts";
import { houseTableFor } from "../../domain/winter-turn/terms.ts";
import { RULINGS as TRAVEL_RULINGS } from "../../domain/winter-turn/travel-rulings.ts";
import { type Chapter, headingOf, type Rulebook, rulings } from "../rules.ts";
import { houseTableLines } from "./house-table.ts";
import { diceLabel } from "./uploaded-table.ts";

const uploaded = (table: GmTable): Chapter => ({
  title: `${GM_TABLE_NAMES[table]} (the GM's table)`,
  sections: [],
  inCampaign(draft) {
    const { rows, dice } = uploadedTable(draft, table);
    if (rows.length > 0) return [`Roll ${diceLabel(table, dice)}.`, ...rows.map(headingOf)];
    return ["The book calls for this table and does not print it. The GM can upload their own with /campaign table."];
  },
});

const d20 = (table: D20Table): Chapter => ({
  title: BOOK_TABLES[table].name,
  sections: [BOOK_TABLES[table]],
  inCampaign(draft) {
    const rows = houseTableFor(draft, table)?.rows;
    return rows && houseTableLines(table, rows);
  },
});

export const RULES: Rulebook = {
  "asset-income": { title: "Asset income", sections: Object.values(ASSET_INCOME) },
  "personal-matters": d20("personal-matters"),
  complications: d20("complications"),
  "build-assets": d20("build-assets"),
  "while-away": d20("while-away"),
  "turn-rulings": rulings("Winter Turn rulings", RULINGS),
  travel: rulings("Travel rulings", TRAVEL_RULINGS),
  ...Object.fromEntries(GM_TABLES.map((table) => [table, uploaded(table)])),
};
