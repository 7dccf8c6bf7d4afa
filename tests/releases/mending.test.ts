import { writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { exported, restore, stored, unzipped } from "../files/uploads.ts";
import { openTable } from "../support/table.ts";
import { oldTable } from "./old-table.ts";
import { storedBy } from "./stored.ts";

/** A table that opens the first release's database after `sql` has been run on it. */
async function fromDatabase(sql: string) {
  const table = await openTable();
  const seats = oldTable(table.discord);
  await table.restart(() => {
    writeFileSync(table.databasePath, gunzipSync(storedBy("0.1.0", "overwinter.db.gz")));
    new Sqlite(table.databasePath).exec(sql).close();
  });
  return { ...table, ...seats };
}

async function fromExport(alter) {
  const table = await openTable();
  const seats = oldTable(table.discord);
  const archive = unzipped(storedBy("0.1.0", "export.json.gz"));
  alter(archive);
  await restore(seats.gm, JSON.stringify(archive));
  return { ...table, ...seats };
}

test.each([
  ["database", () => fromDatabase("update villagers set caster = 0, caster_asked = -2")],
  ["export", () => fromExport(({ rows }) => Object.assign(rows.villagers[0], { caster: 0, casterAsked: -2 }))],
])("an old %s with a caster level of 0 opens, and its export restores", async (_, open) => {
  const table = await open();
  await restore(table.gm, await exported(table.gm));
  expect(stored(table, table.guild).villagers).toMatchObject([{ caster: null, casterAsked: null }]);
});

test("no undo brings such a caster level back", async () => {
  const { gm } = await fromDatabase(`
    update journal set changes = '[{"kind":"villagers","id":"v","before":{"caster":0},"after":{"caster":3}}]'
    where number = (select max(number) from journal)`);
  expect((await gm.command("undo")).text).toContain("nothing to undo");
});

test.each([
  ["database", () => fromDatabase("update journal set year = 3 where game = 'winter-turn'")],
  [
    "export",
    () =>
      fromExport(({ journal }) => {
        for (const entry of journal) if (entry.game === "winter-turn") entry.year = 3;
      }),
  ],
])("an old %s whose games kept their own years is filed under one calendar", async (_, open) => {
  const { journal } = unzipped(await exported((await open()).gm));
  expect(new Set(journal.filter(({ game }) => game === "steading").map(({ year }) => year))).toEqual(new Set([3]));
});
