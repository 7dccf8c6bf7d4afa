import { expect, test } from "vitest";
import { drivePolls } from "../support/polls.ts";
import { openTable } from "../support/table.ts";

async function gathered() {
  const { settle } = drivePolls();
  const table = await openTable();
  const { ana, ben, gm } = table;
  await ana.command("character add", { name: "Edda", level: 3, gold: 100 });
  await ben.command("character add", { name: "Bran", level: 3, gold: 100 });
  /** Everyone whom a message in the channel pings. */
  const pinged = async () => {
    await settle(table);
    return gm.channel.messages.flatMap((message) => message.pinged);
  };
  const play = async (player) => {
    table.roll(11);
    await player.press(await player.command("winterturn"), /^While Away/);
  };
  return { ...table, pinged, play, settle: () => settle(table) };
}

test("a new winter pings those with a turn to take, but nobody who has turned pings off", async () => {
  const { ana, ben, gm } = await gathered();
  await ben.press(await ben.command("preferences"), "Turn pings off");
  const { message } = await gm.command("winter begin");
  expect([message.pinged, message.text]).toEqual([[ana.id], expect.stringContaining("Winter 1 begins")]);
});

test("an untaken turn is in its player's inbox, once, until it is finished", async () => {
  const { ana, cal, gm, roll } = await gathered();
  await gm.command("winter begin");
  expect((await cal.command("inbox")).text).toContain("Nothing waits on you");
  const turn = await ana.press(await ana.command("inbox"), "Take it: Edda's turn");
  expect(turn).toMatchObject({ private: false, text: expect.stringContaining("How will you spend the winter?") });
  expect((await ana.command("inbox")).text).toContain("Inbox: 1 waiting");
  expect((await gm.command("campaign overview")).text).toContain("Edda's Winter Turn");
  roll(11);
  await ana.press(turn, /^While Away/);
  expect((await ana.command("inbox")).text).toContain("Nothing waits on you");
});

test("the winter's message keeps count, and the GM is told once when all have finished", async () => {
  const { ana, ben, gm, play, pinged } = await gathered();
  const { message } = await gm.command("winter begin");
  await play(ana);
  expect(await pinged()).not.toContain(gm.id);
  expect(message.latest().text).toContain("Winter 1: 1 of 2 finished");

  await play(ben);
  await ben.command("character gold", { amount: 5 });
  expect((await pinged()).filter((id) => id === gm.id)).toHaveLength(1);
  expect(gm.channel.messages.map(({ text }) => text).join()).toContain("Everyone has finished winter 1");
  expect(message.latest().buttons.map(({ label }) => label)).toEqual(["Nudge"]);
});

test("a gift reaches a waiting bill, a later payment reaches the finished turn, and an undone spring goes", async () => {
  const { ana, gm, roll, settle } = await gathered();
  await ana.command("character edit", { "add-debt": 10 });
  roll(9, 4);
  const { message } = await ana.press(await ana.command("winterturn"), /^While Away/);
  await gm.command("character gold", { character: "Edda", amount: 30 });
  await settle();
  await ana.press(message.latest(), "Pay 100 gp");
  await ana.press(await ana.command("inbox"), /^Pay 10 gp/);
  await settle();
  expect(message.latest().field("Copy to your sheet")).toBe("Gold: -92 gp this winter");

  const spring = await gm.press(await gm.command("winter end"), "End the winter anyway");
  await settle();
  const preview = await gm.command("undo");
  const undone = await gm.press(preview, "Undo all of this");
  await settle();
  expect(spring.text).toContain("Gold: -92 gp");
  for (const { text } of [preview, undone]) expect(text, "Edda's turn stands").not.toContain("Gold: -92 gp");
  expect(spring.message.latest().text).not.toContain("The ice goes out");
});
