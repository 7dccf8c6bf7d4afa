import { gunzipSync } from "node:zlib";
import { readAtOnce } from "../../src/db/connection.ts";
import { Rows } from "../../src/db/rows.ts";
import { KINDS } from "../../src/domain/rows/index.ts";

export const file = (data, name = "upload.csv") => ({ name, data });

export const exported = async (gm) => (await gm.command("campaign export")).message.files[0].bytes;

export const unzipped = (bytes) => JSON.parse(gunzipSync(bytes).toString());

export const offer = (gm, data) => gm.command("campaign restore", { file: file(data, "campaign.json.gz") });

export const restore = async (gm, data) => gm.press(await offer(gm, data), "Replace the campaign");

export async function deleteCampaign(gm, word = "Delete") {
  const form = await gm.press(await gm.command("campaign delete"), /^Delete it/);
  return gm.submit(form, { "Type “delete” to confirm": word });
}

export async function eraseSelf(user) {
  const question = await user.press(await user.command("privacy"), /^Erase my identity/);
  return user.press(question, "Erase it for good");
}

/** Every row of the campaign that a server is playing, straight from the database. */
export const stored = ({ databasePath }, guild) =>
  readAtOnce(databasePath, (db) => {
    const id = db.$client.prepare("select id from campaigns where guild_id = ? and active").pluck().get(guild.id);
    const source = new Rows(db).of(id);
    return Object.fromEntries(KINDS.map((kind) => [kind, source.all(kind).toSorted((a, b) => (a.id < b.id ? -1 : 1))]));
  });

export const query = ({ databasePath }, sql) => readAtOnce(databasePath, (db) => db.$client.prepare(sql).all());
