import { holdChores } from "../support/polls.ts";
import { openTable } from "../support/table.ts";
import { refereeAt } from "./referee.ts";

/** `npm run test:random` plays for far longer than `npm test`. */
export const isLong = process.env.LONG_RUN === "1";

/** The seeds to play, counting up from `SEED`. */
export const runs = ({ short, long }): number[] =>
  Array.from({ length: isLong ? long : short }, (_, run) => Number(process.env.SEED ?? 1) + run);

export async function openWatchedTable(seed: number, addGroups) {
  // The checks share the bot's thread, so its answers are not held to Discord's three seconds.
  const standIn = { remember: 300, answerWithin: 30_000 };
  // The referee says when the bot polls.
  holdChores();
  const table = await openTable({ seed, env: { LOG_LEVEL: "warn" }, standIn });
  const groups = addGroups(table.discord);
  return { table, groups, referee: refereeAt(table, groups) };
}

export const faultsOf = ({ faults }): string => [...faults].map((fault) => fault.join("\n")).join("\n\n");
