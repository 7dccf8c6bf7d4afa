import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { openTable, seat } from "../support/table.ts";
import { exported, offer, query, restore, unzipped } from "./uploads.ts";

const MB = 2 ** 20;
const EDDA = { name: "Edda", level: 3, gold: 100 };

/** Has the campaigns in play count as this large. */
const weigh = ({ databasePath }, bytes) =>
  new Sqlite(databasePath)
    .exec(`update sizes set bytes = ${bytes} where campaign_id in (select id from campaigns where active)`)
    .close();

test("a campaign is counted at about what it stores, whether it was played or restored", async () => {
  const table = await openTable();
  await table.ana.command("character add", EDDA);
  const archive = unzipped(await exported(table.gm));
  archive.journal = Array(100).fill({ ...archive.journal[0], summary: "é".repeat(5000) });
  await restore(table.gm, JSON.stringify(archive));
  const [played, restored] = query(table, "select bytes from sizes order by bytes").map(({ bytes }) => bytes);
  expect(played).toBeGreaterThan(300);
  expect(played).toBeLessThan(2000);
  expect(restored / (100 * 10_000)).toBeCloseTo(1, 1);
});

test("a full server is told how to make room, and that works; no other server is touched", async () => {
  const table = await openTable();
  const { gm, ana } = table;
  await ana.command("character add", EDDA);
  await ana.command("character gold", { amount: 5 });
  weigh(table, 250 * MB);
  const refused = await ana.command("character gold", { amount: 1 });
  expect(refused).toMatchObject({ private: true, text: expect.stringContaining("past 250 MB") });
  expect((await seat(table.discord.addGuild("Marshedge")).ana.command("character add", EDDA)).private).toBe(false);

  expect((await ana.press(await ana.command("undo"), /^Undo/)).text).toContain("Undone");
  await restore(gm, await exported(gm));
  expect((await ana.command("character gold", { amount: 1 })).message.field("Gold")).toBe("101 gp");
});

test("a restore that the server's other campaigns leave no room for is refused, and leaves nothing", async () => {
  const table = await openTable();
  const { guild, gm, ana } = table;
  const channel = guild.addChannel("north");
  await ana.command("character add", EDDA);
  const backup = await exported(gm);
  weigh(table, 250 * MB);
  await gm.command("campaign new", { name: "The North", channel });
  expect((await offer(gm.in(channel), backup)).text).toContain("past 250 MB");
  expect(query(table, "select id from campaigns")).toHaveLength(2);
});

test("of the large campaigns that restores have replaced, only the latest is kept", async () => {
  const table = await openTable();
  const { gm, ana } = table;
  await ana.command("character add", EDDA);
  const backup = await exported(gm);
  for (let times = 0; times < 5; times++) {
    weigh(table, 58 * MB);
    await restore(gm, backup);
  }
  await offer(gm, backup);
  expect(query(table, `select * from sizes where bytes > ${MB}`)).toHaveLength(1);
  const undo = async () => (await gm.press(await gm.command("undo"), /^Undo/)).text;
  expect(await undo()).toContain("Undone");
  expect(await undo()).toContain("no longer kept");
});
