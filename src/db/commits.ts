import type { Store } from "./store.ts";

/** Each action waits for the last of its group, so a larger one would save few syncs and hold up many answers. */
const MOST_IN_A_GROUP = 12;

/** Does one action, and gives the function that reports how it went. */
type Job = () => () => void;

/**
 * Gives a function that runs an action and settles once it is on disk. Actions that arrive together share one sync,
 * each under a savepoint of its own, so one that fails takes back only itself.
 */
export function groupCommit({ db, transaction }: Store): <T>(action: () => T) => Promise<T> {
  const waiting: Job[] = [];

  function together(group: readonly Job[]) {
    try {
      return transaction(() =>
        group.map((job) => {
          const report = job();
          if (!db.$client.inTransaction) throw new Error("A failing disk made SQLite roll back the whole group");
          return report;
        }),
      );
    } catch {
      // Nothing was kept and nobody has been answered, so each can meet its own fate alone.
      return undefined;
    }
  }

  function runGroup(): void {
    const group = waiting.splice(0, MOST_IN_A_GROUP);
    // Skipping a turn lets this group's answers go out before the next one holds the thread.
    if (waiting.length > 0) setImmediate(setImmediate, runGroup);
    const reports = (group.length > 1 && together(group)) || group.map((job) => job());
    for (const report of reports) report();
  }

  return (action) =>
    new Promise((resolve, reject) => {
      if (waiting.length === 0) setImmediate(runGroup);
      waiting.push(() => {
        try {
          const result = action();
          return () => resolve(result);
        } catch (error) {
          return () => reject(error);
        }
      });
    });
}
