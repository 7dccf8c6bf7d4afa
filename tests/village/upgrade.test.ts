import { writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { bookChallenge } from "../../src/files/village/shipped.ts";
import { restore, stored, unzipped } from "../files/uploads.ts";
import { oldTable } from "../releases/old-table.ts";
import { storedBy } from "../releases/stored.ts";
import { titleOf } from "../support/shown.ts";
import { openTable } from "../support/table.ts";

const RELEASE = "0.1.0";

/** In that release Edda was a farmer, and week 1 had begun with a storm. Each test also gives her two wins. */
async function expectCarriedOver(table, { ana, guild }) {
  const card = await ana.command("village skills");
  expect(card.text).toContain("-# Profession (farmer) +4\n");
  expect(card.text).toContain("Earned in each of 2 wins: 1 feat, 4 attribute buy points and 1 skill point.");
  expect((await ana.command("village board")).text).toContain("Storm. A gale");
  expect(stored(table, guild)).toMatchObject({
    challenges: [{ definition: bookChallenge() }],
    weeks: [{ events: [0] }],
  });
}

test("an old database keeps its skills, wins and events, and its week can still be undone", async () => {
  const table = await openTable();
  const seats = oldTable(table.discord);
  await table.restart(() => {
    writeFileSync(table.databasePath, gunzipSync(storedBy(RELEASE, "overwinter.db.gz")));
    new Sqlite(table.databasePath).exec("UPDATE villagers SET wins = 2").close();
  });
  await expectCarriedOver(table, seats);
  const undo = async () => seats.gm.press(await seats.gm.command("undo"), /^Undo/);
  await undo();
  expect(titleOf(await undo())).toBe("Undone: The village challenge is started");
});

test("so does an old export", async () => {
  const table = await openTable();
  const seats = oldTable(table.discord);
  const archive = unzipped(storedBy(RELEASE, "export.json.gz"));
  archive.rows.villagers[0].wins = 2;
  await restore(seats.gm, JSON.stringify(archive));
  await expectCarriedOver(table, seats);
});
