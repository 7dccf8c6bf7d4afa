import { describe, expect, test } from "vitest";
import { labelsOn } from "../support/shown.ts";
import { openTable } from "../support/table.ts";

const HOUR = 3_600_000;

async function seated(gold = 1000) {
  const table = await openTable();
  await table.ana.command("character add", { name: "Edda", level: 3, gold, persuasion: 1 });
  return table;
}

test("a newcomer makes a character, corrects the sheet and plays to spring, across a restart", async () => {
  const { ana, gm, roll, restart, skip, unrolled } = await openTable();
  let turn = await ana.submit(await ana.command("winterturn"), { Name: "Edda", Level: "3", Gold: "100" });
  expect([turn.private, turn.message.field("Gold")]).toEqual([false, "100 gp"]);
  expect(turn.text).toContain("**People**: none");

  turn = await ana.submit(await ana.press(turn, "Correct gold"), { Gold: "1,200" });
  turn = await ana.submit(await ana.press(turn, "Add a person"), { Name: "Mara", Bond: "Marriage", Dependent: "Yes" });
  turn = await ana.submit(await ana.press(turn, "Add an asset"), { Name: "The Kettle", Tier: "Modest" });
  expect(turn.text).toContain("**People**: Mara (spouse and dependent)\n**Assets**: The Kettle (modest)");

  roll(5, 6, 4);
  turn = await ana.press(turn, "Roll income for 1 asset");
  turn = await ana.press(turn, "Attend to Personal Matters (120 gp)");
  expect(turn.text).toContain("The marriage to Mara breaks");
  turn = await ana.press(turn, "Pay 12 gp");
  roll(2, 14);
  turn = await ana.select(turn, "+2 for 100 gp");
  expect(turn.text).toContain("1d20 with advantage (2, 14) + 2 bought = 16");

  await restart(() => skip(HOUR));
  expect((await ana.command("winterturn")).text).toBe(turn.text);
  turn = await ana.press(turn, "A new child");
  expect(turn).toMatchObject({ type: "update", calls: 1 });
  expect(turn.message.field("Gold")).toBe("1,008 gp");
  expect(turn.message.field("Copy to your sheet")).toBe("Gold: -192 gp this winter");

  await ana.submit(await ana.press(turn, /^Rename/), { "Child and dependent": "Pip" });
  const spring = await gm.command("winter end");
  expect(spring.private).toBe(false);
  expect(spring.text).toContain("Attend to Personal Matters: A new child.");
  expect(spring.text).toContain("Gold: -192 gp, and now 1,008 gp\n▸ New: Pip");
  expect(unrolled).toEqual([]);
});

test("a Persuasion of -1 turns a 15 into a miss, and is shown as a subtraction", async () => {
  const { ana, roll } = await seated();
  await ana.command("character edit", { persuasion: -1 });
  const opening = await ana.command("winterturn");
  roll(1, 19, 15);
  const turn = await ana.press(opening, "While Away the Hours (12 gp)");
  expect(turn.text).toContain("1d20 (15) - 1 Persuasion = 14");
  expect(turn.text).not.toContain("becomes Edda's true love");
});

test("a form with a bad level makes nothing, and one sent twice makes one character", async () => {
  const { ana, gm } = await openTable();
  const forms = [await ana.command("winterturn"), await ana.command("winterturn"), await ana.command("winterturn")];
  const refused = await ana.submit(forms[0], { Name: "Edda", Level: "21", Gold: "5" });
  expect(refused).toMatchObject({ private: true, text: expect.stringContaining("from 1 to 20") });
  for (const form of forms.slice(1)) await ana.submit(form, { Name: "Edda", Level: "2", Gold: "5" });
  expect((await gm.command("winter status")).text).toContain("0 of 1 finished");
});

test("a doubled press of Build Assets charges and rolls once, though the purse could pay for two", async () => {
  const { ana, roll } = await seated(1200);
  const opening = await ana.command("winterturn");
  const twice = async (on, label) => {
    const answers = await Promise.all([ana.press(on, label), ana.press(on, label)]);
    expect(answers.map((each) => each.private).sort()).toEqual([false, true]);
    return answers.find((each) => !each.private);
  };
  roll(14);
  const built = await twice(await twice(opening, /^Build Assets/), "Roll without a bonus");
  expect(built.message.field("Gold")).toBe("600 gp");
});

test("the 26th confidant can be picked", async () => {
  const { ana, roll } = await seated(120);
  for (let n = 1; n <= 26; n++) await ana.command("bond add", { name: `Friend ${n}`, kind: "confidant" });
  roll(14);
  const rolled = await ana.press(await ana.command("winterturn"), /^Attend/);
  const list = await ana.press(await ana.press(rolled, "Mending and vows"), "More ▶");
  expect((await ana.select(list, "Friend 26")).text).toContain("Friend 26 becomes Edda's spouse");
});

