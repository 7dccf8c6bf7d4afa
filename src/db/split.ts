import { rmSync } from "node:fs";
import { backUp } from "./backup.ts";
import { type Database, lockDatabase, openDatabase } from "./connection.ts";
import { serversIn } from "./servers.ts";
import { claimShards, guildsWithCampaigns, requireKept, type Share, serves } from "./shards.ts";

function keepOnly(db: Database, share: Share) {
  requireKept(db, share);
  const all = guildsWithCampaigns(db);
  const others = all.filter((guildId) => !serves(share, guildId));
  db.transaction(() => others.forEach(serversIn(db).erase));
  claimShards(db, share);
  db.$client.exec("VACUUM");
  return { kept: all.length - others.length, of: all.length };
}

/** Copies the servers of some shards to a new database. The bot must be stopped, or later play would be left behind. */
export function splitOff(path: string, file: string, share: Share) {
  const lock = lockDatabase(path);
  try {
    backUp(path, file);
  } finally {
    lock.close();
  }
  let db: Database | undefined;
  try {
    db = openDatabase(file);
    return keepOnly(db, share);
  } catch (error) {
    rmSync(file);
    throw error;
  } finally {
    db?.$client.close();
  }
}
