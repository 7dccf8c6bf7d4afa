import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { openTable } from "../support/table.ts";

const FIXTURES = new URL("../fixtures/", import.meta.url);

export const releasesWith = (name: string) =>
  readdirSync(FIXTURES).filter((release) => existsSync(new URL(`${release}/${name}`, FIXTURES)));

export const storedBy = (release: string, name: string) => readFileSync(new URL(`${release}/${name}`, FIXTURES));

/** The channels where a release left messages to edit, if it kept a note of them. */
function channelsNotedIn(databasePath: string): string[] {
  const db = new Sqlite(databasePath);
  const noting = ["live_messages", "reports"].filter((table) => db.pragma(`table_info(${table})`).length > 0);
  const ids = noting.flatMap((table) => db.prepare(`select channel_id from ${table}`).pluck().all());
  db.close();
  return [...new Set(ids)];
}

/** The bot, started on a release's database once `seat` has put that release's servers on Discord. */
export async function reopen<T>(release: string, seat: (discord) => T, setting = {}) {
  const table = await openTable(setting);
  const seats = seat(table.discord);
  await table.restart(() => {
    writeFileSync(table.databasePath, gunzipSync(storedBy(release, "overwinter.db.gz")));
    // This Discord never had those messages, which is as if their channels had been deleted since.
    for (const id of channelsNotedIn(table.databasePath)) table.guild.addChannel("gone", { id }).delete();
  });
  return { table, seats };
}

/** Puts a message with an old release's controls in a channel, as if it had stood there since. */
export async function oldMessage({ apiUrl, token }, channel, components) {
  const response = await fetch(`${apiUrl}/v10/channels/${channel.id}/messages`, {
    method: "POST",
    headers: { authorization: `Bot ${token}`, "content-type": "application/json" },
    body: JSON.stringify({ content: "From before the upgrade", components }),
  });
  const { id } = await response.json();
  return channel.messages.find((message) => message.id === id);
}