test("odd names are shown as typed, with no ping and no link", async () => {
  const { ana } = await seated();
  for (const name of ["@everyone", "_Ash_", "**Bo", "[a](https://example.com)", "Ti`ck"]) {
    await ana.command("bond add", { name, kind: "confidant" });
  }
  const { message } = await ana.command("character sheet");
  expect((await ana.command("winterturn")).text).toContain("\\@everyone (confidant), \\_Ash\\_ (confidant), \\*\\*Bo");
  expect(message.field("People").replaceAll(": confidant", "").split("\n")).toEqual([
    "**\\@everyone**",
    "**\\_Ash\\_**",
    "**\\*\\*Bo**",
    "**\\[a\\](https\\://example.com)**",
    "**Ti\\`ck**",
  ]);
  expect(message.pinged).toEqual([]);
});

test("the GM may finish an absent player's turn, on the record, and another player may not", async () => {
  const { ana, ben, gm, roll } = await seated();
  const turn = await ana.command("winterturn");
  expect(await ben.press(turn, /^While Away/)).toMatchObject({ private: true, text: expect.stringContaining("Ana") });
  expect(await ben.command("winterturn", { character: "edda" })).toMatchObject({ private: true });
  roll(16);
  const finished = await gm.press(await gm.command("winterturn", { character: "edda" }), /^While Away/);
  expect(finished.text).toContain("Spring arrives");
  expect((await ana.command("chronicle")).text).toMatch(/Gwen/);
});

test("undoing a forced marriage takes back spouse, child and dependents together", async () => {
  const { ana, gm, roll } = await seated();
  roll(1, 9, 3);
  const married = await ana.press(await ana.press(await ana.command("winterturn"), /^While Away/), "Marry them");
  expect((await ana.command("character sheet")).text).toMatch(/claimant[\s\S]*baby/);
  await gm.press(await gm.command("undo"), "Undo all of this");
  expect((await ana.command("character sheet")).text).not.toMatch(/claimant|baby/);
  expect((await ana.press(married, /^Rename/)).private).toBe(true);
  expect(labelsOn(await ana.command("winterturn"))).toEqual(["Marry them", "Pay 150 gp", "Refuse", "Nudge"]);
});

test("a host is pinged for consent, which only they can give and only the guest withdraw", async () => {
  const { ana, ben, roll } = await seated();
  await ben.command("character add", { name: "Bran", level: 1, gold: 0 });
  roll(8);
  const asked = await ana.press(await ana.press(await ana.command("winterturn"), /^While Away/), "Ask Bran");
  expect((await asked.next()).pinged).toEqual([ben.id]);
  expect((await ana.press(asked, "Take them in")).private).toBe(true);
  expect((await ben.press(asked, "Withdraw the request")).private).toBe(true);
  expect((await ben.command("inbox")).text).toContain("Bran, will you take in Edda's household?");
  expect((await ben.press(asked, "Take them in")).text).toContain("Bran makes room for you");
});

test("a traveller chooses no lifestyle until the journey is over, and the end of winter ends it", async () => {
  const { ana, gm, roll } = await seated();
  await ana.command("character edit", { "con-save": 0 });
  const plan = await gm.submit(await gm.command("winter travel", { legs: 2 }), { Travellers: ["Edda"] });
  roll(20);
  await gm.press(plan, /^Set out/);
  const waiting = await ana.press(await ana.command("winterturn"), "Check again");
  expect([waiting.text, labelsOn(waiting)]).toEqual([
    expect.stringContaining("still on the road"),
    ["Check again", "Nudge"],
  ]);
  const warning = await gm.command("winter end");
  expect(warning.text).toContain("and on a journey");
  await gm.press(warning, "End the winter anyway");
  expect((await gm.command("inbox")).text).toContain("Nothing waits on you");
});

