import { getTableColumns } from "drizzle-orm";
import { type Database, placeholders } from "./connection.ts";
import { journal } from "./schema/journal.ts";

export type Entry = typeof journal.$inferSelect;
export type NewEntry = Omit<Entry, "number">;

export function journalIn(db: Database) {
  const { number: _, ...written } = getTableColumns(journal);
  const insert = db
    .insert(journal)
    .values(placeholders(Object.keys(written) as (keyof NewEntry)[]))
    .prepare();

  return {
    append: (entry: NewEntry): void => void insert.run(entry),
  };
}
