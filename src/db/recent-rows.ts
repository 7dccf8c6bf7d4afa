import { LRUCache } from "lru-cache";
import { queryKey, type Source } from "../domain/engine/draft.ts";
import type { Change, Kind, Row } from "../domain/rows/index.ts";
import { requireValid } from "../domain/rows/validity.ts";
import type { Database } from "./connection.ts";
import { Rows } from "./rows.ts";

const CAMPAIGNS_KEPT = 500;

type Found = readonly Row[] | Row | undefined;

/**
 * Keeps what the campaigns in play have lately read, since one press reads much the same as the last. It holds only
 * what SQLite gave: a save forgets every row of the kinds that it writes.
 */
export class RecentRows {
  readonly #rows: Rows;
  readonly #campaigns = new LRUCache<string, Map<Kind, Map<string, Found>>>({ max: CAMPAIGNS_KEPT });
  readonly #outsideCommits: () => unknown;
  #outsideCommitsSeen: unknown;
  #saves = 0;

  constructor(db: Database) {
    this.#rows = new Rows(db);
    const version = db.$client.prepare("PRAGMA data_version").pluck();
    this.#outsideCommits = () => version.get();
  }

  of(campaignId: string): Source {
    const source = this.#rows.of(campaignId);
    const kinds = this.#keptFor(campaignId);

    function recall<T extends Found>(kind: Kind, query: string, read: () => T): T {
      const kept = kinds.get(kind) ?? new Map<string, Found>();
      if (!kept.has(query)) kinds.set(kind, kept.set(query, read()));
      return kept.get(query) as T;
    }

    return {
      all: (kind, match = {}) => recall(kind, queryKey(match), () => source.all(kind, match)),
      get: (kind, id) => recall(kind, `#${id}`, () => source.get(kind, id)),
      highest: (kind, column) => recall(kind, `^${column}`, () => source.highest(kind, column)),
    };
  }

  save(campaignId: string, changes: readonly Change[]): void {
    changes.forEach(requireValid);
    this.#saves++;
    const kinds = this.#campaigns.peek(campaignId);
    for (const { kind } of changes) kinds?.delete(kind);
    this.#rows.save(campaignId, changes);
  }

  /** Runs a transaction. If it fails after a save, what was read since may never have been true. */
  through<T>(transaction: () => T): T {
    const saves = this.#saves;
    try {
      return transaction();
    } catch (error) {
      if (this.#saves !== saves) this.#campaigns.clear();
      throw error;
    }
  }

  #keptFor(campaignId: string): Map<Kind, Map<string, Found>> {
    // A host may mend a campaign by hand while the bot runs.
    const commits = this.#outsideCommits();
    if (commits !== this.#outsideCommitsSeen) this.#campaigns.clear();
    this.#outsideCommitsSeen = commits;
    const kinds = this.#campaigns.get(campaignId) ?? new Map();
    this.#campaigns.set(campaignId, kinds);
    return kinds;
  }
}
