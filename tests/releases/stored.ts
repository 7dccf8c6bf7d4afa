import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { openTable } from "../support/table.ts";

const FIXTURES = new URL("../fixtures/", import.meta.url);

export const releasesWith = (name: string) =>
  readdirSync(FIXTURES).filter((release) => existsSync(new URL(`${release}/${name}`, FIXTURES)));

export const storedBy = (release: string, name: string) => readFileSync(new URL(`${release}/${name}`, FIXTURES));

/** The bot, started on a release's database once `seat` has put that release's servers on Discord. */
export async function reopen<T>(release: string, seat: (discord) => T, setting = {}) {
  const table = await openTable(setting);
  const seats = seat(table.discord);
  await table.restart(() => writeFileSync(table.databasePath, gunzipSync(storedBy(release, "overwinter.db.gz"))));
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
