import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { labelsOn } from "../support/shown.ts";
import { longName, openParty, pagesOf, refusal, sheetOf } from "./party.ts";

async function divorced(assets: string[]) {
  const table = await openParty();
  for (const name of assets) await table.ana.command("asset add", { name, tier: "modest" });
  await table.ana.command("bond add", { name: "Mara", kind: "marriage" });
  await table.ana.command("bond edit", { person: "Mara", status: "broken" });
  return { ...table, inbox: await table.gm.command("inbox") };
}

test("a debt is paid once, however often its button is pressed, and the table is told", async () => {
  const { ana, restart } = await openParty();
  await ana.command("character edit", { "add-debt": 75, "debt-for": "a horse" });
  const inbox = await ana.command("inbox");
  expect(labelsOn(inbox)).toEqual(["Pay 75 gp: Edda's debt"]);
  await restart();
  const [paid, again] = await Promise.all([ana.press(inbox, /Pay/), ana.press(inbox, /Pay/)]);
  expect(paid).toMatchObject({ type: "update", private: true, text: "Inbox\nNothing waits on you." });
  expect(again.text).toContain("nothing was done");
  expect(await paid.next()).toMatchObject({ private: false, text: expect.stringContaining("Paid: 75 gp for a horse") });
  expect((await sheetOf(ana)).field("Gold")).toBe("125 gp");
});

test("a debt cannot be paid from too small a purse, even with an old button", async () => {
  const { ana } = await openParty();
  await ana.command("character edit", { "add-debt": 200 });
  const old = await ana.command("inbox");
  await ana.command("character gold", { amount: -1 });
  expect(await ana.press(old, /Pay/)).toMatchObject(refusal("too little"));
  const inbox = await ana.command("inbox");
  expect(inbox.text).toContain("Only 199 gp");
  expect(inbox.message?.buttons[0].disabled).toBe(true);
});

test("the GM forgives a debt, and no gold moves", async () => {
  const { ana, gm } = await openParty();
  await ana.command("character edit", { "add-debt": 75 });
  await gm.press(await gm.command("inbox"), /Forgive/);
  const sheet = await sheetOf(ana);
  expect([sheet.field("Gold"), sheet.field("Debts")]).toEqual(["200 gp", undefined]);
});

test("a player sees what they await, with nothing to press, and nothing of anyone else's", async () => {
  const { ana, ben } = await divorced([]);
  const inbox = await ana.command("inbox");
  expect(inbox.text).toMatch(/Mara takes an asset.*\n.*Waits on the GM/);
  expect(labelsOn(inbox)).toEqual([]);
  expect((await ben.command("inbox")).text).toContain("Nothing waits");
});

test("a former spouse can take the last of 26 assets", async () => {
  const { ana, gm, inbox } = await divorced(Array.from({ length: 26 }, (_, index) => longName(index + 1)));
  const last = await gm.press(await gm.press(inbox, /Take an asset/), "More ▶");
  const taken = await gm.select(last, longName(26));
  expect((await taken.next()).text).toContain(`${longName(26)} is lost`);
  expect((await gm.select(last, longName(26))).text).toContain("nothing was done");
  const text = (await pagesOf(ana, await sheetOf(ana))).map((page) => page.text).join();
  expect(text).toContain(longName(25));
  expect(text).not.toContain(longName(26));
});

test("an asset sold meanwhile cannot be taken, and the divorce stays open", async () => {
  const { ana, gm, inbox } = await divorced(["Inn"]);
  const list = await gm.press(inbox, /Take an asset/);
  await ana.command("asset edit", { asset: "Inn", status: "lost" });
  expect(await gm.select(list, "Inn")).toMatchObject(refusal("already gone"));
  expect(labelsOn(await gm.press(list, "Back to the inbox"))).toEqual([
    "Take an item: Edda's divorce",
    "Take nothing: Edda's divorce",
    "Note: Edda's divorce",
  ]);
});

