import { getTableColumns } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import { type Database, placeholders } from "./connection.ts";

type Values = Readonly<Record<string, unknown>>;

function writerOf(query: { prepare(): { run(values: Values): unknown } }): (row: Values) => void {
  const statement = query.prepare();
  return (row) => void statement.run(row);
}

export const insertInto = (db: Database, table: SQLiteTable) =>
  db.insert(table).values(placeholders(Object.keys(getTableColumns(table))));

/** A prepared insert of whole rows. */
export const inserter = (db: Database, table: SQLiteTable): ((row: Values) => void) => writerOf(insertInto(db, table));

/**
 * The same, but a row whose key is taken is overwritten. The key itself is not set, or SQLite would check every row
 * that refers to it.
 */
export function upserter(db: Database, table: SQLiteTable, ...key: SQLiteColumn[]): (row: Values) => void {
  const columns = Object.entries(getTableColumns(table));
  const set = placeholders(columns.filter(([, column]) => !key.includes(column)).map(([name]) => name));
  return writerOf(insertInto(db, table).onConflictDoUpdate({ target: key, set: set as never }));
}
