import { MessageFlags } from "discord.js";
import { expect, test } from "vitest";
import { button, form, label, openTable, options, row, select, textInput } from "./tiny-bot.ts";

test("a command's options of every type reach the bot, and its reply reaches the user in one call", async () => {
  const { discord, guild, ana, ben, bot } = await openTable();
  const role = guild.addRole("GM");
  bot.handle = async (interaction) => {
    const { options } = interaction;
    const file = await (await fetch(options.getAttachment("file").url)).text();
    const heard = [
      options.getSubcommand(),
      options.getString("name"),
      options.getInteger("level"),
      options.getString("tier"),
      options.getBoolean("alive"),
      options.getMember("player").displayName,
      options.getChannel("home").name,
      options.getRole("role").name,
      file,
    ];
    await interaction.reply({ content: "Added", embeds: [{ fields: [{ name: "Heard", value: heard.join() }] }] });
  };
  const file = { name: "ana.csv", data: "gold" };
  const given = { name: "Edda", level: 3, tier: "Modest", alive: false, player: ben, home: guild.channel, role, file };
  const answer = await ana.command("hero add", given);
  expect(answer).toMatchObject({ type: "reply", private: false, deferred: false, calls: 1 });
  expect(answer.message.field("Heard")).toBe("add,Edda,3,modest,false,Ben,general,GM,gold");
  expect(answer.text).toMatch(/^Added\nHeard\nadd/);
  expect(discord.violations).toEqual([]);
});

test("a subcommand in a group is named in full", async () => {
  const { ana, intercept } = await openTable();
  const { options } = await intercept(() => ana.command("hero bond break"));
  expect([options.getSubcommandGroup(), options.getSubcommand()]).toEqual(["bond", "break"]);
});

test("autocomplete sends what is typed, with the other options so far", async () => {
  const { ana, bot } = await openTable();
  bot.handle = (it) =>
    it.respond([{ name: `${it.options.getFocused()} ${it.options.getInteger("level")}`, value: "x" }]);
  const { choices } = await ana.autocomplete("hero add", "name", "fr", { level: 2 });
  expect(choices).toEqual([{ name: "fr 2", value: "x" }]);
});

test("an update leaves the old snapshot as it was, and still pressable", async () => {
  const { ana, bot, show } = await openTable();
  const { message } = await show({ content: "Pay?", components: [row(button("pay", { label: "Pay 75 gp" }))] });
  bot.handle = (it) => it.update({ content: `${it.customId} on ${it.message.content}`, components: [] });
  const paid = await ana.press(message, /^Pay/);
  expect([paid.type, paid.text, message.text]).toEqual(["update", "pay on Pay?", "Pay?"]);
  expect(message.latest()).toBe(paid.message);
  expect((await ana.press(message, "pay")).text).toBe("pay on Pay?");
  await expect(ana.press(paid, "pay")).rejects.toThrow("There is no button pay");
});

test("selects take labels, values and members", async () => {
  const { ana, ben, bot, show } = await openTable();
  const who = { type: 5, custom_id: "who", placeholder: "Who rolls?" };
  const menu = await show({ components: [row(select({ max_values: 2 })), row(who)] });
  bot.handle = (it) => it.reply(String(it.users?.first().displayName ?? it.values));
  expect((await ana.select(menu, ["Ash", "oak"])).text).toBe("ash,oak");
  expect((await ana.select(menu, ben, "Who rolls?")).text).toBe("Ben");
});

test("a form sends what is entered, keeps what was prefilled, and can update the message that opened it", async () => {
  const { ana, bot, show } = await openTable();
  const sheet = await show({ components: [row(button("Edit"))] });
  bot.handle = (it) =>
    it.showModal(
      form(
        label("Name", textInput("name", { value: "Edda" })),
        label("Gold", textInput("gold")),
        label("Tree", { type: 21, custom_id: "tree", options: options("Oak", "Ash") }),
        label("Veils", { type: 22, custom_id: "veils", options: options("Death", "Illness") }),
        label("Sheet", { type: 19, custom_id: "sheet" }),
      ),
    );
  const opened = await ana.press(sheet, "Edit");
  bot.handle = (it) => {
    const { fields } = it;
    const texts = ["name", "gold"].map((id) => fields.getTextInputValue(id));
    const picks = [fields.getRadioGroup("tree"), fields.getCheckboxGroup("veils")];
    return it.update([...texts, ...picks, fields.getUploadedFiles("sheet").first().name].join(" "));
  };
  const entered = { Gold: 120, tree: "Ash", Veils: ["Death", "Illness"], Sheet: { name: "a.csv", data: "x" } };
  const sent = await ana.submit(opened, entered);
  expect([sent.type, sent.text]).toEqual(["update", "Edda 120 ash death,illness a.csv"]);
});

