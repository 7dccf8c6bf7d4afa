import {
  chmodSync,
  copyFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { openDatabase } from "../../src/db/connection.ts";
import { storeOn } from "../../src/db/store.ts";
import { emptyDatabaseAt } from "../support/database.ts";
import { scratchFolder } from "../support/table.ts";
import { EDDA, expectRefusal, openHost, stored } from "./host.ts";

const modeOf = (file) => statSync(file).mode & 0o777;

/** The migrations of a later release, which has one more. */
function laterRelease(statements: string[]) {
  const folder = join(scratchFolder(), "migrations");
  cpSync("migrations", folder, { recursive: true });
  const ledgerFile = join(folder, "meta", "_journal.json");
  const ledger = JSON.parse(readFileSync(ledgerFile, "utf8"));
  const last = ledger.entries.at(-1);
  ledger.entries.push({ ...last, idx: last.idx + 1, when: last.when + 1, tag: "later" });
  writeFileSync(ledgerFile, JSON.stringify(ledger));
  writeFileSync(join(folder, "later.sql"), statements.join("--> statement-breakpoint"));
  return folder;
}

function playedDatabase() {
  const path = join(scratchFolder(), "overwinter.db");
  const db = openDatabase(path);
  storeOn(db).campaigns.playedIn("1", []);
  db.$client.close();
  const backups = () => readdirSync(dirname(path)).filter((name) => name.endsWith(".backup"));
  return { path, backups: () => backups().map((name) => join(dirname(path), name)) };
}

test("the database, its folder and every file beside it are private", async () => {
  const { start, ana, databasePath } = await openHost();
  await start();
  await ana.command("character add", EDDA);
  const folder = dirname(databasePath);
  expect(modeOf(folder)).toBe(0o700);
  expect(new Set(readdirSync(folder).map((name) => modeOf(join(folder, name))))).toEqual(new Set([0o600]));
});

test("a backup taken in the midst of play is whole and private", async () => {
  const { start, run, ana, folder } = await openHost();
  await start();
  await ana.command("character add", EDDA);
  let playing = true;
  const play = (async () => {
    while (playing) await ana.command("character gold", { amount: 1 });
  })();
  const { code } = await run(["backup", "copy.db"], { DISCORD_TOKEN: "" });
  playing = false;
  await play;

  const copy = join(folder, "copy.db");
  expect(code).toBe(0);
  expect(readdirSync(folder).sort()).toEqual(["copy.db", "data"]);
  expect(modeOf(copy)).toBe(0o600);
  expect(stored(copy, "pragma integrity_check")).toEqual(["ok"]);
  const [coins] = stored(copy, "select count(*) from journal where summary like '% gains 1 gp'");
  expect(coins).toBeGreaterThan(0);
  expect(stored(copy, "select gold from characters")).toEqual([100 + coins]);
});

test("a backup overwrites nothing, makes no database, and leaves nothing when it fails", async () => {
  const { run, folder, databasePath } = await openHost();
  expectRefusal(await run(["backup", "copy.db"]), /^There is no database at/);
  expect(readdirSync(folder)).toEqual([]);
  mkdirSync(dirname(databasePath));
  emptyDatabaseAt(databasePath);
  writeFileSync(join(folder, "copy.db"), "Last year's");
  expectRefusal(await run(["backup", "copy.db"]), /already exists/);
  expect(readFileSync(join(folder, "copy.db"), "utf8")).toBe("Last year's");
  expectRefusal(await run(["backup", "nowhere/copy.db"]), /^Could not copy/);
});

test("restoring as the guide says brings back the campaign as it was backed up", async () => {
  const { start, run, discord, ana, folder, databasePath } = await openHost();
  const bot = await start();
  await ana.command("character add", EDDA);
  await run(["backup", "copy.db"]);
  await ana.command("character gold", { amount: 500 });
  await bot.end("SIGKILL");
  await discord.offline();

  renameSync(dirname(databasePath), join(folder, "old"));
  mkdirSync(dirname(databasePath));
  copyFileSync(join(folder, "copy.db"), databasePath);
  chmodSync(databasePath, 0o644);
  await start();
  expect((await ana.command("character gold", { amount: 1 })).message.field("Gold")).toBe("101 gp");
  expect([databasePath, `${databasePath}-wal`].map(modeOf)).toEqual([0o600, 0o600]);
});

test("a backup is taken before a migration, and at no other start", () => {
  const { path, backups } = playedDatabase();
  openDatabase(path).$client.close();
  expect(backups()).toEqual([]);
  openDatabase(path, laterRelease(["UPDATE campaigns SET name = 'Renamed'"])).$client.close();
  expect(stored(path, "select name from campaigns")).toEqual(["Renamed"]);
  expect(backups().map((copy) => stored(copy, "select name from campaigns"))).toEqual([["The campaign"]]);
  expect(() => openDatabase(backups()[0]).$client.close()).not.toThrow();
});

test("a migration that rebuilds a table, as drizzle-kit writes it, keeps the rows that refer to it", () => {
  const { path } = playedDatabase();
  const [definition] = stored(path, "select sql from sqlite_schema where name = 'campaigns'");
  const rebuild = [
    "PRAGMA foreign_keys=OFF",
    definition.replace("campaigns", "__new_campaigns"),
    "INSERT INTO __new_campaigns SELECT * FROM campaigns",
    "DROP TABLE campaigns",
    "ALTER TABLE __new_campaigns RENAME TO campaigns",
    "PRAGMA foreign_keys=ON",
  ];
  openDatabase(path, laterRelease(rebuild)).$client.close();
  expect(stored(path, "select count(*) from settings")).toEqual([1]);
});

test("a migration that fails changes nothing", () => {
  const { path, backups } = playedDatabase();
  const broken = laterRelease(["UPDATE campaigns SET name = 'Renamed'", "DROP TABLE missing"]);
  expect(() => openDatabase(path, broken)).toThrow("no such table: missing");
  expect(stored(path, "select name from campaigns")).toEqual(["The campaign"]);
  expect(backups()).toEqual([]);
});

test.each([
  ["a newer release's", /newer release/, (path) => openDatabase(path, laterRelease(["SELECT 1"])).$client.close()],
  [
    "another program's",
    /not an Overwinter database/,
    (path) => new Sqlite(path).exec("CREATE TABLE notes (a)").close(),
  ],
  ["a text", /not a database/, (path) => writeFileSync(path, "Dear diary, it snowed again. ".repeat(20))],
])("%s file is refused untouched", async (_, words, make) => {
  const { run, folder, discord } = await openHost();
  const path = join(folder, "other.db");
  make(path);
  const before = readFileSync(path);
  expectRefusal(await run([], { DATABASE_PATH: path }), words);
  expect(readFileSync(path).equals(before)).toBe(true);
  expect(discord.requests).toEqual({});
});
