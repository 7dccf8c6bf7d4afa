import { writeFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { restore, unzipped } from "../files/uploads.ts";
import { oldTable } from "../releases/old-table.ts";
import { storedBy } from "../releases/stored.ts";
import { openTable } from "../support/table.ts";

/** As a GM entered them before the bot knew these names. */
const ENTERED = [
  { id: "a", name: "palisade", surplus: 0, season: null },
  { id: "b", name: "INN", surplus: 1, season: "summer" },
  { id: "c", name: "Herd of horses", surplus: -1, season: "winter" },
  { id: "d", name: "Innkeeper's garden", surplus: 0, season: null },
].map((row) => ({ ...row, book: null, onFields: false }));

async function expectAdopted({ ana }, roll) {
  const { message } = await ana.command("steading view");
  expect(["Fortunes", "Surplus", "Defenses"].map((name) => message.field(name))).toEqual(["+1", "1", "+0"]);
  expect(message.field("Improvements").split("\n")).toEqual([
    expect.stringMatching(/^\*\*Palisade\*\*: Advantage/),
    expect.stringMatching(/^\*\*Inn\*\*: Brings news.*\+1 Surplus every summer/),
    expect.stringMatching(/^\*\*Herd of Horses\*\*: 12 horses.*stands in for its feed. Costs 1 Surplus every winter/),
    "**Innkeeper's garden**: No effect on Surplus.",
  ]);
  roll(6, 6, 1);
  expect((await ana.command("steading deploy")).text).toContain("Advantage from the Palisade");
}

async function reopenWith(alter) {
  const table = await openTable();
  const seats = oldTable(table.discord);
  await table.restart(() => {
    writeFileSync(table.databasePath, gunzipSync(storedBy("0.1.0", "overwinter.db.gz")));
    const db = new Sqlite(table.databasePath);
    alter(db, db.prepare("select campaign_id from steadings").pluck().get());
    db.close();
  });
  return { ...table, ...seats };
}

test("an old database's improvements become the book's with no number changed, and undo cannot bring back a double", async () => {
  const table = await reopenWith((db, campaignId) => {
    const insert = db.prepare(`insert into improvements (campaign_id, id, name, on_fields, surplus, season)
      values (@campaignId, @id, @name, 0, @surplus, @season)`);
    for (const row of ENTERED) insert.run({ ...row, campaignId });
    const removal = [
      { kind: "improvements", id: "e", before: { ...ENTERED[0], id: "e", name: "aurochs hunting" }, after: null },
    ];
    db.prepare("update journal set changes = ? where number = (select max(number) from journal)").run(
      JSON.stringify(removal),
    );
  });
  expect((await table.gm.command("undo")).message.buttons).toEqual([]);
  await expectAdopted(table, table.roll);
});

test("an old export's improvements become the book's with no number changed", async () => {
  const { discord, roll } = await openTable();
  const seats = oldTable(discord);
  const archive = unzipped(storedBy("0.1.0", "export.json.gz"));
  archive.rows.improvements = ENTERED;
  await restore(seats.gm, gzipSync(JSON.stringify(archive)));
  await expectAdopted(seats, roll);
});

test("a Pull Together left waiting for real dice keeps its roll, and its 7-9 is the roller's pick", async () => {
  const { gm } = await reopenWith((db, campaignId) => {
    const queue = [{ scene: "steading.pull-together", args: { edge: null, modifier: 1 } }];
    const plus = [
      { amount: 2, label: "Population" },
      { amount: 1, label: "modifier" },
    ];
    const tape = {
      rolls: { pull: { roll: { dice: "2d6", plus } } },
      facts: { advantage: [], disadvantage: [] },
      answers: { pull: null },
    };
    db.prepare(`insert into procedures (campaign_id, id, game, kind, title, open, queue, tape, log, token)
      values (?, 'pull', 'steading', 'steading-move', 'Pull Together', 1, ?, ?, '[]', 'old')`).run(
      campaignId,
      JSON.stringify(queue),
      JSON.stringify(tape),
    );
  });
  const waiting = await gm.press(await gm.command("inbox"), /Pull Together/);
  expect(waiting.message.buttons[0].custom_id).toBe("type|pull|old|pull");
  const rolled = await gm.submit(await gm.press(waiting, "Enter my roll"), { answer: "2 3" });
  expect(rolled.text).toContain("2d6 (2, 3) + 2 Population + 1 modifier = 8");
  expect((await gm.press(rolled, "Fortunes -1")).text).toContain("Fortunes +1 → +0");
});
