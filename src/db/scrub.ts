import type { Database } from "./connection.ts";
import { withoutWaiting } from "./without-waiting.ts";

/** Fails while an export or a backup is still reading the log. */
const emptyLog = (db: Database): boolean =>
  withoutWaiting(db, () => db.$client.pragma("wal_checkpoint(TRUNCATE)", { simple: true }) === 0);

/** `secure_delete` zeroes what has been erased, but the log keeps the pages as they were until it is emptied. */
export function scrubberOf(db: Database) {
  // The last run may have been killed between an erasure and its scrub.
  let owed = true;
  return {
    owe(): void {
      owed = true;
    },

    /** Call it outside any transaction. What it cannot do yet stays owed. */
    settle(): void {
      if (owed) owed = !emptyLog(db);
    },
  };
}
