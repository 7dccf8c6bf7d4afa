import { MessageFlags } from "discord.js";
import { describe, expect, test } from "vitest";
import { button, form, label, openTable, row, textInput } from "./tiny-bot.ts";

const MESSAGE = { content: "Hi" };
const FORM = form(label("Name", textInput("name", { value: "Edda" })));
const RESPONSES = { 1: undefined, 4: MESSAGE, 5: undefined, 6: undefined, 7: MESSAGE, 8: { choices: [] }, 9: FORM };
const pressable = { content: "Choose", components: [row(button("Go"))] };

async function formFrom({ ana, bot }, act) {
  bot.handle = (it) => it.showModal(FORM);
  const opened = await act();
  return () => ana.submit(opened);
}

async function pressing({ ana, show }) {
  const shown = await show(pressable);
  return () => ana.press(shown, "Go");
}

function stoppedClock() {
  const clock = { time: Date.UTC(2026, 0), now: () => clock.time };
  return clock;
}

describe("the first response", () => {
  test.each([
    ["a command", [4, 5, 9], (table) => () => table.ana.command("go")],
    ["a button", [4, 5, 6, 7, 9], pressing],
    ["autocomplete", [8], (table) => () => table.ana.autocomplete("hero add", "name")],
    ["a form opened by a command", [4, 5], (table) => formFrom(table, () => table.ana.command("go"))],
    ["a form opened by a button", [4, 5, 6, 7], async (table) => formFrom(table, await pressing(table))],
  ])("to %s is one of the types %j", async (_, allowed, prepare) => {
    const table = await openTable();
    const act = await prepare(table);
    const accepted = [];
    for (const [type, data] of Object.entries(RESPONSES)) {
      const { status } = await table.callback(await table.intercept(act), Number(type), data);
      if (status === 204) accepted.push(Number(type));
    }
    expect(accepted).toEqual(allowed);
    expect(table.discord.violations).toHaveLength(7 - allowed.length);
  });

  test("comes once", async () => {
    const { ana, intercept, callback } = await openTable();
    const interaction = await intercept(() => ana.command("go"));
    await callback(interaction, 5);
    expect(await callback(interaction, 9, FORM)).toMatchObject({ status: 400, code: 40060 });
  });

  test.each([
    [3000, { status: 204 }],
    [3001, { status: 404, code: 10062 }],
  ])("after %i ms gets %j", async (wait, result) => {
    const clock = stoppedClock();
    const { ana, intercept, callback } = await openTable({ now: clock.now });
    const interaction = await intercept(() => ana.command("go"));
    expect(interaction.createdTimestamp).toBe(clock.time);
    clock.time += wait;
    expect(await callback(interaction, 4, MESSAGE)).toMatchObject(result);
  });

  test.each([
    ["never comes", () => {}, { answerWithin: 20 }, "did not respond in time"],
    ["is a defer with nothing after it", (it) => it.deferReply(), { patience: 20 }, "never showed a result"],
  ])("that %s fails the action and is a violation", async (_, handle, settings, reason) => {
    const { discord, ana, bot } = await openTable(settings);
    bot.handle = handle;
    await expect(ana.command("go")).rejects.toThrow(reason);
    expect(discord.violations).toMatchObject([{ request: "/go" }]);
  });
});

test("an interaction's token works from its first response until 15 minutes are up", async () => {
  const clock = stoppedClock();
  const { discord, ana, intercept, callback, request } = await openTable({ now: clock.now });
  const interaction = await intercept(() => ana.command("go"));
  const followUp = () => request("POST", `/webhooks/${discord.applicationId}/${interaction.token}`, MESSAGE);
  expect(await followUp()).toMatchObject({ status: 404, code: 10015 });
  await callback(interaction, 4, MESSAGE);
  clock.time += 15 * 60_000;
  expect(await followUp()).toMatchObject({ status: 200 });
  clock.time += 1;
  expect(await followUp()).toMatchObject({ status: 401, code: 50027 });
});

