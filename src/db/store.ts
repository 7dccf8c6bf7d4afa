import { callsIn } from "./calls.ts";
import { campaignsIn } from "./campaigns.ts";
import { chronicleIn } from "./chronicle.ts";
import { clocksIn } from "./clocks.ts";
import type { Database } from "./connection.ts";
import { journalIn } from "./journal.ts";
import { liveMessagesIn, reviewsIn } from "./live-messages.ts";
import { membersIn } from "./members.ts";
import { outboxIn } from "./outbox.ts";
import { previewsIn } from "./previews.ts";
import { reportsIn } from "./reports.ts";
import { restoresIn } from "./restores.ts";
import { Rows } from "./rows.ts";
import { scrubberOf } from "./scrub.ts";
import { serversIn } from "./servers.ts";
import { sizesIn } from "./sizes.ts";
import { undoIn } from "./undo.ts";
import { usersIn } from "./users.ts";

export type Store = ReturnType<typeof storeOn>;

/** Everything that is stored, with its statements prepared. */
export function storeOn(db: Database) {
  // Savepoints copy rows aside, and a temporary file would outlive their erasure.
  db.$client.pragma("temp_store = MEMORY");
  const transaction = db.$client.transaction((work: () => unknown) => work());
  const writes = db.$client.prepare("SELECT total_changes()").pluck();
  const sizes = sizesIn(db);
  return {
    db,
    campaigns: campaignsIn(db),
    members: membersIn(db),
    users: usersIn(db),
    rows: new Rows(db),
    journal: journalIn(db, sizes),
    sizes,
    outbox: outboxIn(db),
    live: liveMessagesIn(db),
    reviews: reviewsIn(db),
    reports: reportsIn(db),
    calls: callsIn(db),
    clocks: clocksIn(db),
    undo: undoIn(db),
    chronicle: chronicleIn(db),
    servers: serversIn(db),
    scrub: scrubberOf(db),
    previews: previewsIn(db),
    restores: restoresIn(db),
    /** All of `work` or none of it. It cannot await, so two actions never interleave. */
    transaction: <T>(work: () => T): T => transaction(work) as T,
    /** A transaction that does not wait for the disk. A power cut may take it back, at the cost of a message sent twice. */
    bookkeeping<T>(work: () => T): T {
      db.$client.exec("PRAGMA synchronous = NORMAL");
      try {
        return transaction(work) as T;
      } finally {
        db.$client.exec("PRAGMA synchronous = FULL");
      }
    },
    /** How many rows have been written since the database was opened. */
    writes: () => writes.get() as number,
  };
}
