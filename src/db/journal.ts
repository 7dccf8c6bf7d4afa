import { getTableColumns } from "drizzle-orm";
import { type Database, placeholders } from "./connection.ts";
import { journal } from "./schema/journal.ts";
import type { sizesIn } from "./sizes.ts";

export type JournalEntry = typeof journal.$inferSelect;
type NewEntry = Omit<JournalEntry, "number">;

export function journalIn(db: Database, sizes: ReturnType<typeof sizesIn>) {
  const { number: _, ...written } = getTableColumns(journal);
  const values = placeholders(Object.keys(written) as (keyof NewEntry)[]);
  const insert = db.insert(journal).values(values).prepare();
  return {
    append(entry: NewEntry): JournalEntry {
      const number = Number(insert.run(entry).lastInsertRowid);
      sizes.addEntry(entry.campaignId, number);
      return { ...entry, number };
    },
  };
}
