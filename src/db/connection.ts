import { chmodSync, existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import Sqlite from "better-sqlite3";
import { type Placeholder, sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { SetupError } from "../setup-error.ts";
import { upgrade, versionOf } from "./migrate.ts";

const MIGRATIONS = fileURLToPath(new URL("../../migrations", import.meta.url));

export const connect = (client: Sqlite.Database) => drizzle({ client, casing: "snake_case" });
export type Database = ReturnType<typeof connect>;

function openFile(path: string, options?: Sqlite.Options): Sqlite.Database {
  if (path !== ":memory:" && !existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    // SQLite gives its log files the mode of this one.
    writeFileSync(path, "", { flag: "a", mode: 0o600 });
  }
  return new Sqlite(path, options);
}

/** A file copied back from a backup may have been left open to others. */
function keepPrivate(path: string): void {
  for (const file of [path, `${path}-wal`, `${path}-shm`]) {
    if (existsSync(file) && statSync(file).mode & 0o077) chmodSync(file, 0o600);
  }
}

function cannotOpen(path: string, error: unknown): SetupError {
  if (error instanceof SetupError) return error;
  const { message } = ((error as Error).cause ?? error) as Error;
  return new SetupError(`Cannot open ${path}: ${message}. Check DATABASE_PATH, its permissions and the disk.`);
}

/** Opens the database, creating it if need be, and brings it up to date. */
export function openDatabase(path: string, migrationsFolder = MIGRATIONS): Database {
  let client: Sqlite.Database | undefined;
  try {
    client = openFile(path);
    const db = connect(client);
    const version = versionOf(db, migrationsFolder);
    keepPrivate(path);
    client.pragma("journal_mode = WAL");
    client.pragma("synchronous = FULL");
    client.pragma("secure_delete = ON");
    if (version.pending > 0) upgrade(db, migrationsFolder, version);
    client.pragma("foreign_keys = ON");
    return db;
  } catch (error) {
    client?.close();
    throw cannotOpen(path, error);
  }
}

/**
 * Keeps a second bot off the database, since both would carry out every action. The lock is SQLite's own, on an
 * empty file, so the system releases it however the process ends.
 */
export function lockDatabase(path: string): { close(): void } {
  let lock: Sqlite.Database | undefined;
  try {
    lock = openFile(`${path}-lock`, { timeout: 0 });
    return lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
  } catch (error) {
    lock?.close();
    if (!(error instanceof Sqlite.SqliteError && error.code === "SQLITE_BUSY")) throw cannotOpen(path, error);
    throw new SetupError(`Another Overwinter is already running on ${path}. Stop it first.`);
  }
}

/** A second view of a live database. */
export const readDatabase = (path: string): Database => connect(new Sqlite(path, { readonly: true }));

/** Reads a live database as it stands at one moment, for work on another thread. */
export function readAtOnce<T>(path: string, read: (db: Database) => T): T {
  const db = readDatabase(path);
  try {
    return db.$client.transaction(read)(db);
  } finally {
    db.$client.close();
  }
}

/** A placeholder for each column, under the column's own name. */
export const placeholders = <C extends string>(columns: readonly C[]) =>
  Object.fromEntries(columns.map((column) => [column, sql.placeholder<string>(column)])) as Record<C, Placeholder>;
