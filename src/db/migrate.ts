import { rmSync } from "node:fs";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { SetupError } from "../setup-error.ts";
import { backUp } from "./backup.ts";
import type { Database } from "./connection.ts";
import { upgradeCopyOf } from "./upgrade-copies.ts";

const LEDGER = "__drizzle_migrations";

/** How many migrations the database has had, and still lacks. It only reads, so a refused file stays as it was. */
export function versionOf({ $client: client }: Database, migrationsFolder: string) {
  const known = readMigrationFiles({ migrationsFolder }).map(({ folderMillis }) => folderMillis);
  const column = (query: string) => client.prepare(query).pluck().all();
  const tables = column("SELECT name FROM sqlite_schema WHERE type = 'table'");
  const applied = tables.includes(LEDGER) ? column(`SELECT created_at FROM ${LEDGER} ORDER BY created_at`) : [];
  if (tables.some((name) => name !== LEDGER) && applied[0] !== known[0]) {
    throw new SetupError(`${client.name} is not an Overwinter database. Set DATABASE_PATH to another file.`);
  }
  if (applied.some((stamp, index) => stamp !== known[index])) {
    throw new SetupError(`${client.name} is from a newer release of Overwinter. Upgrade, or restore an older backup.`);
  }
  return { applied: applied.length, pending: known.length - applied.length };
}

/** Applies all the missing migrations or none, having first copied any database that holds something. */
export function upgrade(db: Database, migrationsFolder: string, { applied }: ReturnType<typeof versionOf>): void {
  const client = db.$client;
  const copy = upgradeCopyOf(client.name);
  if (applied > 0) backUp(client.name, copy);
  // A migration rebuilds a table by dropping it, which would cascade. Its own pragma does nothing in a transaction.
  client.pragma("foreign_keys = OFF");
  try {
    // An older SQLite left copies of the rows that it moved between pages, which no erasure would reach.
    if (applied > 0) client.exec("VACUUM");
    migrate(db, { migrationsFolder });
  } catch (error) {
    // Nothing changed, and a bot that is restarted again and again must not fill the disk with copies.
    rmSync(copy, { force: true });
    throw error;
  }
}
