import { expect, test } from "vitest";
import { button, form, label, openTable, options, row, select, textInput } from "./tiny-bot.ts";

async function expectImpossible({ discord }, act, reason) {
  const before = discord.requests.callback;
  await expect(act()).rejects.toMatchObject({ name: "ImpossibleAction", message: expect.stringContaining(reason) });
  expect(discord.requests.callback).toBe(before);
}

test.each([
  ["stop", {}, "no command /stop"],
  ["hero", {}, "no command /hero"],
  ["manage", {}, "not offered"],
  ["hero add", {}, "needs the option name"],
  ["hero add", { name: " " }, "1 to 10 characters"],
  ["hero add", { name: "Bartholomew" }, "1 to 10 characters"],
  ["hero add", { name: true }, "must be text"],
  ["hero add", { name: "Edda", age: 3 }, "no option called age"],
  ["hero add", { name: "Edda", level: 0 }, "at least 1"],
  ["hero add", { name: "Edda", level: 21 }, "at most 20"],
  ["hero add", { name: "Edda", level: 1.5 }, "a whole number"],
  ["hero add", { name: "Edda", tier: "grand" }, "one of Modest"],
  ["hero add", { name: "Edda", alive: "yes" }, "true or false"],
  ["hero add", { name: "Edda", player: "Zed" }, "no user called Zed"],
  ["hero add", { name: "Edda", home: "Campaign" }, "no channel called Campaign"],
  ["hero add", { name: "Edda", file: "a.csv" }, "a file"],
])("no one can send /%s with %j", async (name, given, reason) => {
  const table = await openTable();
  table.guild.addCategory("Campaign");
  await expectImpossible(table, () => table.ana.command(name, given), reason);
});

test.each([
  ["press a button that is not there", ({ ana }, shown) => ana.press(shown, "Flee"), "no button Flee"],
  ["press a disabled button", ({ ana }, shown) => ana.press(shown, "Pay"), "disabled"],
  ["send a link to the bot", ({ ana }, shown) => ana.press(shown, "Rules"), "is a link"],
  ["press in another's private message", ({ ben }, shown) => ben.press(shown, "Go"), "private"],
  ["pick what is not offered", ({ ana }, shown) => ana.select(shown, "Elm"), "no option Elm"],
  ["pick too many", ({ ana }, shown) => ana.select(shown, ["Oak", "Ash"]), "takes 1, not 2"],
  ["pick one thing twice", ({ ana }, shown) => ana.select(shown, ["Oak", "oak"]), "twice"],
  ["use a disabled select", ({ ana }, shown) => ana.select(shown, "Oak", "shut"), "disabled"],
  ["use a select that is not there", ({ ana }, shown) => ana.select(shown, "Oak", 2), "no select 2"],
  ["complete a plain option", ({ ana }) => ana.autocomplete("hero add", "level"), "does not autocomplete"],
])("no one can %s", async (_, act, reason) => {
  const table = await openTable();
  const rules = { type: 2, style: 5, label: "Rules", url: "https://example.com" };
  const buttons = row(button("Go"), button("Pay", { disabled: true }), rules);
  const components = [buttons, row(select()), row(select({ custom_id: "shut", disabled: true }))];
  const shown = await table.show({ flags: 64, components });
  await expectImpossible(table, () => act(table, shown), reason);
});

test.each([
  ["the message is deleted", (_, shown) => shown.message.delete(), "deleted"],
  ["they have left", ({ guild, ana }) => guild.removeMember(ana), "Ana is not in Stonetop"],
  ["the bot is kicked", ({ guild }) => guild.kickBot(), "The bot is not in"],
  ["the server is down", ({ guild }) => guild.beginOutage(), "outage"],
])("no one can press a button once %s", async (_, arrange, reason) => {
  const table = await openTable();
  const shown = await table.show({ components: [row(button("Go"))] });
  arrange(table, shown);
  await expectImpossible(table, () => table.ana.press(shown, "Go"), reason);
});

test.each([
  ["ana", { Name: "" }, "Name is required"],
  ["ana", { Name: "Bartholomew" }, "0 to 5 characters"],
  ["ana", { Name: "A\nB" }, "one line"],
  ["ana", { Age: 3 }, "no field Age"],
  ["ana", { Tree: ["Oak", "Ash"] }, "not 2"],
  ["ana", { Sheet: { name: "a.exe", data: "" } }, "not one of .csv"],
  ["ben", {}, "shown to Ana"],
])("%s cannot send Ana's form with %j", async (who, values, reason) => {
  const table = await openTable();
  table.bot.handle = (it) =>
    it.showModal(
      form(
        label("Name", textInput("name", { value: "Edda", max_length: 5 })),
        label("Tree", { type: 21, custom_id: "tree", required: false, options: options("Oak", "Ash") }),
        label("Sheet", { type: 19, custom_id: "sheet", required: false, file_types: [".csv"] }),
      ),
    );
  const opened = await table.ana.command("go");
  await expectImpossible(table, () => table[who].submit(opened, values), reason);
});
