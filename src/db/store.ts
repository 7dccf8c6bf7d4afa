import { campaignsIn } from "./campaigns.ts";
import { chronicleIn } from "./chronicle.ts";
import type { Database } from "./connection.ts";
import { deadlinesIn } from "./deadlines.ts";
import { journalIn } from "./journal.ts";
import { membersIn } from "./members.ts";
import { previewsIn } from "./previews.ts";
import { restoresIn } from "./restores.ts";
import { Rows } from "./rows.ts";
import { scrubberOf } from "./scrub.ts";
import { serversIn } from "./servers.ts";
import { undoIn } from "./undo.ts";
import { unpostedIn } from "./unposted.ts";

export type Store = ReturnType<typeof storeOn>;

/** Everything that is stored, with its statements prepared. */
export function storeOn(db: Database) {
  // Savepoints and the scrub copy rows aside, and a temporary file would outlive their erasure.
  db.$client.pragma("temp_store = MEMORY");
  const transaction = db.$client.transaction((work: () => unknown) => work());
  return {
    db,
    campaigns: campaignsIn(db),
    members: membersIn(db),
    rows: new Rows(db),
    journal: journalIn(db),
    deadlines: deadlinesIn(db),
    unposted: unpostedIn(db),
    undo: undoIn(db),
    chronicle: chronicleIn(db),
    servers: serversIn(db),
    scrub: scrubberOf(db),
    previews: previewsIn(db),
    restores: restoresIn(db),
    /** All of `work` or none of it. It cannot await, so two actions never interleave. */
    transaction: <T>(work: () => T): T => transaction(work) as T,
  };
}
