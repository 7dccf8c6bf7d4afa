import { getTableColumns, is, Param, Placeholder, type Query } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import { type Database, placeholders } from "./connection.ts";

type Values = Readonly<Record<string, unknown>>;

interface Built {
  toSQL(): Query;
}

function binder(param: unknown): (values: Values) => unknown {
  if (is(param, Placeholder)) return (values) => values[param.name];
  if (!is(param, Param) || !is(param.value, Placeholder)) return () => param;
  const { encoder, value } = param;
  return (values) => encoder.mapToDriverValue(values[value.name]);
}

/**
 * Drizzle's own prepared statements work out afresh, at every call, what each parameter and each column is, which
 * takes longer than the query. Those that every action runs come through here, where that is worked out once.
 */
function prepare(db: Database, query: Built) {
  const { sql, params } = query.toSQL();
  const binders = params.map(binder);
  return {
    // SQLite plans a query again whenever a bare parameter gives its limit.
    statement: db.$client.prepare(sql.replaceAll("limit ?", "limit ? + 0")),
    bound: (values: Values) => binders.map((bind) => bind(values)),
  };
}

/** A prepared insert, update or delete, which takes a value for each placeholder. */
export function writer(db: Database, query: Built): (values: Values) => void {
  const { statement, bound } = prepare(db, query);
  return (values) => void statement.run(...bound(values));
}

const insertInto = (db: Database, table: SQLiteTable) =>
  db.insert(table).values(placeholders(Object.keys(getTableColumns(table))));

/** A prepared insert of whole rows. */
export const inserter = (db: Database, table: SQLiteTable): ((row: Values) => void) =>
  writer(db, insertInto(db, table));

/**
 * The same, but a row whose key is taken is overwritten. The key itself is not set, or SQLite would check every row
 * that refers to it.
 */
export function upserter(db: Database, table: SQLiteTable, ...key: SQLiteColumn[]): (row: Values) => void {
  const columns = Object.entries(getTableColumns(table));
  const set = placeholders(columns.filter(([, column]) => !key.includes(column)).map(([name]) => name));
  return writer(db, insertInto(db, table).onConflictDoUpdate({ target: key, set: set as never }));
}

/** A prepared select of plain columns. */
export function reader<Row>(
  db: Database,
  query: Built & { _: { selectedFields: object; result: Row[] } },
): (values: Values) => Row[] {
  const { statement, bound } = prepare(db, query);
  const columns: [string, SQLiteColumn][] = Object.entries(query._.selectedFields);
  const blank = Object.fromEntries<unknown>(columns.map(([name]) => [name, null]));
  statement.raw();

  function decode(cells: unknown): Row {
    const row = { ...blank };
    let place = 0;
    for (const [name, column] of columns) {
      const cell = (cells as unknown[])[place++];
      if (cell !== null) row[name] = column.mapFromDriverValue(cell);
    }
    return row as Row;
  }

  return (values) => statement.all(...bound(values)).map(decode);
}
