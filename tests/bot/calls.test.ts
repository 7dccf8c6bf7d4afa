import { expect, test } from "vitest";
import { file } from "../files/uploads.ts";
import { FERRY } from "../village/ferry.ts";
import { HOUR, pingsIn, polledTable } from "./polled-table.ts";

async function watched() {
  const table = await polledTable();
  const pings = pingsIn(table);
  let seen = 0;
  return {
    ...table,
    /** Those pinged since this was last asked. */
    async pinged() {
      await table.settle();
      const fresh = pings().slice(seen);
      seen += fresh.length;
      return fresh;
    },
    mute: async (player) => player.press(await player.command("preferences"), /ping/i),
  };
}

test("whoever play comes to wait on is pinged once, in the answer itself, unless their pings are off", async () => {
  const { gm, ana, ben, cal, mute, pinged } = await watched();
  await cal.command("character add", { name: "Maren", level: 1, gold: 0 });
  await mute(cal);
  expect((await gm.command("winter begin")).message.pinged).toEqual([ana.id, ben.id]);
  await gm.command("winter status");
  await ana.command("winterturn");
  await ben.command("character gold", { amount: 1 });
  expect(await pinged()).toEqual(["Ana", "Ben"]);
});

test("an open choice calls a character's new player", async () => {
  const { ana, cal, atTheDoctor, pinged } = await watched();
  await atTheDoctor();
  await pinged();
  await ana.command("character give", { player: cal });
  expect(await pinged()).toEqual(["Cal"]);
});

test("the GM is pinged once for a run of rulings, and again once they have looked", async () => {
  const { gm, ana, ben, cal, dee, leaveRuling, pinged } = await watched();
  await cal.command("character add", { name: "Maren", level: 1, gold: 50 });
  await dee.command("character add", { name: "Orla", level: 1, gold: 50 });
  await gm.command("winter begin");
  await pinged();
  await leaveRuling(ana);
  await leaveRuling(ben);
  expect(await pinged()).toEqual(["Gwen"]);
  await gm.command("inbox");
  await leaveRuling(cal);
  expect(await pinged()).toEqual(["Gwen"]);
});

test("the GM is told when the last turn is finished", async () => {
  const { gm, ana, ben, leaveRuling, pinged } = await watched();
  await gm.command("winter begin");
  await leaveRuling(ana);
  await pinged();
  const told = await (await leaveRuling(ben)).next();
  expect([told.pinged, told.text]).toEqual([[gm.id], expect.stringMatching(/finished/)]);
});

test("a nudge pings whom the game waits on, and nobody twice in twelve hours, whoever presses it", async () => {
  const { gm, ana, ben, cal, skip, restart } = await watched();
  const status = await gm.command("winter begin");
  expect((await ana.press(status, "Nudge")).message.pinged).toEqual([ben.id]);
  expect((await cal.press(status, "Nudge")).message.pinged).toEqual([ana.id]);
  await restart(() => skip(11 * HOUR));
  expect(await gm.press(status, "Nudge")).toMatchObject({ private: true, text: expect.stringContaining("12 hours") });
  skip(HOUR);
  expect((await gm.press(status, "Nudge")).message.pinged).toEqual([ana.id, ben.id]);
});

test("a turn's own Nudge pings its player alone, never with pings off, and does not say which is the cause", async () => {
  const { ana, ben, gm, mute } = await watched();
  const [edda, bram] = [await ana.command("winterturn"), await ben.command("winterturn")];
  expect((await ana.press(edda, "Nudge")).text).toContain("the next move is yours");
  expect((await gm.press(edda, "Nudge")).message.pinged).toEqual([ana.id]);
  await mute(ben);
  const [rested, muted] = [await gm.press(edda, "Nudge"), await gm.press(bram, "Nudge")];
  expect([muted.private, muted.text]).toEqual([true, rested.text.replace("Ana", "Ben")]);
});

test("a challenge that starts once its file is read calls the party, and its board is live", async () => {
  const { gm, ana, roll, pinged } = await watched();
  roll(7);
  const board = await gm.command("village start", { file: file(FERRY, "crossing.yaml"), bonus: 0 });
  expect(await pinged()).toEqual(["Ana", "Ben"]);
  const newer = await ana.command("village board");
  expect(await pinged()).toEqual([]);
  expect(board.message.latest()).toMatchObject({ components: [], content: expect.stringContaining(newer.message.id) });
});

test("the GM can be nudged to bring spring, and to begin a challenge", async () => {
  const { gm, ana, ben, leaveRuling, settle, skip } = await watched();
  const status = await gm.command("winter begin");
  for (const player of [ana, ben]) await leaveRuling(player);
  await settle();
  expect((await ana.press(status.message.latest(), "Nudge")).message.pinged).toEqual([gm.id]);
  skip(12 * HOUR);
  await gm.command("campaign settings", { planner: false });
  expect((await ana.press(await gm.command("village start"), "Nudge")).message.pinged).toEqual([gm.id]);
});
