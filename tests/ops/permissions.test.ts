import { expect, test } from "vitest";
import { openTable } from "../support/table.ts";
import { EDDA, stored, tableWithEdda } from "./host.ts";

test("a server with the commands but not the bot is given the invite link, and nothing is kept of it", async () => {
  const { discord, databasePath } = await openTable();
  const guild = discord.addGuild("Marshedge", { withBot: false });
  const zoe = guild.addMember("Zoe");
  const refused = await zoe.command("character add", EDDA);
  const link = new URL(/\(<(.+)>\)/.exec(refused.message.content)[1]);
  expect(refused.private).toBe(true);
  expect(Object.fromEntries(link.searchParams)).toMatchObject({ client_id: discord.applicationId, scope: "bot" });
  expect((await zoe.autocomplete("character sheet", "character")).choices).toEqual([]);
  expect(stored(databasePath, "select guild_id from campaigns")).not.toContain(guild.id);

  guild.inviteBot();
  expect((await zoe.command("character add", EDDA)).text).toContain("Edda");
});

test.each([[["ViewChannel"]], [["SendMessages"]], [["ViewChannel", "SendMessages", "EmbedLinks", "AttachFiles"]]])(
  "without %j, commands and their buttons are still answered",
  async (denied) => {
    const { guild, ana, earn } = await tableWithEdda();
    guild.channel.denyBot(...denied);
    expect((await ana.command("help")).message.embeds).toHaveLength(1);
    expect((await earn()).message.field("Gold")).toBe("110 gp");
    expect((await ana.press(await ana.command("preferences"), /ping/i)).type).toBe("update");
  },
);

test("without Embed Links, only what edits a message names the permission", async () => {
  const { guild, gm, ana, earn } = await tableWithEdda();
  guild.channel.denyBot("EmbedLinks");
  expect((await earn()).message.field("Gold")).toBe("110 gp");
  const named = { private: true, text: expect.stringContaining("I need Embed Links in") };
  expect(await ana.press(await ana.command("preferences"), /ping/i)).toMatchObject({ ...named, type: "reply" });
  const exported = await gm.command("campaign export");
  expect(exported).toMatchObject(named);
  expect(exported.message.files).toHaveLength(1);
});

test("without Attach Files play goes on, and only a download names the permission", async () => {
  const { guild, gm, earn } = await tableWithEdda();
  guild.channel.denyBot("AttachFiles");
  expect((await earn()).message.field("Gold")).toBe("110 gp");
  const { message } = await gm.command("campaign export");
  expect([message.files, message.content]).toEqual([[], expect.stringContaining("I need Attach Files")]);
});

test("play goes on in a private thread that the bot is not in", async () => {
  const { guild, ana, earn } = await tableWithEdda();
  expect((await earn(ana.in(guild.addPrivateThread(guild.channel)))).message.field("Gold")).toBe("110 gp");
});