test("a former spouse can take an item instead", async () => {
  const { ana, gm, inbox } = await divorced(["Inn"]);
  const taken = await gm.submit(await gm.press(inbox, /Take an item/), { "The item taken": "Father's sword" });
  expect((await taken.next()).text).toContain("Taken: Father's sword");
  expect((await sheetOf(ana)).field("Assets")).toContain("Inn");
});

test("the GM's note reaches no player, before or after the matter is resolved", async () => {
  const { ana, gm, inbox } = await divorced([]);
  const noted = await gm.submit(await gm.press(inbox, /Note/), { Note: "She works for the baron" });
  expect(noted).toMatchObject({ private: true, text: expect.stringContaining("the baron") });
  const look = async () => {
    for (const command of ["inbox", "character sheet", "chronicle"]) await ana.command(command);
  };
  await look();
  await (await gm.press(noted, /Take nothing/)).next();
  await look();
  await gm.command("chronicle");
  expect(ana.messages.map(({ text }) => text).join()).not.toMatch(/baron|private note/i);
});

test("undoing a note is private too", async () => {
  const { gm, inbox } = await divorced([]);
  await gm.submit(await gm.press(inbox, /Note/), { Note: "The baron" });
  expect((await gm.press(await gm.command("undo"), /Undo/)).private).toBe(true);
  expect((await gm.command("inbox")).text).not.toContain("baron");
});

test("someone who is no longer the GM cannot use their old inbox", async () => {
  const { gm, inbox } = await divorced(["Inn"]);
  gm.roles.clear();
  for (const label of labelsOn(inbox)) expect(await gm.press(inbox, label)).toMatchObject(refusal("Only the GM"));
});

test("exhaustion is cleared by the level or all at once, and a doubled press clears no more", async () => {
  const { ana, gm } = await openParty();
  await ana.command("character edit", { exhaustion: 3 });
  expect(labelsOn(await ana.command("inbox"))).toEqual([]);
  const inbox = await gm.command("inbox");
  await gm.press(inbox, /Clear one level/);
  const again = await gm.press(inbox, /Clear one level/);
  expect(again.text).toContain("2 levels");
  expect((await (await gm.press(again, /Clear all/)).next()).text).toContain("exhaustion 2 → 0");
});

test("a long inbox is read whole, and keeps its page when an item is settled", async () => {
  const { ana, gm } = await openParty();
  await ana.command("character edit", { name: longName(0) });
  const threads = Array.from({ length: 10 }, (_, index) => `Thread ${index} `.padEnd(200, "*"));
  for (const thread of threads) await ana.command("character edit", { "add-thread": thread });
  const pages = await pagesOf(gm, (await gm.command("inbox")).message);
  expect(pages.map(({ text }) => text.match(/Thread \d (\\\*){191}/g)?.length)).toEqual([4, 4, 2]);
  const told = await gm.submit(await gm.press(pages[1], /^Resolve and say how: .*\(1\)$/), {
    "How it ends": "In fire",
  });
  expect(told.text).toContain("Page 2 of 3");
  expect((await told.next()).text).toMatch(/Thread 4.*\nIn fire/);
});

test("four matters of the greatest length all show, and each can be read to its end", async () => {
  const { ana, gm, restart, databasePath } = await openParty();
  for (const thread of "abcd") await ana.command("character edit", { "add-thread": thread });
  const text = `${"Snow. ".repeat(332)}The end.`;
  await restart(() => {
    const db = new Sqlite(databasePath);
    db.prepare("update obligations set text = ?, note = ?").run(text, "n".repeat(500));
    db.close();
  });
  const inbox = await gm.command("inbox");
  expect(inbox.text.match(/🔒/g)).toHaveLength(4);
  expect((await gm.press(inbox, "Read it all: Edda's thread (4)")).text).toContain(text);
  const sheet = (await pagesOf(ana, await sheetOf(ana))).map((page) => page.text).join("\n");
  expect(sheet.match(/Snow/g)).toHaveLength(4 * 332);
});
