import { holdChores } from "../support/polls.ts";
import { openTable } from "../support/table.ts";
import { refereeAt } from "./referee.ts";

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