describe("requests", () => {
  const NOWHERE = "700000000000000000";
  const inChannel = ({ guild }) => `/channels/${guild.channel.id}/messages`;
  const secretly = { ...MESSAGE, flags: MessageFlags.Ephemeral };

  test.each([
    ["an unknown route", 404, 0, (t) => t.request("GET", "/teapot")],
    ["no token", 401, 0, (t) => t.request("GET", "/gateway/bot", undefined, {})],
    ["another application", 404, 10002, (t) => t.request("GET", `/applications/${NOWHERE}/commands`)],
    ["an unknown interaction", 404, 10062, (t) => t.callback({ id: NOWHERE, token: "x" }, 4, MESSAGE)],
    ["an unknown server", 404, 10004, (t) => t.request("GET", `/guilds/${NOWHERE}`)],
    ["an unknown channel", 404, 10003, (t) => t.request("GET", `/channels/${NOWHERE}`)],
    ["an unknown message", 404, 10008, (t) => t.request("GET", `${inChannel(t)}/${NOWHERE}`)],
    ["an ephemeral channel message", 400, 50035, (t) => t.request("POST", inChannel(t), secretly)],
    [
      "a message in a category",
      400,
      50008,
      (t) => t.request("POST", `/channels/${t.guild.addCategory("All").id}/messages`, MESSAGE),
    ],
    [
      "editing a private message through its channel",
      404,
      10008,
      async (t) => t.request("PATCH", `${inChannel(t)}/${(await t.show(secretly)).message.id}`, MESSAGE),
    ],
  ])("with %s get %i and code %i, as a violation", async (_, status, code, send) => {
    const table = await openTable();
    expect(await send(table)).toMatchObject({ status, code });
    expect(table.discord.violations).toMatchObject([{ status, code }]);
  });

  const OK = undefined;
  test.each([
    ["nothing is wrong", () => {}, [OK, OK, OK]],
    ["the message is deleted", ({ message }) => message.delete(), [10008, 10008, OK]],
    ["the thread is archived", ({ thread }) => thread.archive(), [OK, 50083, OK]],
    ["the thread is locked", ({ thread }) => thread.archive({ locked: true }), [OK, 50083, 160005]],
    ["the channel is deleted", ({ guild }) => guild.channel.delete(), [10003, 10003, 10003]],
    ["the bot is kicked", ({ guild }) => guild.kickBot(), [50001, 50001, 50001]],
    ["the bot cannot view", ({ guild }) => guild.channel.denyBot("ViewChannel"), [50001, 50001, 50001]],
    ["it cannot read history", ({ guild }) => guild.channel.denyBot("ReadMessageHistory"), [50001, OK, OK]],
    ["it cannot embed", ({ guild }) => guild.channel.denyBot("EmbedLinks"), [OK, 50013, 50013]],
    ["it cannot send in threads", ({ guild }) => guild.channel.denyBot("SendMessagesInThreads"), [OK, OK, 50013]],
    ["it cannot send outside threads", ({ guild }) => guild.channel.denyBot("SendMessages"), [OK, OK, OK]],
  ])("to get, edit and send in a thread when %s are never violations", async (_, arrange, codes) => {
    const { discord, guild, ana, request } = await openTable();
    const thread = guild.addThread(guild.channel);
    const { message } = await ana.in(thread).command("go");
    arrange({ guild, thread, message });
    const [path, board] = [`/channels/${thread.id}/messages`, { embeds: [{ title: "Board" }] }];
    const results = [
      await request("GET", `${path}/${message.id}`),
      await request("PATCH", `${path}/${message.id}`, board),
      await request("POST", path, board),
    ];
    expect(results.map(({ code }) => code)).toEqual(codes);
    expect(discord.excused.map(({ code }) => code)).toEqual(codes.filter(Boolean));
    expect(discord.violations).toEqual([]);
  });

  test("list the bot's servers by pages", async () => {
    const { discord, guild, bot } = await openTable();
    const [left, second, third] = ["Left", "Second", "Third"].map((name) => discord.addGuild(name));
    left.kickBot();
    expect([...(await bot.client.guilds.fetch({ limit: 2 })).keys()]).toEqual([guild.id, second.id]);
    expect([...(await bot.client.guilds.fetch({ after: second.id })).keys()]).toEqual([third.id]);
  });
});
