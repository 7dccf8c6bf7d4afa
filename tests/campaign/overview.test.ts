import { expect, test } from "vitest";
import { polledTable } from "../bot/polled-table.ts";

test("the overview gives the date, purses, troubles, each game's numbers and who is awaited, and no secret", async () => {
  const { gm, ana, roll } = await polledTable();
  expect((await ana.command("campaign overview")).message.embeds[0].fields).toEqual([
    { name: "Waiting on", value: "Nobody" },
  ]);
  await ana.command("bond add", { name: "Mara", kind: "marriage" });
  await gm.command("bond edit", { character: "Edda", person: "Mara", status: "threatened" });
  await ana.command("character edit", { "add-debt": 75, "debt-for": "a boat" });
  await gm.command("steading threat", { name: "Wolves", action: "add" });
  await gm.command("winter begin");
  roll(6, 6, 5);
  await gm.command("season spring", { roller: ana });
  await gm.command("village start", { bonus: 0 });

  const { text, message } = await gm.command("campaign overview");
  expect(text).toMatch(/Year 1 · Winter 1 is under way · Spring in /);
  expect(text).toContain("**Edda** (Ana): 200 gp\n-# Owes 75 gp · Threatened: Mara\n**Bram** (Ben): 200 gp");
  expect(text).toMatch(/Fortunes \+1 · Surplus 1 · Population \+0/);
  expect(message.field("Winter Village: week 1")).toBe("Food 0 · Warmth 0 · Health 0 · Structure 0");
  expect(message.field("Waiting on")).toMatch(/^\*\*Ana\*\*: .*Spring.*\n\*\*Ben\*\*: /);
  expect(text).not.toContain("Wolves");
});

test("the GM's live copies keep themselves current, and a plain look takes nothing from them", async () => {
  const { gm, ana, settle } = await polledTable();
  expect((await ana.command("campaign overview", { live: true })).text).toContain("Only the GM");
  const overview = await gm.command("campaign overview", { live: true });
  const sheet = await gm.command("steading view", { live: true });
  const plain = await ana.command("campaign overview");
  await ana.command("steading view");
  await ana.command("character gold", { amount: 7 });
  await gm.command("steading edit", { surplus: 9 });
  await gm.command("steading threat", { name: "Wolves", action: "add" });
  await settle();
  expect(overview.message.latest().text).toMatch(/207 gp.*Surplus 9/s);
  expect(sheet.message.latest().field("Surplus")).toBe("9");
  expect(sheet.message.latest().text).not.toContain("Wolves");
  expect(plain.message.latest()).toBe(plain.message);
});

test("a live overview stays current on the page that it was turned to", async () => {
  const { gm, ana, settle } = await polledTable();
  for (const name of "CDEFG") await gm.command("character add", { name, level: 1, gold: 0 });
  const overview = await gm.command("campaign overview", { live: true });
  await settle();
  const turned = await ana.press(overview, /More/);
  await gm.command("character gold", { character: "G", amount: 3 });
  await settle();
  expect(turned.message.latest().text).toMatch(/\*\*G\*\*.*: 3 gp.*Page 2 of 2/s);
});
