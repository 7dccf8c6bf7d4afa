import { and, asc, desc, eq, gte, lte, ne, sql } from "drizzle-orm";
import type { Passage, Scope } from "../domain/campaign/chronicle.ts";
import type { Database } from "./connection.ts";
import { IS_TOLD, journal } from "./schema/journal.ts";

/** Few, since one entry can be very long and a page may need no more. */
const AT_A_TIME = 2;

export interface Reading extends Scope {
  readonly campaignId: string;
  readonly secrets: boolean;
  readonly direction: "forwards" | "backwards";
  /** The first entry's number, or a number just short of it. */
  readonly from: number;
}

/** Reads what was told from any point in either direction, so a page costs the same however long the story is. */
export function chronicleIn(db: Database) {
  const { number, at, memberId, year, game, characterId, secret, story } = journal;

  function prepare(reading: Reading) {
    const forwards = reading.direction === "forwards";
    const scoped = (["year", "game", "characterId"] as const).filter((column) => reading[column] !== undefined);
    const query = db
      .select({ number, at, memberId, year, game, characterId, secret, story })
      .from(journal)
      .where(
        and(
          eq(journal.campaignId, sql.placeholder("campaignId")),
          IS_TOLD,
          ne(journal.state, "undone"),
          reading.secrets ? undefined : eq(secret, false),
          (forwards ? gte : lte)(number, sql.placeholder("from")),
          ...scoped.map((column) => eq(journal[column], sql.placeholder(column))),
        ),
      )
      .orderBy((forwards ? asc : desc)(number))
      .limit(AT_A_TIME);
    return query.prepare();
  }

  const statements = new Map<string, ReturnType<typeof prepare>>();

  return function* passages(reading: Reading): Generator<Passage> {
    const shape = `${[reading.direction, reading.secrets, !reading.year, !reading.game, !reading.characterId]}`;
    const statement = statements.getOrInsertComputed(shape, () => prepare(reading));
    for (let from = reading.from; ;) {
      const read = statement.all({ ...reading, from });
      yield* read;
      const last = read[AT_A_TIME - 1];
      if (!last) return;
      from = last.number + (reading.direction === "forwards" ? 1 : -1);
    }
  };
}
