import type { Upgrade } from "../upgrade.ts";

/** The Winter Turn and the steading each filed their actions under a year of their own. */
export const keepOneCalendar: Upgrade = ({ journal }) => {
  const years = new Map<unknown, number>();
  for (const entry of journal) {
    if (entry.game !== "winter-turn" && entry.game !== "steading") continue;
    years.set(entry.game, Number(entry.year));
    entry.year = Math.max(...years.values());
  }
};
