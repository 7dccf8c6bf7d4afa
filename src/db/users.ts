import { createHash } from "node:crypto";
import { and, eq, sql } from "drizzle-orm";
import type { Theme } from "../domain/rows/campaign.ts";
import type { Database } from "./connection.ts";
import { erasures, veils } from "./schema/users.ts";
import { reader, upserter, writer } from "./statement.ts";

const fingerprintOf = (guildId: string, userId: string): string =>
  createHash("sha256").update(`${guildId} ${userId}`).digest("base64url");

/** What a server keeps of a user outside any one campaign. */
export function usersIn(db: Database) {
  const theirs = and(eq(veils.guildId, sql.placeholder("guildId")), eq(veils.userId, sql.placeholder("userId")));
  const readVeils = reader(db, db.select().from(veils).where(theirs));
  const saveVeils = upserter(db, veils, veils.guildId, veils.userId);
  const dropVeils = writer(db, db.delete(veils).where(theirs));
  const matching = and(
    eq(erasures.guildId, sql.placeholder("guildId")),
    eq(erasures.fingerprint, sql.placeholder("fingerprint")),
  );
  const readErasure = reader(db, db.select().from(erasures).where(matching));
  const saveErasure = upserter(db, erasures, erasures.guildId, erasures.fingerprint);

  return {
    veils: (guildId: string, userId: string): readonly Theme[] => readVeils({ guildId, userId })[0]?.themes ?? [],

    setVeils: (guildId: string, userId: string, themes: readonly Theme[]): void =>
      (themes.length > 0 ? saveVeils : dropVeils)({ guildId, userId, themes }),

    erase(guildId: string, userId: string, at: number): void {
      dropVeils({ guildId, userId });
      saveErasure({ guildId, fingerprint: fingerprintOf(guildId, userId), at });
    },

    erasedSince: (guildId: string, userId: string, time: number): boolean =>
      readErasure({ guildId, fingerprint: fingerprintOf(guildId, userId) }).some(({ at }) => at >= time),
  };
}