describe("/winter", () => {
  test("status shows who has finished and who is at which step", async () => {
    const { ana, ben, cal, roll } = await seated();
    expect((await ana.command("winter status")).text).toContain("No winter has begun yet");
    await ben.command("character add", { name: "Bran", level: 1, gold: 700 });
    await cal.command("character add", { name: "Cass", level: 1, gold: 0 });
    roll(16);
    await ana.press(await ana.command("winterturn"), /^While Away/);
    await ben.press(await ben.command("winterturn"), /^Build/);
    const status = await cal.command("winter status");
    expect(status.text.split("\n")).toEqual([
      "Winter 1: 1 of 3 finished",
      "✅ **Edda**: finished",
      "-# While Away the Hours: Old papers",
      "⏳ **Bran**: at step 5 of 6 (Activity), waiting on Ben",
      "⬜ **Cass**: not started",
    ]);
    expect(await cal.press(status, "Take my turn")).toMatchObject({ type: "reply", private: false });
  });

  test("end asks the GM before cutting a turn short, and does it once", async () => {
    const { ana, gm } = await seated();
    const turn = await ana.press(await ana.command("winterturn"), /^Build/);
    expect((await ana.command("winter end")).text).toContain("Only the GM can end the winter");
    const warning = await gm.command("winter end");
    expect(warning).toMatchObject({ private: true, text: expect.stringContaining("**Edda**: at step 5") });

    const spring = await gm.press(warning, "End the winter anyway");
    expect(spring).toMatchObject({ private: false, text: expect.stringContaining("no change, and now 1,000 gp") });
    expect((await gm.press(warning, "End the winter anyway")).text).toContain("Winter 1 has already ended");
    const stale = await ana.press(turn, "Roll without a bonus");
    expect(stale).toMatchObject({ private: true, text: expect.stringContaining("Spring overtakes Edda") });
    expect(stale.text).toMatch(/^Spring came first, and ended this turn where it stood/);
  });

  test("opening the first winter is undone apart from the turn that opened it", async () => {
    const { ana, gm } = await seated();
    await ana.command("winterturn");
    const { choices } = await gm.autocomplete("undo", "action");
    expect(choices.slice(0, 2).map(({ name }) => name)).toEqual([
      "Winter 1: Edda: the turn opens (Ana)",
      "Winter 1 begins (Ana)",
    ]);
    expect((await gm.command("undo", { action: choices[1].value })).text).toContain("A later action builds on that");
  });

  test("undoing the end of winter reopens a turn that it cut short, with the same dice", async () => {
    const { ana, gm, roll } = await seated();
    roll(9, 3);
    const ill = await ana.press(await ana.command("winterturn"), /^While Away/);
    await gm.press(await gm.command("winter end"), "End the winter anyway");
    await gm.press(await gm.command("undo"), "Undo all of this");
    expect((await ana.command("winterturn")).text).toBe(ill.text);
  });

  test("between winters a player sees their last turn, and only the GM can open the next", async () => {
    const { ana, gm, roll } = await seated();
    roll(16);
    await ana.press(await ana.command("winterturn"), /^While Away/);
    expect((await gm.command("winter begin")).text).toContain("Winter 1 is still under way");
    await gm.command("winter end");
    const last = await ana.command("winterturn");
    expect([last.text, labelsOn(last)]).toEqual([expect.stringContaining("Old papers"), ["Add to the story"]]);

    const offer = await gm.command("winterturn");
    const begun = await gm.press(offer, "Begin winter 2");
    expect((await gm.press(offer, "Begin winter 2")).private).toBe(true);
    expect((await ana.press(begun, "Take my turn")).text).toContain("Winter 2: Edda");
  });

  test("the summary gives the party's XP, exhaustion, wards and open threads", async () => {
    const { ana, ben, cal, gm, roll } = await seated(120);
    await ben.command("character add", { name: "Bran", level: 1, gold: 12 });
    await cal.command("character add", { name: "Cass", level: 1, gold: 12 });
    roll(20, 9, 1, 1, 20);
    await ana.press(await ana.press(await ana.command("winterturn"), /^Attend/), "A change of heart");
    await ben.press(await ben.press(await ben.command("winterturn"), /^While Away/), "Sweat it out");
    await cal.press(await cal.command("winterturn"), /^While Away/);
    const { text } = await gm.command("winter end");
    expect(text).toContain("Every active character gains 300 XP");
    expect(text).toMatch(/Edda[\s\S]*Open thread: A bond, ideal or flaw[\s\S]*Bran[\s\S]*3 levels of exhaustion/);
    expect(text).toMatch(/the apprentice insists on joining/);
  });

  test("the summary names who died", async () => {
    const { ana, gm, roll } = await seated();
    await ana.command("bond add", { name: "Old Tam", kind: "confidant" });
    roll(1, 4, 2);
    await ana.press(await ana.command("winterturn"), /^While Away/);
    expect((await gm.command("winter end")).text).toMatch(/A sudden death[\s\S]*Old Tam dies/);
  });

  test("40 people with 80-character names can all be read, in the turn and in the summary", async () => {
    const { ana, gm, roll } = await seated();
    const names = Array.from({ length: 40 }, (_, n) => `No${n}x`.padEnd(80, "x"));
    for (const name of names) await ana.command("bond add", { name, kind: "marriage", dependent: true });
    const opening = await ana.command("winterturn");
    expect(opening.text).toMatch(/and 3\d more, on \/character sheet$/m);
    roll(16);
    const turn = await ana.press(await ana.press(opening, /^While Away/), "Put them all out");

    async function everyPage(first) {
      const pages = [first];
      while (pages.at(-1).message.buttons.some(({ label, disabled }) => label === "More ▶" && !disabled)) {
        pages.push(await gm.press(pages.at(-1), "More ▶"));
      }
      return pages.map(({ text }) => text).join("\n");
    }
    for (const first of [await gm.press(turn, "Read from the start"), await gm.command("winter end")]) {
      const text = await everyPage(first);
      expect(names.filter((name) => !text.includes(`${name} takes an asset`))).toEqual([]);
      expect(text).not.toContain("…");
    }
  });
});

test("Take my turn asks a player with two characters whose turn it is", async () => {
  const { ana, gm } = await seated();
  await ana.command("character add", { name: "Finn", level: 3, gold: 100 });
  const asked = await ana.press(await gm.command("winter begin"), "Take my turn");
  expect([asked.private, labelsOn(asked)]).toEqual([true, ["Edda", "Finn"]]);
  const turn = await ana.press(asked, "Finn");
  expect([turn.private, turn.message.field("Gold")]).toEqual([false, "100 gp"]);
});
