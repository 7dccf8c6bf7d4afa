import { createHash } from "node:crypto";
import { and, eq, sql } from "drizzle-orm";
import type { Theme } from "../domain/rows/campaign.ts";
import type { Database } from "./connection.ts";
import { erasures, veils } from "./schema/users.ts";
import { upserter } from "./statement.ts";

const fingerprintOf = (guildId: string, userId: string): string =>
  createHash("sha256").update(`${guildId} ${userId}`).digest("base64url");

/** What a server keeps of a user outside any one campaign. */
export function usersIn(db: Database) {
  const theirs = and(eq(veils.guildId, sql.placeholder("guildId")), eq(veils.userId, sql.placeholder("userId")));
  const readVeils = db.select().from(veils).where(theirs).prepare();
  const saveVeils = upserter(db, veils, veils.guildId, veils.userId);
  const dropVeils = db.delete(veils).where(theirs).prepare();
  const matching = and(
    eq(erasures.guildId, sql.placeholder("guildId")),
    eq(erasures.fingerprint, sql.placeholder("fingerprint")),
  );
  const readErasure = db.select().from(erasures).where(matching).prepare();
  const saveErasure = upserter(db, erasures, erasures.guildId, erasures.fingerprint);

  return {
    veils: (guildId: string, userId: string): readonly Theme[] => readVeils.get({ guildId, userId })?.themes ?? [],

    setVeils(guildId: string, userId: string, themes: readonly Theme[]): void {
      if (themes.length > 0) saveVeils({ guildId, userId, themes });
      else dropVeils.run({ guildId, userId });
    },

    erase(guildId: string, userId: string, at: number): void {
      dropVeils.run({ guildId, userId });
      saveErasure({ guildId, fingerprint: fingerprintOf(guildId, userId), at });
    },

    erasedSince: (guildId: string, userId: string, time: number): boolean =>
      readErasure.all({ guildId, fingerprint: fingerprintOf(guildId, userId) }).some(({ at }) => at >= time),
  };
}
