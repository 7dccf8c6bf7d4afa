import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { openTable, seat } from "../support/table.ts";
import { exported, offer, query, restore, stored, unzipped } from "./uploads.ts";

async function played() {
  const table = await openTable({ seed: 1 });
  await table.ana.command("character add", { name: "Edda", level: 3, gold: 100 });
  return { ...table, backup: await exported(table.gm) };
}

const edit = ({ databasePath }, sql) => new Sqlite(databasePath).exec(sql).close();
const undo = async (who) => who.press(await who.command("undo"), "Undo all of this");
const gold = (table) => stored(table, table.guild).characters[0].gold;

test("an export is private, the GM's alone, and holds no preferences, undo data or undone actions", async () => {
  const table = await played();
  await table.ana.select(await table.ana.command("preferences"), "pregnancy");
  await table.ana.command("character gold", { amount: 4321 });
  await undo(table.ana);

  expect(await table.ana.command("campaign export")).toMatchObject({ private: true, deferred: false });
  const answer = await table.gm.command("campaign export");
  expect(answer.private).toBe(true);
  const archive = unzipped(answer.message.files[0].bytes);
  expect(archive.members).toEqual([{ id: expect.any(String), userId: table.ana.id, name: "Ana" }]);
  expect(archive.journal.map(({ summary }) => summary)).toEqual([
    expect.stringMatching(/^Edda joins/),
    expect.stringMatching(/^Undone/),
  ]);
  expect(JSON.stringify(archive)).not.toMatch(/pregnancy|"changes"|"reads"/);
});

test("an export fits the server's upload limit, says what it left out, and restores", async () => {
  const table = await played();
  for (let amount = 1; amount <= 60; amount++) await table.ana.command("character gold", { amount });
  table.discord.attachmentSizeLimit = table.backup.length + 300;
  const { text, message } = await table.gm.command("campaign export");
  expect(text).toMatch(/leaves out the oldest \d+ entries/);
  await table.ana.command("character gold", { amount: 1 });
  await restore(table.gm, message.files[0].bytes);
  expect(gold(table)).toBe(100 + 1830);
});

test("a restore changes nothing until it is confirmed, is confirmed once, and is undone by switching back", async () => {
  const table = await played();
  const { gm, ana } = table;
  await ana.command("character gold", { amount: 50 });
  const preview = await offer(gm, table.backup);
  expect(preview.private).toBe(true);
  expect(preview.text).toContain("**Edda**: level 3, 100 gp");
  expect(preview.text).toContain("replaces the whole of **The campaign**, this server's main campaign");
  expect(gold(table)).toBe(150);

  await table.restart();
  expect((await (await gm.press(preview, "Replace the campaign")).next()).private).toBe(false);
  expect(gold(table)).toBe(100);
  expect((await gm.press(preview, "Replace the campaign")).text).toContain("has been answered");

  const undoRestore = await gm.command("undo");
  await ana.command("character gold", { amount: 1 });
  expect((await gm.press(undoRestore, "Undo all of this")).text).toContain("A later action builds on that one");
  await undo(gm);
  await gm.press(undoRestore, "Undo all of this");
  expect(gold(table)).toBe(150);
  await gm.press(undoRestore, "Undo all of this");
  await undo(gm);
  expect(gold(table)).toBe(100);
});

test("a restore keeps this server's GMs and its members' preferences, and leaves the other server's GMs behind", async () => {
  const table = await played();
  await table.gm.command("campaign gm", { user: table.ana });
  const backup = await exported(table.ana);
  const other = seat(table.discord.addGuild("Marshedge"));
  await other.gm.command("campaign gm", { user: other.ben });
  edit(table, "update members set pings = 0 where name = 'Ben'");

  await restore(other.ben, backup);
  const { gms, characters } = stored(table, other.guild);
  expect(characters).toEqual(stored(table, table.guild).characters);
  const members = query(
    table,
    `select m.* from members m join campaigns c on c.id = campaign_id where replaces is not null`,
  );
  const named = gms.map(({ memberId }) => members.find(({ id }) => id === memberId));
  expect(named).toContainEqual(expect.objectContaining({ user_id: other.ben.id, pings: 0 }));
  expect(named.map(({ user_id }) => user_id)).not.toContain(table.ana.id);
});

