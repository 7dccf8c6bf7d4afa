import { expect, test } from "vitest";
import { file, query } from "../files/uploads.ts";
import { PATIENCE } from "../ops/host.ts";
import { FERRY } from "../village/ferry.ts";
import { polledTable } from "./polled-table.ts";

const goldOf = (table) => query(table, "select gold from characters where name = 'Edda'")[0].gold;
const spend = ({ ana }) => ana.command("character gold", { amount: -100 });

async function outage(table, act) {
  table.discord.faults.fail("sendMessage", 503, { times: 1000 });
  await table.lose(act);
  await table.poll();
}

test("an answer lost in an outage is told once Discord is back, even after a restart, and in order", async () => {
  const table = await polledTable();
  await outage(table, () => spend(table));
  await outage(table, () => table.ben.command("character gold", { amount: 5 }));
  expect(table.unasked()).toEqual([]);
  await table.restart(() => table.discord.faults.clear());
  await table.settle();
  expect(table.unasked().map((each) => each.field("Gold"))).toEqual(["100 gp", "205 gp"]);
  expect(table.unasked()[0].content).toContain("Discord lost my answer to Ana, but it went through");
});

test.each([false, true])("a retyped command shows the first result and asks (restart: %s)", async (restarts) => {
  const table = await polledTable();
  await outage(table, () => spend(table));
  if (restarts) await table.restart();
  const asked = await spend(table);
  expect([asked.private, asked.message.field("Gold"), goldOf(table)]).toEqual([true, "100 gp", 100]);

  const again = await table.ana.press(asked, "Do it a second time");
  expect([again.private, again.message.field("Gold")]).toEqual([false, "0 gp"]);
  expect((await table.ana.press(asked, "Do it a second time")).text).toContain("Nothing was changed");
  expect((await table.ana.command("character gold", { amount: 100 })).message.field("Gold")).toBe("100 gp");
  expect((await spend(table)).message.field("Gold")).toBe("0 gp");
});

test("only the same command, from the same user, within a minute of a lost answer is held back", async () => {
  const table = await polledTable();
  const { ana, ben, skip, lose } = table;
  const earn = (who, amount) => who.command("character gold", { amount });
  await earn(ana, 1);
  expect((await earn(ana, 1)).message.field("Gold")).toBe("202 gp");
  await lose(() => earn(ana, 1));
  expect((await earn(ben, 1)).message.field("Gold")).toBe("201 gp");
  expect((await earn(ana, 2)).message.field("Gold")).toBe("205 gp");
  skip(61_000);
  expect(await earn(ana, 1)).toMatchObject({ private: false });
  expect(goldOf(table)).toBe(206);
});

test("a secret whose answer is lost is neither stored nor posted, and is not done twice", async () => {
  const table = await polledTable();
  const add = () => table.gm.command("steading threat", { name: "Wolves", action: "add" });
  await table.lose(add);
  expect(query(table, "select * from outbox")).toEqual([]);
  expect(await add()).toMatchObject({ private: true, text: expect.stringContaining("it went through") });
  await table.settle();
  expect(table.unasked()).toEqual([]);
});

test("a follow-up that Discord fails to take is posted in the channel", async () => {
  const { gm, discord, settle, unasked } = await polledTable();
  const preview = await gm.command("character import", { file: file("Name,Level\nOrla,4") });
  discord.faults.fail("followUp", 500, { times: 4 });
  await gm.press(preview, /^Import/);
  await settle();
  expect(unasked().map(({ text }) => text)).toEqual([expect.stringContaining("Orla")]);
});

test("what Discord refuses on purpose is not posted again, and its sender is told that it went through", async () => {
  const table = await polledTable();
  table.discord.faults.fail("callback", 400);
  expect(await spend(table)).toMatchObject({ private: true, text: expect.stringContaining("That went through") });
  await table.settle();
  expect([table.unasked(), goldOf(table)]).toEqual([[], 100]);
});

test("a letter that is refused holds up none after it", async () => {
  const table = await polledTable();
  await table.lose(() => spend(table));
  await table.lose(() => table.ben.command("character gold", { amount: 5 }));
  table.discord.faults.fail("sendMessage", 400);
  await table.settle();
  expect(table.unasked().map((each) => each.field("Gold"))).toEqual(["205 gp"]);
});

test("erasure takes a user out of what is still to be sent, and a live thing is sent without their name", async () => {
  const table = await polledTable();
  const { ana, discord } = table;
  await outage(table, () => spend(table));
  await outage(table, () => ana.command("winterturn"));
  await ana.press(await ana.press(await ana.command("privacy"), /^Erase my identity/), "Erase it for good");
  expect(JSON.stringify(query(table, "select * from outbox"))).not.toMatch(new RegExp(`Ana|${ana.id}`));
  discord.faults.clear();
  await table.settle();
  expect(table.unasked().map(({ embeds }) => embeds[0].title)).toEqual(["Winter 1: Edda"]);
  expect(table.unasked()[0].text).not.toContain("Ana");
});

test("deleting a campaign drops what it still owed, but not the news of its deletion", async () => {
  const table = await polledTable();
  const { gm, discord } = table;
  await outage(table, () => spend(table));
  const form = await gm.press(await gm.command("campaign delete"), /^Delete it/);
  await (await gm.submit(form, { word: "delete" })).next();
  discord.faults.clear();
  await table.settle();
  expect(table.unasked()).toEqual([]);
  expect(gm.messages.filter((each) => !each.private).at(-1).text).toMatch(/deleted/);
});

test("an action that waited on a file is told in the channel if its answer is lost", async () => {
  const { gm, discord, roll, settle, unasked } = await polledTable();
  roll(7);
  const start = () => gm.command("village start", { file: file(FERRY, "crossing.yaml"), bonus: 0 });
  discord.faults.fail("editReply", 503, { times: 4 });
  start().catch(() => undefined);
  await expect.poll(() => discord.requests.followUp, PATIENCE).toBe(1);
  await settle();
  expect(unasked().map(({ text }) => text)).toEqual([expect.stringMatching(/it went through.*watch 1 of/s)]);
});
