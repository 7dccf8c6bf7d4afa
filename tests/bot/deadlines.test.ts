import { expect, test } from "vitest";
import { exported, query, restore } from "../files/uploads.ts";
import { seat, unaskedIn } from "../support/table.ts";
import { HOUR, polledTable } from "./polled-table.ts";

test("a winter's deadline reminds once, then tells the GM who is late and chooses nothing", async () => {
  const table = await polledTable();
  const { gm, ana, ben, after, leaveRuling } = table;
  expect((await ana.command("winter deadline", { hours: 48 })).text).toContain("Only the GM");
  await gm.command("winter deadline", { hours: 48 });
  expect((await gm.command("winter begin")).text).toMatch(/Due <t:\d+:R>/);
  await leaveRuling(ana);
  expect(await after(35)).toEqual([]);
  expect((await after(2)).map(({ pinged }) => pinged)).toEqual([[ben.id]]);

  const entries = query(table, "select number from journal");
  const [late, more] = await after(12);
  expect([late.pinged, more]).toEqual([[gm.id], undefined]);
  expect(late.text).toMatch(/Still waiting on:\n\*\*Ben\*\*/);
  expect(late.text).not.toContain("Ana");
  expect(await after(500)).toEqual([]);
  expect(query(table, "select number from journal")).toEqual(entries);

  expect((await ben.press(late, /^Go on/)).text).toContain("Only the GM");
  await gm.press(await gm.press(late, /^Go on/), "End the winter anyway");
  await table.settle();
  expect(late.latest().buttons).toEqual([]);
  await gm.command("winter begin");
  expect((await after(37)).map(({ pinged }) => pinged)).toEqual([[ana.id, ben.id]]);
});

test("a season's deadline reminds its roller, then leads the GM to the open choice", async () => {
  const { gm, ana, after, roll } = await polledTable();
  await gm.command("season deadline", { hours: 24 });
  roll(6, 6);
  expect((await gm.command("season spring", { roller: ana })).text).toMatch(/Due <t:\d+:R>/);
  expect((await after(19)).map(({ pinged }) => pinged)).toEqual([[ana.id]]);
  const [late] = await after(6);
  expect([late.pinged, late.text]).toEqual([[gm.id], expect.stringContaining("**Ana**")]);
  const choice = await gm.press(late, "Go to the choice");
  expect((await gm.press(choice, /^Trade/)).text).toContain("Trade opportunity");
});

test("a season that anyone may roll reminds every player, and a deadline that is lifted reminds nobody", async () => {
  const { gm, ana, ben, after } = await polledTable();
  await gm.command("season spring");
  await gm.command("season deadline", { hours: 24 });
  expect((await after(19))[0].pinged.toSorted()).toEqual([ana.id, ben.id]);
  await gm.command("season deadline", { hours: 0 });
  expect(await after(100)).toEqual([]);
});

test("a deadline comes back with its export, with its full time", async () => {
  const { gm, after } = await polledTable();
  await gm.command("winter begin");
  await gm.command("winter deadline", { hours: 4 });
  const saved = await exported(gm);
  await gm.command("winter deadline", { hours: 0 });
  await after(100);
  await restore(gm, saved);
  expect(await after(2)).toEqual([]);
  expect(await after(1.5)).toHaveLength(1);
});

test("where the bot could not post, no deadline or live sheet is set, and the remedy is named", async () => {
  const { gm, guild } = await polledTable();
  const there = gm.in(guild.addPrivateThread(guild.channel));
  expect((await there.command("winter deadline", { hours: 4 })).text).toContain("Mention me");
  expect((await there.command("campaign overview", { live: true })).text).toContain("Mention me");
});

test("a server that is out of reach stops only its own clock, and has the time given back", async () => {
  const { gm, guild, discord, after, settle, skip } = await polledTable();
  const other = seat(discord.addGuild("Marshedge"));
  await other.ana.command("character add", { name: "Orla", level: 1, gold: 0 });
  for (const each of [gm, other.gm]) {
    await each.command("winter begin");
    await each.command("winter deadline", { hours: 4 });
  }
  await settle();
  guild.beginOutage();
  await settle();
  skip(3.5 * HOUR);
  await settle();
  expect([unaskedIn(guild.channel).length, unaskedIn(other.guild.channel).length]).toEqual([0, 1]);
  guild.endOutage();
  expect(await after(2.5)).toEqual([]);
  expect(await after(1)).toHaveLength(1);
});
