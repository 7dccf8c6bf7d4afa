import { expect, test } from "vitest";
import { openParty, refusal, sheetOf } from "./party.ts";

test("gold, a spouse and an inn are entered on the turn's own message, and count in the turn", async () => {
  const { ana } = await openParty();
  const opening = await ana.command("winterturn");
  const fill = async (button, values) => ana.submit(await ana.press(opening, button), values);
  expect((await fill("Correct gold", { Gold: "1,200 gp" })).message?.field("Gold")).toBe("1,200 gp");
  await fill("Add a person", { Name: "_Ash_", Bond: "Marriage", Dependent: "Yes" });
  const last = await fill("Add an asset", { Name: "The Inn", Tier: "Modest" });
  expect(last).toMatchObject({ type: "update", calls: 1, message: { id: opening.message?.id } });
  expect(last.text).toContain("**People**: \\_Ash\\_ (spouse and dependent)");
  expect(last.message?.buttons[0].label).toBe("Roll income for 1 asset");
});

test("a bad or repeated correction, or another player's, changes nothing", async () => {
  const { ana, ben } = await openParty();
  const opening = await ana.command("winterturn");
  const fill = async (button, values) => ana.submit(await ana.press(opening, button), values);
  expect(await fill("Correct gold", { Gold: "12 5" })).toMatchObject(refusal("no amount of gold"));
  await fill("Add an asset", { Name: "Inn", Tier: "Modest" });
  expect(await fill("Add an asset", { Name: "Inn", Tier: "Modest" })).toMatchObject(refusal("already owns"));
  expect(await ben.press(opening, "Correct gold")).toMatchObject(refusal("Only Ana"));
  const sheet = await sheetOf(ana);
  expect([sheet.field("Gold"), sheet.field("Assets")]).toEqual(["200 gp", "**Inn**: modest"]);
});

test("a gold form left open while the turn goes on refunds nothing", async () => {
  const { ana, roll } = await openParty();
  const opening = await ana.command("winterturn");
  const form = await ana.press(opening, "Correct gold");
  roll(14);
  await ana.press(opening, /While Away/);
  expect(await ana.submit(form, { Gold: "200" })).toMatchObject(refusal("/character edit"));
  expect((await sheetOf(ana)).field("Gold")).toBe("188 gp");
});

test("a form renames and describes those that a turn has brought, two at a time", async () => {
  const { ana, ben, roll } = await openParty();
  await ana.command("character edit", { gold: 600 });
  roll(16);
  const turn = await ana.press(await ana.command("winterturn"), /Build Assets/);
  expect(await ben.press(turn, /Rename/)).toMatchObject(refusal("Only Ana"));
  const renamed = await ana.submit(await ana.press(turn, /Rename .* and 1 more/), {
    "Lucrative asset": "The Salt Fleet",
    Confidant: "Frédéric",
    "Describe The trading post": "Nine ships,\nall leaking",
  });
  expect(renamed).toMatchObject({ type: "update", text: expect.stringContaining("is now called The Salt Fleet") });
  const sheet = await sheetOf(ana);
  expect(sheet.field("Assets")).toBe("**The Salt Fleet**: lucrative\n-# Nine ships, all leaking");
  expect(sheet.field("People")).toContain("Frédéric");
  expect(await ana.command("bond edit", { person: "frederic", remove: true })).toMatchObject(refusal("Only the GM"));
});

test("a character who retires at a turn's opening leaves no choice waiting, and may start it afresh", async () => {
  const { ana } = await openParty();
  await ana.command("winterturn");
  const retired = await ana.command("character retire");
  expect((await ana.command("inbox")).text).toContain("Nothing waits");
  await ana.press(retired, /Bring back/);
  expect((await ana.command("winterturn")).text).toContain("Recovery");
});
