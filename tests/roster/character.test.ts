import { expect, test } from "vitest";
import { openTable } from "../support/table.ts";
import { openParty, refusal, sheetOf } from "./party.ts";

const EDDA = { name: "Edda", level: 3, gold: 100 };

test("gold moves by the amount given, and never below nothing", async () => {
  const { ana } = await openTable();
  expect(await ana.command("character add", EDDA)).toMatchObject({ private: false, calls: 1 });
  expect((await ana.command("character gold", { amount: 50 })).message?.field("Gold")).toBe("150 gp");
  expect((await ana.command("character gold", { amount: -150 })).message?.field("Gold")).toBe("0 gp");
  expect(await ana.command("character gold", { amount: -1 })).toMatchObject({
    private: true,
    text: "Edda has 0 gp, too little to pay 1 gp.",
  });
});

test("only the GM adds a character for someone else", async () => {
  const { ana, ben, gm } = await openTable();
  expect((await ana.command("character add", { ...EDDA, player: ben })).text).toContain("Only the GM can");
  expect((await gm.command("character add", { ...EDDA, player: ben })).text).toContain("Played by Ben");
  expect((await ben.command("character gold", { amount: 1 })).message?.field("Gold")).toBe("101 gp");
});

test("edit sets gold outright, and reaches every number on the sheet", async () => {
  const { ben } = await openParty();
  const answer = await ben.command("character edit", {
    name: "Brân",
    level: 5,
    gold: 0,
    persuasion: -1,
    "con-save": 0,
  });
  expect(answer.private).toBe(false);
  expect(answer.text).toContain("Persuasion not set → -1");
  const sheet = await sheetOf(ben);
  expect(sheet.embeds[0].title).toBe("Brân");
  expect(["Gold", "Level", "Persuasion", "Con save"].map((name) => sheet.field(name))).toEqual([
    "0 gp",
    "5",
    "-1",
    "+0",
  ]);
});

test("an edit that changes nothing, takes a used name or is another's is refused whole", async () => {
  const { ana, ben } = await openParty();
  expect(await ana.command("character edit", { level: 3 })).toMatchObject(refusal("changes nothing"));
  expect(await ana.command("character edit", { name: "bran", gold: 1 })).toMatchObject(refusal("already has"));
  expect(await ana.command("character edit", { "debt-for": "ale" })).toMatchObject(refusal("add-debt"));
  expect(await ben.command("character edit", { character: "Edda", gold: 1 })).toMatchObject(
    refusal("Only Ana or the GM"),
  );
  expect((await sheetOf(ana)).field("Gold")).toBe("200 gp");
});

test("the GM may edit anyone, and the record says so", async () => {
  const { gm } = await openParty();
  expect((await gm.command("character edit", { character: "Edda", level: 4 })).text).toContain("The GM acts for Edda");
});

test("a player may take on a penalty, and only the GM lifts it", async () => {
  const { ana, gm } = await openParty();
  await ana.command("character edit", { exhaustion: 2, "add-effect": "grief" });
  expect((await sheetOf(ana)).field("Penalties")).toMatch(/Exhaustion\*\*: 2 levels\n\*\*Grief/);
  expect(await ana.command("character edit", { exhaustion: 1 })).toMatchObject(refusal("Only the GM"));
  expect(await ana.command("character edit", { "end-effect": "grief" })).toMatchObject(refusal("Only the GM"));
  await gm.command("character edit", { character: "Edda", exhaustion: 0, "end-effect": "grief" });
  expect((await sheetOf(ana)).field("Penalties")).toBeUndefined();
});

test("a broker's bonus comes and goes by hand", async () => {
  const { ana } = await openParty();
  await ana.command("character edit", { "add-effect": "faction-broker" });
  expect((await sheetOf(ana)).field("Benefits")).toContain("+4 on Build Assets");
  await ana.command("character edit", { "end-effect": "faction-broker" });
  expect(await ana.command("character edit", { "end-effect": "faction-broker" })).toMatchObject(refusal("is not on"));
});

test("a character who is given away answers to the new player alone", async () => {
  const { ana, ben, cal } = await openParty();
  expect(await ben.command("character give", { player: ben, character: "Edda" })).toMatchObject(refusal("Only Ana"));
  expect((await ana.command("character give", { player: cal })).text).toContain("Played by Cal");
  expect(await ana.command("character gold", { amount: 1, character: "Edda" })).toMatchObject(refusal("Only Cal"));
  expect((await cal.command("character gold", { amount: 1 })).message?.field("Gold")).toBe("201 gp");
});

test("a player with two characters is asked which, until one retires", async () => {
  const { ana } = await openParty();
  await ana.command("character add", { name: "Wren", level: 1, gold: 5 });
  expect(await ana.command("character sheet")).toMatchObject(refusal("You play Edda and Wren"));
  await ana.command("character retire", { character: "Edda" });
  expect((await sheetOf(ana)).field("Gold")).toBe("5 gp");
});

test("a retired character's sheet is kept, and brings them back once", async () => {
  const { ana, ben } = await openParty();
  const retired = await ana.command("character retire");
  const sheet = await sheetOf(ana, "Edda");
  expect(sheet.embeds[0].title).toBe("Edda (retired)");
  expect(await ben.press(sheet, "Bring back into play")).toMatchObject(refusal("Only Ana"));
  expect((await ana.press(sheet, "Bring back into play")).text).toContain("comes out of retirement");
  expect(await ana.press(retired, "Bring back into play")).toMatchObject(refusal("already back"));
  expect((await sheetOf(ana)).field("Gold")).toBe("200 gp");
});

test("Frédéric is found without his accents, by value, by name and by label", async () => {
  const { cal, gm } = await openParty();
  await cal.command("character add", { name: "Frédéric", level: 6, gold: 7 });
  const { choices } = await gm.autocomplete("character sheet", "character", "frederic");
  expect(choices).toHaveLength(1);
  for (const typed of [choices[0].value, choices[0].name, "frederic"]) {
    expect((await sheetOf(gm, typed)).field("Gold")).toBe("7 gp");
  }
  expect(await gm.command("character sheet", { character: "zzz" })).toMatchObject(refusal("Edda; Bran; Frédéric"));
});

test("one person in two campaigns has the right character in each channel", async () => {
  const { ana, gm, guild } = await openParty();
  const other = guild.addChannel("other-game");
  await gm.in(other).command("campaign new", { name: "The other game", channel: other });
  await ana.in(other).command("character add", { name: "Ysolde", level: 1, gold: 9 });
  expect((await sheetOf(ana.in(other))).field("Gold")).toBe("9 gp");
  expect((await sheetOf(ana)).field("Gold")).toBe("200 gp");
});

test("a refusal keeps its way on, however many long names it might list", async () => {
  const { ana } = await openTable();
  for (let n = 10; n < 25; n++) await ana.command("character add", { name: `${n}`.padEnd(80, "*"), level: 1, gold: 0 });
  expect((await ana.command("character sheet")).text).toBe(
    "You play 15 characters. Say which in the character option.",
  );
  expect((await ana.command("character sheet", { character: "_".repeat(200) })).text).toMatch(/and 7 more\.$/);
});