test("a restore does not bring back someone who has erased their identity", async () => {
  const table = await played();
  edit(table, "update members set user_id = null, name = null");
  const preview = await offer(table.gm, table.backup);
  expect(query(table, "select * from members where name = 'Ana'")).toEqual([]);
  await table.gm.press(preview, "Replace the campaign");
  expect(query(table, `select * from members where user_id = '${table.ana.id}'`)).toEqual([]);
});

test("only a GM restores, at the command and at the button", async () => {
  const { gm, ana, backup } = await played();
  expect(await offer(ana, backup)).toMatchObject({ private: true, deferred: false });
  const preview = await offer(gm, backup);
  gm.roles.clear();
  expect((await gm.press(preview, "Replace the campaign")).text).toContain("Only the GM");
});

test("previews that were never confirmed, and all but the last three replaced campaigns, are swept away", async () => {
  const table = await played();
  const first = await offer(table.gm, table.backup);
  await offer(table.gm, table.backup);
  expect(query(table, "select id from campaigns")).toHaveLength(2);
  expect((await table.gm.press(first, "Replace the campaign")).text).toContain("nothing was changed");

  for (let times = 0; times < 5; times++) await restore(table.gm, table.backup);
  await offer(table.gm, table.backup);
  expect(query(table, "select id from campaigns")).toHaveLength(1 + 3 + 1);
  for (let times = 0; times < 3; times++) await undo(table.gm);
  expect((await undo(table.gm)).text).toContain("Only the last 3 restores");
});

test("a damaged, foreign or newer file is refused with the reason, and leaves nothing behind", async () => {
  const table = await played();
  const before = stored(table, table.guild);
  const altered = (alter) => {
    const archive = unzipped(table.backup);
    alter(archive, archive.rows.characters[0]);
    return JSON.stringify(archive);
  };
  const cases = [
    [table.backup.subarray(0, -9), "will not unzip"],
    [altered(() => {}).slice(0, -9), "cut short"],
    ["Name,Level\nEdda,3", "not an Overwinter export"],
    ['{"version":1}', "not an Overwinter export"],
    [altered((archive) => archive.version++), "newer Overwinter"],
    [altered((_, edda) => Object.assign(edda, { gold: -1 })), "rows.characters.0.gold"],
    [altered((_, edda) => Object.assign(edda, { playerId: "nobody" })), "refers to a row that is missing"],
    [altered(({ rows }, edda) => rows.characters.push(edda)), "is in it twice"],
    [altered(({ rows }) => rows.settings.pop()), "settings are missing"],
  ];
  for (const [data, reason] of cases) {
    expect(await offer(table.gm, data)).toMatchObject({ private: true, text: expect.stringContaining(reason) });
  }
  expect(stored(table, table.guild)).toEqual(before);
  expect(query(table, "select id from campaigns")).toHaveLength(1);
});

test("no role or channel of the server that a campaign came from is left in it", async () => {
  const table = await played();
  const [role] = [...table.gm.roles].filter(({ name }) => name === "GM");
  await table.gm.command("campaign gm", { role });
  await table.gm.command("village start", { bonus: 0 });
  await table.gm.command("village deadline", { hours: 24 });
  expect(query(table, "select * from clocks")).toHaveLength(1);
  const other = seat(table.discord.addGuild("Marshedge"));
  await restore(other.gm, await exported(table.gm));

  expect(JSON.stringify(stored(table, other.guild))).not.toMatch(new RegExp(`${role.id}|${table.gm.channel.id}`));
  await other.gm.command("village board");
  expect(
    query(table, "select channel_id from clocks")
      .map((row) => row.channel_id)
      .sort(),
  ).toEqual([table.gm.channel.id, other.gm.channel.id]);
});
