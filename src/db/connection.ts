import { closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import Sqlite from "better-sqlite3";
import { type Placeholder, sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";

const migrationsFolder = fileURLToPath(new URL("../../migrations", import.meta.url));

const connect = (client: Sqlite.Database) => drizzle({ client, casing: "snake_case" });
export type Database = ReturnType<typeof connect>;

/** Opens the database, creating it if need be, and brings it up to date. */
export function openDatabase(path: string): Database {
  if (path !== ":memory:") {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    // SQLite gives its log files the mode of this one.
    closeSync(openSync(path, "a", 0o600));
  }
  const client = new Sqlite(path);
  client.pragma("journal_mode = WAL");
  client.pragma("synchronous = FULL");
  client.pragma("foreign_keys = ON");
  const db = connect(client);
  migrate(db, { migrationsFolder });
  return db;
}

/** A second view of a live database, for work on another thread. */
export const readDatabase = (path: string): Database => connect(new Sqlite(path, { readonly: true }));

/** A placeholder for each column, under the column's own name. */
export const placeholders = <C extends string>(columns: readonly C[]) =>
  Object.fromEntries(columns.map((column) => [column, sql.placeholder<string>(column)])) as Record<C, Placeholder>;
