import { expect, test } from "vitest";
import { openTable } from "../support/table.ts";
import { deleteCampaign, eraseSelf, exported, offer, query, restore } from "./uploads.ts";

const hero = (name) => ({ name, level: 3, gold: 100 });
const sheet = async (player) => (await player.command("character sheet")).text;
const played = (table) => query(table, "select name from campaigns where active order by name").map(({ name }) => name);

/** Edda is in the main campaign. Wynn is in The North, whose only GM is Cal, and which Cal has exported and deleted. */
async function northDeleted() {
  const table = await openTable();
  const { guild, gm, ana, cal } = table;
  const channel = guild.addChannel("north");
  await ana.command("character add", hero("Edda"));
  await gm.command("campaign new", { name: "The North", channel });
  await ana.in(channel).command("character add", hero("Wynn"));
  await gm.in(channel).command("campaign gm", { user: cal });
  const backup = await exported(cal.in(channel));
  await deleteCampaign(cal.in(channel));
  return { ...table, channel, backup };
}

test("a second campaign that its GM deleted comes back beside the main one, and can be undone again", async () => {
  const table = await northDeleted();
  const { guild, gm, ana, cal, channel, backup } = table;
  expect(await sheet(ana.in(channel))).toContain("Edda");
  expect((await offer(ana.in(channel), backup)).text).toContain("Only the GM");
  expect((await offer(cal, backup)).text).toContain("Only the GM");

  const preview = await offer(cal.in(guild.addThread(channel)), backup);
  expect(preview.text).toContain(`It comes back in <#${channel.id}>`);
  expect(preview.message.buttons.map(({ label }) => label)).toEqual(["Restore it here", "Cancel"]);
  await cal.press(preview, "Restore it here");
  expect(played(table)).toEqual(["The North", "The campaign"]);
  expect(await sheet(ana)).toContain("Edda");
  expect(await sheet(ana.in(channel))).toContain("Wynn");
  expect((await gm.in(channel).command("campaign export")).text).toContain("Only the GM");

  await cal.press(await cal.in(channel).command("undo"), /^Undo/);
  expect(played(table)).toEqual(["The campaign"]);
  await cal.press(await offer(cal.in(channel), backup), "Restore it here");
  expect(await sheet(ana.in(channel))).toContain("Wynn");
});

test("the main campaign's GM may bring it back too, and its secrets stay closed to the server's manager", async () => {
  const { guild, gm, cal, channel, backup } = await northDeleted();
  const manager = guild.addMember("Mo", { manageServer: true });
  const preview = await offer(gm.in(channel), backup);
  expect(preview.text).toContain("Or it can replace the whole of **The campaign**, this server's main campaign");
  await gm.press(preview, "Restore it here");
  const exportBy = async (who) => (await who.in(channel).command("campaign export")).message.files.length;
  expect([await exportBy(cal), await exportBy(gm), await exportBy(manager)]).toEqual([1, 1, 0]);
});

test("a preview replaces nothing that it did not name", async () => {
  const table = await northDeleted();
  const { gm, cal, channel, backup } = table;
  const preview = await offer(cal.in(channel), backup);
  await gm.command("campaign new", { name: "The South", channel });
  expect((await cal.press(preview, "Restore it here")).text).toContain("Only the GM");
  expect((await offer(gm.in(channel), backup)).text).toContain(`**The South**, played in <#${channel.id}>`);
  expect(played(table)).toEqual(["The South", "The campaign"]);
});

test("the named GM who deletes the main campaign is still the only one who may restore it", async () => {
  const { guild, gm, ana, ben } = await openTable();
  const manager = guild.addMember("Mo", { manageServer: true });
  await ben.command("character add", hero("Bram"));
  await gm.command("campaign gm", { user: ana });
  const backup = await exported(ana);
  await deleteCampaign(ana);
  expect((await offer(manager, backup)).text).toContain("Only the GM");
  await restore(ana, backup);
  expect(await sheet(ben)).toContain("Bram");
  expect((await manager.command("campaign export")).text).toContain("Only the GM");
});

test.each([
  ["before", [eraseSelf, (_, gm) => deleteCampaign(gm)]],
  ["after", [(_, gm) => deleteCampaign(gm), eraseSelf]],
])("someone who erases themselves %s a deletion stays erased when an older export is restored", async (_, steps) => {
  const table = await openTable();
  const { gm, ana, ben } = table;
  await ana.command("character add", hero("Edda"));
  await ben.command("character add", hero("Bram"));
  const backup = await exported(gm);
  for (const step of steps) await step(ana, gm);
  await restore(gm, backup);
  expect((await gm.command("chronicle")).text).toMatch(/by a former player.*Edda joins.*by Ben.*Bram joins/s);
  expect(query(table, `select * from members where name = 'Ana' or user_id = '${ana.id}'`)).toEqual([]);
});

test("someone who plays again after an erasure is in the exports made since", async () => {
  const { gm, ana, skip } = await openTable();
  await eraseSelf(ana);
  skip(1000);
  await ana.command("character add", hero("Edda"));
  const backup = await exported(gm);
  await deleteCampaign(gm);
  await restore(gm, backup);
  expect(await sheet(ana)).toContain("Edda");
});

test("an erased player's open turn goes to the GM", async () => {
  const { gm, ana } = await openTable();
  await ana.command("character add", hero("Edda"));
  await ana.command("winterturn");
  expect((await gm.command("inbox")).text).not.toContain("Winter 1: Edda");
  await eraseSelf(ana);
  const inbox = await gm.command("inbox");
  expect(inbox.text).toContain("Winter 1: Edda");
  expect((await gm.press(inbox, /^Go to/)).text).toContain("Waiting on the GM");
});

const veils = async (player) => {
  const { message } = await player.command("preferences");
  return [message.field(/your characters/), message.field(/whole table/)];
};

test("neither a restore nor a deletion lifts a veil, the table's or a player's", async () => {
  const { gm, ana } = await openTable();
  await ana.command("character add", hero("Edda"));
  await gm.select(await gm.command("preferences"), "marriage", /whole table/);
  const backup = await exported(gm);
  await gm.select(await gm.command("preferences"), "pregnancy", /whole table/);
  await ana.select(await ana.command("preferences"), "child-harm");
  const all = ["A child's death or peril", "Pregnancy and childbirth\nBeing pushed into marriage"];

  await restore(gm, backup);
  expect(await veils(ana)).toEqual(all);
  await deleteCampaign(gm);
  await restore(gm, backup);
  expect(await veils(ana)).toEqual(all);
});

test("a player's veils hold across their server, and no further, until they erase them", async () => {
  const table = await openTable();
  const { discord, guild, gm, ana } = table;
  const channel = guild.addChannel("north");
  await gm.command("campaign new", { name: "The North", channel });
  await ana.select(await ana.command("preferences"), "affairs");
  expect((await veils(ana.in(channel)))[0]).toBe("Affairs and infatuations");
  expect((await veils(discord.addGuild("Marshedge").addMember("Ana", { user: ana })))[0]).toBe("Nothing");

  expect((await eraseSelf(ana)).text).toContain("Your identity is erased");
  expect(query(table, "select * from veils")).toEqual([]);
});

test("an erasure leaves another's import waiting, whatever the names in it", async () => {
  const { guild, gm } = await openTable();
  const al = guild.addMember("Al");
  await al.command("character add", hero("Edda"));
  const file = { name: "party.csv", data: "Name,Level\nAlric,2\nAl,3" };
  const preview = await gm.command("character import", { file });
  await eraseSelf(al);
  expect((await gm.press(preview, "Import")).text).toContain("Imported");
});
