import type { Store } from "./store.ts";

/** Each action waits for the last of its group, so a larger one would save few syncs and hold up many answers. */
const MOST_IN_A_GROUP = 12;

/** Tells an action's caller how it went. */
type Report = () => void;
type Attempt = () => Report;

/**
 * Gives a function that runs an action and settles once it is on disk. Actions that arrive together share one sync,
 * each under a savepoint of its own, so one that fails takes back only itself.
 */
export function groupCommit({ db, transaction }: Store): <T>(action: () => T) => Promise<T> {
  const waiting: Attempt[] = [];

  const apart = (group: readonly Attempt[]): Report[] => group.map((attempt) => attempt());

  function together(group: readonly Attempt[]): Report[] {
    try {
      return transaction(() =>
        group.map((attempt) => {
          const report = attempt();
          if (!db.$client.inTransaction) throw new Error("A failing disk made SQLite roll back the whole group");
          return report;
        }),
      );
    } catch {
      // Nothing was kept and nobody has been answered. Alone, the action at fault meets the error again and reports it.
      return apart(group);
    }
  }

  function runGroup(): void {
    const group = waiting.splice(0, MOST_IN_A_GROUP);
    // Skipping a turn lets this group's answers go out before the next one holds the thread.
    if (waiting.length > 0) setImmediate(() => setImmediate(runGroup));
    for (const report of group.length > 1 ? together(group) : apart(group)) report();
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
