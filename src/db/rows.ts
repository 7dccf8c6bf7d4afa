import { and, desc, getTableColumns, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Source } from "../domain/engine/draft.ts";
import { type Change, type Columns, KINDS, type Kind } from "../domain/rows/index.ts";
import { type Database, placeholders } from "./connection.ts";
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
    const select = (kind: Kind, names: string[]) =>
      this.#db.select(rowColumns(kind)).from(TABLES[kind]).where(matching(kind, names));
    return {
      all: (kind, match = {}) => {
        const names = Object.keys(match);
        return this.#prepared(`all ${kind} ${names}`, () => select(kind, names)).all({ ...match, campaignId }) as never;
      },
      highest: (kind, name) =>
        this.#prepared(`highest ${kind} ${name}`, () =>
          select(kind, [])
            .orderBy(desc(column(kind, name)))
            .limit(1),
        ).all({ campaignId })[0] as never,
    };
  }

  save(campaignId: string, changes: readonly Change[]): void {
    for (const change of changes.toSorted((a, b) => writeOrder(a) - writeOrder(b))) {
      this.#statementFor(change).run({ ...change.after, id: change.id, campaignId });
    }
  }

  #statementFor({ kind, before, after }: Change): { run(values: Columns): unknown } {
    const table = TABLES[kind];
    if (!after) return this.#prepared(`delete ${kind}`, () => this.#db.delete(table).where(matching(kind, ["id"])));
    if (!before) {
      return this.#prepared(`insert ${kind}`, () =>
        this.#db.insert(table).values(placeholders(Object.keys(getTableColumns(table))) as never),
      );
    }
    const names = Object.keys(after);
    return this.#prepared(`update ${kind} ${names}`, () =>
      this.#db
        .update(table)
        .set(placeholders(names) as never)
        .where(matching(kind, ["id"])),
    );
  }

  #prepared<Statement>(key: string, build: () => { prepare(): Statement }): Statement {
    if (!this.#statements.has(key)) this.#statements.set(key, build().prepare());
    return this.#statements.get(key) as Statement;
  }
}
