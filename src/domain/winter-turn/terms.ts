import type { Draft } from "../engine/draft.ts";
import type { Prices } from "../rows/campaign.ts";
import type { D20Table, HouseRow, HouseTable, Turn } from "../rows/winter-turn.ts";
import { hasBegun, isFinished, latestWinter } from "./winters.ts";

/** A turn keeps to the prices that it began with. */
export const pricesFor = (draft: Draft, turn: Turn | undefined): Prices =>
  turn && hasBegun(turn) ? turn.prices : draft.settings.prices;

/** The GM's version of a table, for a turn or for whoever begins one now. Undefined for the book's. */
export function houseTableFor(draft: Draft, table: D20Table, turn?: Turn): HouseTable | undefined {
  if (!turn || !hasBegun(turn)) return draft.all("houseTables", { table, inUse: true })[0];
  return turn.tableIds.map((id) => draft.get("houseTables", id)).find((each) => each?.table === table);
}

/** Holds a turn to the house rules as they stand. */
export function fixTerms(draft: Draft, turn: Turn): void {
  turn.prices = draft.settings.prices;
  turn.tableIds = draft.all("houseTables", { inUse: true }).map(({ id }) => id);
}

export function turnsUnderWay(draft: Draft): Turn[] {
  const winter = latestWinter(draft);
  return winter?.open
    ? draft.all("turns", { winterId: winter.id }).filter((turn) => hasBegun(turn) && !isFinished(turn))
    : [];
}

/** Puts the GM's rows in a table's place or, given none, goes back to the book. */
export function setHouseTable(draft: Draft, table: D20Table, rows?: readonly HouseRow[]): void {
  for (const old of draft.all("houseTables", { table })) {
    if (turnsUnderWay(draft).some(({ tableIds }) => tableIds.includes(old.id))) old.inUse = false;
    else draft.remove("houseTables", old);
  }
  if (rows) draft.add("houseTables", { table, rows, inUse: true });
}
