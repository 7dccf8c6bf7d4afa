import type { Database } from "./connection.ts";
import { withoutWaiting } from "./without-waiting.ts";

/**
 * `secure_delete` zeroes a deleted row, but not the stray copies left where SQLite once moved it between pages. Only
 * emptying a table zeroes those, and the tables that name users are small enough to write afresh.
 */
function rewriteMembers({ $client: client }: Database): void {
  const rewrite = (table: string) =>
    client.exec(`
      CREATE TEMP TABLE kept AS SELECT * FROM ${table};
      DELETE FROM ${table};
      INSERT INTO ${table} SELECT * FROM kept;
      DROP TABLE kept`);
  client.exec("PRAGMA foreign_keys = OFF");
  try {
    client.transaction(() => ["members", "veils", "outbox"].forEach(rewrite))();
  } finally {
    client.exec("PRAGMA foreign_keys = ON");
  }
}

/** Fails while an export or a backup is still reading the log. */
const emptyLog = (db: Database): boolean =>
  withoutWaiting(db, () => db.$client.pragma("wal_checkpoint(TRUNCATE)", { simple: true }) === 0);

/** Takes what has been erased out of the database's files, and not only out of its tables. */
export function scrubberOf(db: Database) {
  // The last run may have been killed between an erasure and its scrub.
  let owed: "members" | "log" | undefined = "members";
  return {
    owe(): void {
      owed = "members";
    },

    /** Call it outside any transaction. What it cannot do yet stays owed. */
    settle(): void {
      if (owed === "members") {
        rewriteMembers(db);
        owed = "log";
      }
      if (owed === "log" && emptyLog(db)) owed = undefined;
    },
  };
}
