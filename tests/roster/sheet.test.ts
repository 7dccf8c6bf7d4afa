import { expect, test } from "vitest";
import { longName, openParty, pagesOf, sheetOf } from "./party.ts";

test("the sheet shows gold, people, assets, debts, and what is in force", async () => {
  const { ana, ben } = await openParty();
  await ana.command("bond add", { name: "Mara", kind: "marriage" });
  await ana.command("bond add", { name: "Wren", kind: "parental", dependent: true });
  await ana.command("bond add", { name: "Tam", kind: "parental" });
  await ana.command("bond add", { name: "Hesper", kind: "confidant" });
  await ana.command("bond edit", { person: "Hesper", status: "broken", cause: "Sold her secret" });
  await ana.command("asset add", { name: "The Kettle", tier: "modest" });
  await ana.command("asset edit", { asset: "The Kettle", "next-roll": -2 });
  await ana.command("character edit", {
    "add-debt": 150,
    "debt-for": "a horse",
    "add-thread": "a favour to the guild",
  });

  const sheet = await sheetOf(ben, "Edda");
  expect(sheet.private).toBe(false);
  expect(sheet.field("Gold")).toBe("200 gp");
  expect(sheet.field("People")).toBe(
    "**Mara**: spouse\n**Wren**: child and dependent\n**Tam**: child\n**Hesper**: confidant (broken)\n-# Sold her secret",
  );
  expect(sheet.field("Assets")).toBe("**The Kettle**: modest, -2 on its next roll");
  expect(sheet.field("Debts")).toBe("• 150 gp for a horse");
  expect(sheet.field("Waiting on the GM")).toBe("• A favour to the guild");
  expect(sheet.field("Benefits")).toMatch(/Marriage.*\n.*reroll 2 damage dice$/);
  expect(sheet.field("Penalties")).toMatch(/Hesper.*hostile/);
  expect(sheet.buttons).toEqual([]);
});

test("40 people and 50 assets with 80-character names can all be read, over pages", async () => {
  const { ana } = await openParty();
  const people = Array.from({ length: 40 }, (_, index) => longName(index));
  const assets = Array.from({ length: 50 }, (_, index) => longName(100 + index));
  for (const name of people) await ana.command("bond add", { name, kind: "confidant", dependent: true });
  for (const name of assets) await ana.command("asset add", { name, tier: "lucrative" });
  expect((await ana.command("asset add", { name: "One more", tier: "modest" })).text).toContain("50 assets");

  const pages = await pagesOf(ana, await sheetOf(ana));
  const text = pages.map((page) => page.text).join("\n");
  expect(pages.length).toBeGreaterThan(1);
  expect(pages.map((page) => page.field("Gold"))).toEqual(pages.map(() => "200 gp"));
  expect([...people, ...assets].filter((name) => !text.includes(name))).toEqual([]);
  expect(text).not.toContain("…");
});

test("names and causes made wholly of markdown are not clipped", async () => {
  const { ana } = await openParty();
  for (const mark of "*_~`|") {
    const name = mark.repeat(80);
    await ana.command("bond add", { name, kind: "confidant" });
    await ana.command("bond edit", { person: name, status: "broken", cause: mark.repeat(200) });
  }
  const text = (await pagesOf(ana, await sheetOf(ana))).map((page) => page.text).join("\n");
  for (const mark of "*_~`|") expect(text).toContain(`\\${mark}`.repeat(200));
  expect(text).not.toContain("…");
});

test.each([
  ["@everyone", "\\@everyone"],
  ["_Ash_", "\\_Ash\\_"],
  ["**Bo", "\\*\\*Bo"],
  ["[a](https://example.com)", "\\[a\\](https\\://example.com)"],
  ["Ti`ck", "Ti\\`ck"],
])("someone called %s is shown as typed, with no ping and no link", async (name, escaped) => {
  const { ana } = await openParty();
  const added = await ana.command("bond add", { name, kind: "confidant" });
  expect(added.text).toContain(escaped);
  expect(added.message?.pinged).toEqual([]);
  expect((await ana.press(added, "See the sheet")).message?.field("People")).toBe(`**${escaped}**: confidant`);
  expect((await ana.command("bond edit", { person: name, dependent: true })).private).toBe(false);
});
