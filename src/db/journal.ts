import { getTableColumns } from "drizzle-orm";
import { type Database, placeholders } from "./connection.ts";
import { journal } from "./schema/journal.ts";

export type JournalEntry = typeof journal.$inferSelect;
type NewEntry = Omit<JournalEntry, "number">;

export function journalIn(db: Database) {
  const { number: _, ...written } = getTableColumns(journal);
  const values = placeholders(Object.keys(written) as (keyof NewEntry)[]);
  const insert = db.insert(journal).values(values).prepare();
  return {
    append: (entry: NewEntry): JournalEntry => ({ ...entry, number: Number(insert.run(entry).lastInsertRowid) }),
  };
}
