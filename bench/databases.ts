import { closeSync, copyFileSync, fsyncSync, openSync } from "node:fs";
import { join } from "node:path";
import { getTableName } from "drizzle-orm";
import { openDatabase } from "../src/db/connection.ts";
import { newId } from "../src/db/ids.ts";
import { storeOn } from "../src/db/store.ts";
import { TABLES } from "../src/db/tables.ts";
import { playCampaign, type Size } from "./campaigns.ts";

/** How many small campaigns are played out. Any more are copies of these. */
const ORIGINALS = 50;

/** Servers a millisecond apart, which deals them out evenly among shards. */
export const guildAt = (index: number): string => String(BigInt(1e10 + index) << 22n);

export interface Stock {
  readonly size: Size;
  /** One campaign to a server, from `guildAt(0)` on. */
  readonly servers: number;
  /** How many of them the bot is connected to. By default, all. */
  readonly connected?: number;
}

function copier(client) {
  const standIns = { campaign_id: "@to", user_id: "@guildId || substr(user_id, -3)" };
  const statements = ["members", ...Object.values(TABLES).map(getTableName), "journal"].map((table) => {
    const columns = client.pragma(`table_info(${table})`).map(({ name }) => name);
    const values = columns.map(
      (name) => standIns[name] ?? (table === "journal" && name === "number" ? "NULL" : `"${name}"`),
    );
    return client.prepare(`INSERT INTO ${table} SELECT ${values} FROM ${table} WHERE campaign_id = @from`);
  });
  return (from: string, to: string, guildId: string) => {
    for (const statement of statements) statement.run({ from, to, guildId });
  };
}

function fill(path: string, { size, servers }: Stock, seed: number): void {
  const db = openDatabase(path);
  db.$client.exec("PRAGMA synchronous = OFF; PRAGMA cache_size = -200000");
  const store = storeOn(db);
  const originals = Array.from({ length: Math.min(servers, size.entries > 0 ? 1 : ORIGINALS) }, (_, index) =>
    playCampaign(store, guildAt(index), size, seed + index),
  );
  const copy = copier(db.$client);
  store.transaction(() => {
    for (let index = originals.length; index < servers; index++) {
      const original = store.restores.campaign(originals[index % originals.length]);
      const campaign = { ...original, id: newId(), guildId: guildAt(index) };
      store.restores.save(campaign);
      copy(original.id, campaign.id, campaign.guildId);
    }
  });
  db.$client.close();
}

/** Gives a database file of its own to each caller. Each stock is made only once. */
export function databasesIn(folder: string, seed: number) {
  const made = new Map<string, string>();
  let files = 0;
  const newPath = () => join(folder, `${++files}.db`);

  return (stock?: Stock): string => {
    const path = newPath();
    if (!stock) return path;
    const key = JSON.stringify(stock);
    if (!made.has(key)) {
      made.set(key, newPath());
      fill(made.get(key), stock, seed);
    }
    copyFileSync(made.get(key), path);
    // Left to itself, the system would write the copy out in the middle of a measurement.
    const file = openSync(path, "r+");
    fsyncSync(file);
    closeSync(file);
    return path;
  };
}