test("after a defer the answer is the edit, as private as the defer, and follow-ups can be awaited", async () => {
  const { discord, ana, ben, bot } = await openTable();
  bot.handle = async (it) => {
    await it.deferReply({ flags: MessageFlags.Ephemeral, withResponse: true });
    await it.editReply({ files: [{ name: "chart.png", attachment: Buffer.from("png"), description: "A chart" }] });
    await it.followUp("For all");
  };
  const answer = await ana.command("go");
  expect(answer).toMatchObject({ type: "reply", deferred: true, private: true, calls: 2 });
  expect(answer.message.files).toMatchObject([
    { name: "chart.png", bytes: Buffer.from("png"), description: "A chart" },
  ]);
  expect((await answer.next()).text).toBe("For all");
  expect([ana.messages.length, ben.messages.length]).toEqual([2, 1]);
  expect(discord.violations).toEqual([]);
});

test("a follow-up straight after a public defer fills the placeholder, and its ephemeral flag is ignored", async () => {
  const { ana, bot } = await openTable();
  bot.handle = async (it) => {
    await it.deferReply();
    await it.followUp({ content: "Secret", flags: MessageFlags.Ephemeral });
  };
  expect(await ana.command("go")).toMatchObject({ text: "Secret", private: false });
  expect(ana.messages).toHaveLength(1);
});

test("an edit keeps files unless it lists the attachments", async () => {
  const { ana, bot, show } = await openTable();
  const chart = await show({
    components: [row(button("Next"))],
    files: [{ name: "a.png", attachment: Buffer.from("a") }],
  });
  bot.handle = (it) => it.update("Kept");
  expect((await ana.press(chart, "Next")).message.files).toHaveLength(1);
  bot.handle = (it) => it.update({ attachments: [] });
  expect((await ana.press(chart, "Next")).message.files).toEqual([]);
});

test("pings follow allowed_mentions, whose default differs between replies and channel messages", async () => {
  const { guild, ana, ben, bot, show } = await openTable();
  const role = guild.addRole("Party");
  const content = `<@${ana.id}> <@${ben.id}> <@&${role.id}> @everyone`;
  const pinged = async (message) => (await show(message)).message.pinged;
  expect(await pinged({ content })).toEqual([ana.id, ben.id]);
  expect(await pinged({ content, allowedMentions: { parse: [] } })).toEqual([]);
  expect(await pinged({ content, allowedMentions: { users: [ben.id] } })).toEqual([ben.id]);
  expect(await pinged({ embeds: [{ description: content }] })).toEqual([]);
  await bot.client.channels.cache.get(guild.channel.id).send(content);
  expect(guild.channel.messages.at(-1).pinged).toEqual([ana.id, ben.id, role.id, "everyone"]);
});

test("the bot sees a forum post's parents, the member's roles and its own permissions", async () => {
  const { guild, intercept } = await openTable();
  const forum = guild.addChannel("tales", { forum: true, category: guild.addCategory("Campaign") });
  const gm = guild.addMember("Gwen", { manageServer: true, roles: ["GM"] });
  forum.denyBot("EmbedLinks");
  const it = await intercept(() => gm.in(guild.addThread(forum)).command("manage"));
  expect([it.channel.parent.name, it.channel.parent.parent.name]).toEqual(["tales", "Campaign"]);
  expect(it.member.roles.cache.some(({ name }) => name === "GM")).toBe(true);
  expect(it.memberPermissions.has("ManageGuild")).toBe(true);
  for (const permissions of [it.appPermissions, it.channel.permissionsFor(it.guild.members.me)]) {
    expect(permissions.missing(["EmbedLinks", "AttachFiles"])).toEqual(["EmbedLinks"]);
  }
});

test("old messages are forgotten, but one that a user still holds can be pressed", async () => {
  const { guild, ana, bot, show } = await openTable({ remember: 3 });
  const first = await show({ components: [row(button("Again"))] });
  for (let count = 0; count < 20; count++) await show("More");
  expect(guild.channel.messages.length).toBeLessThanOrEqual(6);
  bot.handle = (it) => it.update("Still here");
  expect((await ana.press(first, "Again")).text).toBe("Still here");
});
