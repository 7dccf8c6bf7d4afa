import { SetupError } from "../setup-error.ts";
import type { Database } from "./connection.ts";
import { campaigns } from "./schema/campaign.ts";
import { shards } from "./schema/hosting.ts";

/** The part of Discord that one process serves. */
export interface Share {
  readonly ids: readonly number[];
  readonly count: number;
}

/** However many shards one process runs, if it runs them all it serves what a single shard would. */
export const EVERY_SERVER: Share = { ids: [0], count: 1 };

/** Discord's formula. */
export const serves = ({ ids, count }: Share, guildId: string): boolean =>
  ids.includes(Number((BigInt(guildId) >> 22n) % BigInt(count)));

const gcd = (one: number, other: number): number => (other === 0 ? one : gcd(other, one % other));

/** Shards of two different counts have servers in common if their ids agree modulo the counts' common divisor. */
function reachesBeyond(wanted: Share, kept: Share): boolean {
  const divisor = gcd(wanted.count, kept.count);
  const others = Array.from({ length: kept.count }, (_, id) => id).filter((id) => !kept.ids.includes(id));
  return others.some((other) => wanted.ids.some((id) => id % divisor === other % divisor));
}

const asSettings = ({ ids, count }: Share): string =>
  ids.length === count ? "SHARD_IDS and SHARD_COUNT unset" : `SHARD_IDS=${ids} and SHARD_COUNT=${count}`;

export const guildsWithCampaigns = (db: Database): string[] =>
  db
    .selectDistinct({ guildId: campaigns.guildId })
    .from(campaigns)
    .all()
    .map(({ guildId }) => guildId);

function keptShare(db: Database): Share {
  const rows = db.select().from(shards).all();
  return rows[0] ? { ids: rows.map(({ id }) => id), count: rows[0].count } : EVERY_SERVER;
}

/** Refuses shards that would give an empty campaign to a server whose real one is in another process's database. */
export function requireKept(db: Database, wanted: Share): void {
  const kept = keptShare(db);
  if (!reachesBeyond(wanted, kept)) return;
  throw new SetupError(`These shards serve servers that another database keeps. This one is for ${asSettings(kept)}.`);
}

/** Notes which shards the database is run under, unless they would strand a server. */
export function claimShards(db: Database, wanted: Share): void {
  const kept = keptShare(db);
  if (asSettings(kept) === asSettings(wanted)) return;
  const guildIds = guildsWithCampaigns(db);
  if (guildIds.length > 0) requireKept(db, wanted);
  const stranded = guildIds.filter((guildId) => !serves(wanted, guildId)).length;
  if (stranded > 0) {
    throw new SetupError(
      `These shards would strand ${stranded} of this database's servers. Start with ${asSettings(kept)}, or give each process its part with \`overwinter split\`.`,
    );
  }
  db.transaction(() => {
    db.delete(shards).run();
    db.insert(shards)
      .values(wanted.ids.map((id) => ({ id, count: wanted.count })))
      .run();
  });
}
