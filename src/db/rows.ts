import { and, count, desc, getTableColumns, sql } from "drizzle-orm";
import type { SelectedFields, SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Source } from "../domain/engine/working-copy.ts";
import { type Change, type Columns, KINDS, type Kind } from "../domain/rows/index.ts";
import { requireValid } from "../domain/rows/validity.ts";
import { type Database, placeholders } from "./connection.ts";
import { insertInto } from "./statement.ts";
import { TABLES } from "./tables.ts";

function column(kind: Kind, name: string): SQLiteColumn {
  const found = getTableColumns(TABLES[kind])[name];
  if (!found) throw new Error(`${kind} has no column ${name}`);
  return found;
}

function rowColumns(kind: Kind): Record<string, SQLiteColumn> {
  const { campaignId: _, ...columns } = getTableColumns(TABLES[kind]);
  return columns;
}

const matching = (kind: Kind, names: readonly string[]) =>
  and(
    ...["campaignId", ...names].map(
      (name) => sql`${column(kind, name)} is ${sql.param(sql.placeholder(name), column(kind, name))}`,
    ),
  );

/** Parents are written before their children, and deleted after them. */
const writeOrder = ({ kind, after }: Change): number =>
  after ? KINDS.indexOf(kind) : 2 * KINDS.length - KINDS.indexOf(kind);

/** Loads and saves every kind of row in the same way, preparing each statement the first time that it is needed. */
export class Rows {
  readonly #db: Database;
  readonly #statements = new Map<string, unknown>();

  constructor(db: Database) {
    this.#db = db;
  }

  of(campaignId: string): Source {
    const db = this.#db;
    /** Each `shape` of query selects the same `fields`. */
    const read = <T>(shape: string, kind: Kind, match: Columns, fields: () => SelectedFields) => {
      const names = Object.keys(match);
      const query = () => db.select(fields()).from(TABLES[kind]).where(matching(kind, names));
      return this.#prepared(`${shape} of ${kind} by ${names}`, query).all({ campaignId, ...match }) as T[];
    };
    const all = (kind: Kind, match: Columns = {}) => read<never>("all", kind, match, () => rowColumns(kind));
    return {
      all,
      count: (kind, match) => read<{ rows: number }>("count", kind, match, () => ({ rows: count() }))[0]?.rows ?? 0,
      outline(kind, match, columns) {
        const fields = () => Object.fromEntries(["id", ...columns].map((name) => [name, column(kind, name)]));
        return read<never>(`outline ${columns}`, kind, match, fields);
      },
      get: (kind, id) => all(kind, { id })[0],
      highest: (kind, name) => {
        const top = () =>
          db
            .select(rowColumns(kind))
            .from(TABLES[kind])
            .where(matching(kind, []))
            .orderBy(desc(column(kind, name)))
            .limit(1);
        return this.#prepared(`highest ${kind} ${name}`, top).get({ campaignId }) as never;
      },
    };
  }

  save(campaignId: string, changes: readonly Change[]): void {
    changes.forEach(requireValid);
    for (const change of changes.toSorted((a, b) => writeOrder(a) - writeOrder(b))) {
      this.#writerFor(change).run({ ...change.after, id: change.id, campaignId });
    }
  }

  #writerFor({ kind, before, after }: Change): { run(values: Columns): unknown } {
    const [db, table] = [this.#db, TABLES[kind]];
    const itsRow = () => matching(kind, ["id"]);
    if (!after) return this.#prepared(`delete ${kind}`, () => db.delete(table).where(itsRow()));
    if (!before) return this.#prepared(`insert ${kind}`, () => insertInto(db, table));
    const names = Object.keys(after);
    const update = () => db.update(table).set(placeholders(names) as never);
    return this.#prepared(`update ${kind} ${names}`, () => update().where(itsRow()));
  }

  #prepared<Statement>(key: string, query: () => { prepare(): Statement }): Statement {
    return this.#statements.getOrInsertComputed(key, () => query().prepare()) as Statement;
  }
}
