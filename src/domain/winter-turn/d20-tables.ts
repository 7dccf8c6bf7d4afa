import type { Draft } from "../engine/draft.ts";
import type { D20Table, HouseRow } from "../rows/winter-turn.ts";
import { BUILD_ASSETS } from "./build-assets.ts";
import { asHouseRows } from "./house-rows.ts";
import type { BookTable } from "./outcomes.ts";
import { PERSONAL_COMPLICATIONS } from "./personal-complications.ts";
import { PERSONAL_MATTERS } from "./personal-matters.ts";
import { houseTableFor } from "./terms.ts";
import { WHILE_AWAY } from "./while-away.ts";

export const BOOK_TABLES: Record<D20Table, BookTable> = {
  "while-away": WHILE_AWAY,
  "personal-matters": PERSONAL_MATTERS,
  complications: PERSONAL_COMPLICATIONS,
  "build-assets": BUILD_ASSETS,
};

/** Whether its roll can pass 20, so that its last row has no end. */
export const takesABonus = ({ rows }: BookTable): boolean => rows.at(-1)?.range[1] === Number.POSITIVE_INFINITY;

/** The rows that a turn begun now would roll on. */
export const rowsInUse = (draft: Draft, table: D20Table): readonly HouseRow[] =>
  houseTableFor(draft, table)?.rows ?? asHouseRows(BOOK_TABLES[table]);
