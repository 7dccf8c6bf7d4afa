import { gapsIn, rangeLabel } from "../../domain/engine/table.ts";
import type { D20Table, HouseRow } from "../../domain/rows/winter-turn.ts";
import { BOOK_TABLES } from "../../domain/winter-turn/d20-tables.ts";
import { asHouseRuled, rangeOf } from "../../domain/winter-turn/house-rows.ts";
import { listed } from "../../domain/words.ts";
import { small, type Text } from "../markup.ts";
import { sectionLines } from "../rules.ts";

function gapLines(rows: readonly HouseRow[]): Text[] {
  const gaps = gapsIn(rows.map(rangeOf), [1, 20]).map(rangeLabel);
  return gaps.length > 0 ? [small(`Rolled again, since they have no row: ${listed(gaps)}.`)] : [];
}

/** A GM's table as `/rules` shows it. */
export const houseTableLines = (table: D20Table, rows: readonly HouseRow[]): Text[] => [
  ...gapLines(rows),
  ...sectionLines([asHouseRuled(BOOK_TABLES[table], rows)]),
];
