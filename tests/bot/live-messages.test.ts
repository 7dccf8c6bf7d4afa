import { expect, test } from "vitest";
import { exported, restore } from "../files/uploads.ts";
import { polledTable } from "./polled-table.ts";

const payButton = ({ message }) => message.latest().buttons.find(({ label }) => label.startsWith("Pay 75"));
const withButtons = ({ guild }, title) =>
  guild.channel.messages.filter((each) => !each.private && each.buttons.length > 0 && each.embeds[0]?.title === title);

test("gold from the GM frees the turn's Pay button, and undoing it bars it again", async () => {
  const { ana, gm, atTheDoctor, settle, undo } = await polledTable();
  await ana.command("character gold", { amount: -150 });
  const turn = await atTheDoctor();
  expect(payButton(turn).disabled).toBe(true);
  const gift = await gm.command("character gold", { amount: 100, character: "Edda" });
  await settle();
  expect(payButton(turn).disabled).toBe(false);

  await undo();
  await settle();
  expect(payButton(turn).disabled).toBe(true);
  expect(gift.message.latest().text).toBe("-# This was undone.");
});

test("an older copy loses its buttons and points to the newest, which is the one kept current", async () => {
  const table = await polledTable();
  const { ana, guild, settle } = table;
  const first = await ana.command("winterturn");
  const thread = guild.addThread(guild.channel);
  const second = await ana.in(thread).command("winterturn");
  await ana.command("character gold", { amount: 7 });
  await settle();
  expect(first.message.latest().buttons).toEqual([]);
  expect(first.message.latest().text).toContain(`/channels/${guild.id}/${thread.id}/${second.message.id}`);
  expect(second.message.latest().field("Gold")).toBe("207 gp");
});

test("a press on an older copy, from a lagging phone, leaves one message with buttons", async () => {
  const table = await polledTable();
  const { ana, atTheDoctor, settle } = table;
  const first = await atTheDoctor();
  await ana.command("winterturn");
  await ana.press(first, "Pay 75 gp");
  await settle();
  expect(withButtons(table, "Winter 1: Edda").map(({ id }) => id)).toEqual([first.message.id]);
});

test("an undone roll's message shows neither the roll nor a button", async () => {
  const { ana, roll, undo, settle } = await polledTable();
  roll(6);
  const weather = await ana.command("steading weather");
  await settle();
  await undo();
  await settle();
  expect(weather.message.latest()).toMatchObject({ embeds: [], components: [], content: "-# This was undone." });
});

test("a restore redraws what it brings back, and takes the buttons from what it does not", async () => {
  const { ana, ben, gm, settle, undo } = await polledTable();
  const edda = await ana.command("winterturn");
  const saved = await exported(gm);
  await ana.command("character gold", { amount: 7 });
  const bram = await ben.command("winterturn");
  await settle();
  await restore(gm, saved);
  await settle();
  expect(edda.message.latest().field("Gold")).toBe("200 gp");
  expect(bram.message.latest()).toMatchObject({ components: [], content: expect.stringContaining("no longer part") });

  await undo();
  await settle();
  expect(edda.message.latest().field("Gold")).toBe("207 gp");
});

test("deleting the campaign takes the buttons from its messages, and leaves their story", async () => {
  const { ana, gm, settle } = await polledTable();
  const turn = await ana.command("winterturn");
  await gm.submit(await gm.press(await gm.command("campaign delete"), /^Delete it/), { word: "delete" });
  await settle();
  expect(turn.message.latest()).toMatchObject({ components: [], embeds: turn.message.embeds });
});

test("many changes make one edit, and a change that a message does not show makes none", async () => {
  const { ana, ben, discord, settle } = await polledTable();
  const turn = await ana.command("winterturn");
  await ben.command("character gold", { amount: 1 });
  await settle();
  expect(discord.requests.editMessage).toBeUndefined();
  for (let amount = 1; amount <= 10; amount++) await ana.command("character gold", { amount });
  await settle();
  expect([discord.requests.editMessage, turn.message.latest().field("Gold")]).toEqual([1, "255 gp"]);
});

test("a channel gets at most three edits in five seconds", async () => {
  const { ana, discord, poll, settle } = await polledTable();
  const turn = await ana.command("winterturn");
  for (let amount = 1; amount <= 6; amount++) {
    await ana.command("character gold", { amount });
    await poll();
  }
  expect(discord.requests.editMessage).toBe(3);
  await settle();
  expect(turn.message.latest().field("Gold")).toBe("221 gp");
});

test("an edit that is held up until after a press does not have the last word", async () => {
  const { ana, discord, atTheDoctor, poll, settle } = await polledTable();
  const turn = await atTheDoctor();
  await ana.command("character gold", { amount: 1 });
  discord.faults.delay("editMessage", 200);
  const editing = poll();
  while (!discord.requests.editMessage) await new Promise(setImmediate);
  const paid = await ana.press(turn, "Pay 75 gp");
  await editing;
  await settle();
  expect(turn.message.latest().text).toBe(paid.text);
});

test("a late edit of the odds does not turn the board back into the gathering", async () => {
  const table = await polledTable();
  const { ana, gm, discord, roll, settle } = table;
  const gathering = await gm.command("village start");
  const edits = discord.requests.editReply;
  discord.faults.delay("editReply", 200);
  const joined = await ana.command("village skills", { farmer: 4 });
  while (discord.requests.editReply === edits) await new Promise(setImmediate);
  roll(5);
  const begin = gathering.message.buttons.find(({ custom_id }) => custom_id.startsWith("v-begin")).custom_id;
  await gm.press(joined, begin);
  await joined.next();
  await settle();
  const live = table.guild.channel.messages.filter((each) => !each.private && each.buttons.length > 0);
  expect(live.map(({ embeds }) => embeds[0].title)).toEqual(["Winter Village: week 1 of 12"]);
});

test("a deleted message is forgotten, and a lost permission is made up for at the next change", async () => {
  const { ana, ben, gm, guild, discord, settle } = await polledTable();
  const [edda, bram] = [await ana.command("winterturn"), await ben.command("winterturn")];
  await settle();
  edda.message.delete();
  for (const amount of [1, 2]) {
    expect((await ana.command("character gold", { amount })).private).toBe(false);
    await settle();
  }
  expect(discord.requests.editMessage).toBe(1);

  guild.channel.denyBot("ViewChannel");
  const elsewhere = guild.addChannel("notes");
  await gm.in(elsewhere).command("character gold", { amount: 5, character: "Bram" });
  await settle();
  expect(bram.message.latest().field("Gold")).toBe("200 gp");
  guild.channel.denyBot();
  await ana.command("character gold", { amount: 3 });
  await settle();
  expect(bram.message.latest().field("Gold")).toBe("205 gp");
});

test("a change that a restart cut off from its redraw is drawn after it", async () => {
  const { ana, restart, settle } = await polledTable();
  const turn = await ana.command("winterturn");
  await ana.command("character gold", { amount: 7 });
  await restart();
  await settle();
  expect(turn.message.latest().field("Gold")).toBe("207 gp");
});

test("a message whose channel has passed to another campaign stops being kept current there", async () => {
  const { ana, gm, guild, settle } = await polledTable();
  const channel = guild.addChannel("second-table");
  const turn = await ana.in(channel).command("winterturn");
  await gm.command("campaign new", { name: "Marshedge", channel });
  await ana.command("character gold", { amount: 7 });
  await settle();
  expect(turn.message.latest()).toMatchObject({ components: [], embeds: turn.message.embeds });
  expect(turn.message.latest().content).toContain("no longer played here");
});
