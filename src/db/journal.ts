import { getTableColumns } from "drizzle-orm";
import { type Database, placeholders } from "./connection.ts";
import { journal } from "./schema/journal.ts";
import { writer } from "./statement.ts";

export type JournalEntry = typeof journal.$inferSelect;
type NewEntry = Omit<JournalEntry, "number">;

export function journalIn(db: Database) {
  const { number: _, ...written } = getTableColumns(journal);
  const values = placeholders(Object.keys(written) as (keyof NewEntry)[]);
  const append: (entry: NewEntry) => void = writer(db, db.insert(journal).values(values));
  return { append };
}
