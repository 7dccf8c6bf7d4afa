import { writeFileSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { onTestFinished } from "vitest";
import { connect, openDatabase } from "../../src/db/connection.ts";
import { type Store, storeOn } from "../../src/db/store.ts";

// Migrating takes longer than most tests do, so it is done once and copied.
const { $client: migrated } = openDatabase(":memory:");
const EMPTY = migrated.serialize();
const TABLES = migrated
  .prepare("select name from sqlite_schema where type = 'table' and name != '__drizzle_migrations'")
  .pluck()
  .all();
const CLEAR = `BEGIN; PRAGMA defer_foreign_keys = ON; ${TABLES.map((name) => `DELETE FROM "${name}";`).join("")} COMMIT`;

/** Writes a database that is up to date and holds nothing, and gives its path. */
export function emptyDatabaseAt(path: string) {
  writeFileSync(path, EMPTY, { mode: 0o600 });
  return path;
}

const spare: Store[] = [];

/** A store in memory, until the test ends. It is then emptied for another test, which saves preparing its statements. */
export function emptyStore() {
  const store = spare.pop() ?? storeOn(connect(new Sqlite(EMPTY)));
  onTestFinished(() => {
    store.db.$client.exec(CLEAR);
    spare.push(store);
  });
  return store;
}
