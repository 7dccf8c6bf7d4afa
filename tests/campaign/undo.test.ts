import { describe, expect, test } from "vitest";
import { stored } from "../files/uploads.ts";
import { goldOf, labelsOn, titleOf } from "../support/shown.ts";
import { openTable } from "../support/table.ts";
import { CALM, metricsOn, resolve, STORM, withParty } from "../village/party.ts";

const CONFIRM = "Undo all of this";
const BUILT_ON = "A later action builds on that one";

const undo = async (actor, options?) => actor.press(await actor.command("undo", options), CONFIRM);

async function seated() {
  const table = await openTable();
  await table.ana.command("character add", { name: "Edda", level: 3, gold: 1000, persuasion: 1, "con-save": 2 });
  await table.ben.command("character add", { name: "Bran", level: 3, gold: 500, persuasion: 1 });
  return { ...table, rows: () => stored(table, table.guild) };
}

/** While Away the Hours comes to a complication: a claimant with a baby, who asks for 150 gp. */
async function toClaimant({ ana, roll }) {
  roll(1, 9, 3);
  return ana.press(await ana.command("winterturn"), /^While Away/);
}

test("it shows what will go, takes back all of it, and asks the choice again", async () => {
  const table = await seated();
  const { ana, gm, rows } = table;
  const asked = await toClaimant(table);
  const { procedures: _, ...before } = rows();
  const married = await ana.press(asked, "Marry them");
  expect(rows().people).toMatchObject([
    { marriage: "threatened", dependent: true },
    { parental: "sound", dependent: true },
  ]);

  const preview = await gm.command("undo");
  expect(preview.private).toBe(true);
  expect(preview.text).toMatch(/Marry them[\s\S]*By Ana[\s\S]*spouse[\s\S]*dependent[\s\S]*parental[\s\S]*dependent/);
  expect(rows().people).toHaveLength(2);

  const reopened = await gm.press(preview, CONFIRM);
  expect(rows()).toMatchObject(before);
  expect(reopened).toMatchObject({ private: false, text: expect.stringMatching(/^<@\d+> Undone: .*Marry them/) });
  expect(labelsOn(reopened)).toEqual(["Marry them", "Pay 150 gp", "Refuse", "Nudge"]);

  for (const old of [await ana.press(asked, "Marry them"), await ana.press(married, /^Rename/)]) {
    expect(old.private).toBe(true);
  }
  expect(rows()).toMatchObject(before);
  expect((await ana.press(reopened, "Pay 150 gp")).message.field("Gold")).toBe("838 gp");
});

test("the GM can go on undoing, back to an empty campaign", async () => {
  const table = await seated();
  await toClaimant(table);
  const undone = [];
  for (let left = 5; left > 0; left--) undone.push((await undo(table.gm)).text.split("\n")[0]);
  expect(undone).toEqual(
    ["While Away", "the turn opens", "Winter 1 begins", "Bran joins", "Edda joins"].map((words) =>
      expect.stringContaining(words),
    ),
  );
  expect((await table.gm.command("undo")).text).toBe("There is nothing to undo.");
  const { settings: _, ...rest } = table.rows();
  expect(Object.values(rest).flat()).toEqual([]);
});

test("a summary too long for the title is whole below it", async () => {
  const { ana } = await openTable();
  const [hero, friend] = ["*".repeat(80), "_".repeat(80)];
  await ana.command("character add", { name: hero, level: 1, gold: 0 });
  await ana.command("bond add", { name: friend, kind: "confidant" });
  const [{ title, description }] = (await ana.command("undo")).message.embeds;
  expect(title).toMatch(/^Undo “.*…”\?$/);
  expect(description.replaceAll("\\", "")).toContain(`${friend} becomes ${hero}'s confidant`);
});

test("an unknown action is refused with some that there are, however long their summaries", async () => {
  const { gm } = await openTable();
  await gm.command("character add", { name: "*".repeat(80), level: 1, gold: 0 });
  for (let n = 0; n < 9; n++) await gm.command("bond add", { name: `${n}`.padEnd(80, "_"), kind: "confidant" });
  expect((await gm.command("undo", { action: "nonsense" })).text).toMatch(/There is: 8.*and 2 more\.$/);
});

test("an action is found by name as far back as undo reaches", async () => {
  const { ana, ben, gm } = await seated();
  await ana.command("character gold", { amount: 77 });
  for (let later = 0; later < 199; later++) await ben.command("character gold", { amount: 1 });
  await undo(gm, { action: "Edda gains 77 gp" });
  expect([await goldOf(ana), await goldOf(ben)]).toEqual(["1,000 gp", "699 gp"]);
});

test("a confirmation pressed twice at once undoes one action", async () => {
  const { ana, gm } = await seated();
  for (const amount of [1, 20]) await ana.command("character gold", { amount });
  const preview = await gm.command("undo");
  const answers = await Promise.all([gm.press(preview, CONFIRM), gm.press(preview, CONFIRM)]);
  expect(answers.filter((each) => each.private).map(({ text }) => text)).toEqual([expect.stringContaining("already")]);
  expect(await goldOf(ana)).toBe("1,001 gp");
});

describe("a player", () => {
  test("undoes their own last action after another has played on, and then the one before", async () => {
    const { ana, ben } = await seated();
    for (const amount of [1, 20]) await ana.command("character gold", { amount });
    await ben.command("character gold", { amount: 300 });
    await undo(ana);
    expect([await goldOf(ana), await goldOf(ben)]).toEqual(["1,001 gp", "800 gp"]);
    await undo(ana);
    expect([await goldOf(ana), await goldOf(ben)]).toEqual(["1,000 gp", "800 gp"]);
    await undo(ana);
    expect((await ana.command("undo")).text).toContain("You have no action to undo");
  });

  test("cannot name another's action, or confirm one that is no longer their last", async () => {
    const { ana, gm } = await seated();
    const [bran] = (await gm.autocomplete("undo", "action")).choices;
    expect((await ana.autocomplete("undo", "action")).choices).toMatchObject([
      { name: expect.stringMatching(/^Edda/) },
    ]);
    expect((await ana.command("undo", { action: bran.value })).text).toContain("No recent action is called");

    await ana.command("character gold", { amount: 1 });
    const preview = await ana.command("undo");
    await ana.command("bond add", { name: "Mara", kind: "confidant" });
    expect((await ana.press(preview, CONFIRM)).text).toContain("only your own last action");
  });

  test("cannot take back dice, even those of a scene that is still open", async () => {
    const table = await seated();
    await toClaimant(table);
    expect((await table.ana.command("undo")).text).toContain("rolled dice, so only the GM");
  });
});

describe("a later action", () => {
  test("on the same thing is named, and once it is undone the way is clear", async () => {
    const { ana, gm } = await seated();
    await ana.command("character gold", { amount: 1 });
    const preview = await ana.command("undo");
    await gm.command("character gold", { amount: -50, character: "Edda" });
    expect((await ana.press(preview, CONFIRM)).text).toMatch(/builds on that one: ".*50 gp.*", by Gwen\. The GM must/);
    await undo(gm);
    await ana.press(preview, CONFIRM);
    expect(await goldOf(ana)).toBe("1,000 gp");
  });

  test.each([2, 6, 12])("that rolled an asset's income keeps the asset, whatever the roll (%i)", async (total) => {
    const { ana, gm, roll } = await seated();
    await ana.command("asset add", { name: "The Mill", tier: "modest" });
    const [added] = (await gm.autocomplete("undo", "action")).choices;
    roll(total / 2, total / 2, 1, 1, 1, 1, 1);
    await ana.press(await ana.command("winterturn"), /income/i);
    expect((await gm.command("undo", { action: added.value })).text).toContain(BUILT_ON);
  });

  test.each([
    ["character add", (name) => ({ name, level: 1, gold: 0 })],
    ["bond add", (name) => ({ name, kind: "confidant", character: "Edda" })],
    ["asset add", (name) => ({ name, tier: "modest", character: "Edda" })],
    ["steading resident", (name) => ({ name })],
    ["steading threat", (name) => ({ name })],
  ])("of /%s under another name leaves the first free", async (command, optionsFor) => {
    const { gm } = await seated();
    for (const name of ["Zero", "One", "Two"]) await gm.command(command, optionsFor(name));
    const [, one] = (await gm.autocomplete("undo", "action")).choices;
    expect((await undo(gm, { action: one.value })).text).toMatch(/^Undone: .*One/);
  });

  test("that is secret is named to the GM alone", async () => {
    const { ana, gm } = await seated();
    const threat = (options) => gm.command("steading threat", { name: "Wolves", ...options });
    await gm.command("campaign gm", { user: gm });
    await gm.command("campaign gm", { user: ana });
    for (const action of ["add", "reveal"]) await ana.command("steading threat", { name: "Wolves", action });
    await gm.command("campaign gm", { user: ana, remove: true });
    await threat({ action: "hide", rename: "The Pale Hunter" });

    const { text } = await ana.command("undo");
    expect(text).toContain("something that the GM did");
    expect(text).not.toMatch(/Wolves|Hunter/);
    expect((await gm.command("undo", { action: "A threat makes itself known: Wolves" })).text).toContain(
      "The Pale Hunter",
    );
  });

  const love = (name) => ["bond add", { name, kind: "true-love", character: "Edda" }];
  test.each([
    [
      "a character's name",
      [
        ["character edit", { character: "Edda", name: "Ada" }],
        ["character add", { name: "edda", level: 1, gold: 0 }],
      ],
    ],
    [
      "a true love's place",
      [love("Mara"), ["bond edit", { character: "Edda", person: "Mara", remove: true }], love("Tam")],
    ],
    [
      "an improvement's name",
      [{}, { remove: true }, {}].map((options) => ["steading improvement", { name: "Mill", ...options }]),
    ],
    [
      "a threat's name",
      [{}, { action: "resolve" }, {}].map((options) => ["steading threat", { name: "Wolves", ...options }]),
    ],
  ])("that took %s keeps it from going back to another", async (_, commands) => {
    const { gm } = await seated();
    for (const [name, options] of commands) await gm.command(name, options);
    const [latest, freed] = (await gm.autocomplete("undo", "action")).choices;
    const { text } = await gm.command("undo", { action: freed.value });
    expect(text).toContain(`${BUILT_ON}: "${latest.name.replace(" (Gwen)", "")}"`);
    await undo(gm);
    expect((await undo(gm)).text).toMatch(/^Undone/);
  });

  const blocksTheOneBefore = async (gm) => {
    const [, before] = (await gm.autocomplete("undo", "action")).choices;
    expect((await gm.command("undo", { action: before.value })).text).toContain(BUILT_ON);
  };

  test("keeps a character who has opened a turn from going back into retirement, but leaves what it never read free", async () => {
    const { ana, ben, gm } = await seated();
    await ben.command("winterturn");
    await ana.command("character edit", { "con-save": 7 });
    const [edit] = (await gm.autocomplete("undo", "action")).choices;
    await ana.press(await ana.command("character retire"), /./);
    await ana.command("winterturn");
    await blocksTheOneBefore(gm);
    await undo(gm, { action: edit.value });
    expect((await ana.command("character sheet")).message.field("Con save")).toBe("+2");
  });

  test("keeps a retired character's turn from reopening", async () => {
    const table = await seated();
    await table.ana.press(await toClaimant(table), "Refuse");
    await table.ana.command("character retire");
    await blocksTheOneBefore(table.gm);
  });

  test("keeps a turn that was dropped from coming back once its winter is over", async () => {
    const { ana, ben, gm } = await seated();
    await ben.command("character retire");
    await ana.command("winterturn");
    await ana.command("character retire");
    await gm.command("winter end");
    await blocksTheOneBefore(gm);
  });

  const threat = (options) => ["steading threat", { name: "Wolves", ...options }];
  const mara = (options) => ["bond edit", { person: "Mara", character: "Edda", ...options }];
  const addMara = ["bond add", { name: "Mara", kind: "none", dependent: true, character: "Edda" }];
  test.each([
    [
      "a revealed threat from getting its secret note back",
      [threat({ note: "Ben did it" }), threat({ note: "Howls" }), threat({ action: "reveal" })],
    ],
    [
      "a threat with a secret note from being revealed",
      [threat({}), threat({ action: "reveal" }), threat({ action: "hide" }), threat({ note: "Ben did it" })],
    ],
    ["the dead from being dependents", [addMara, mara({ dependent: false }), mara({ status: "dead" })]],
    [
      "a new confidant from being dead",
      [addMara, mara({ status: "dead" }), mara({ status: "alive" }), mara({ "add-bond": "confidant" })],
    ],
    [
      "a new dependent from being dead",
      [addMara, mara({ status: "dead" }), mara({ status: "alive" }), mara({ dependent: true })],
    ],
  ])("keeps %s", async (_, commands) => {
    const { gm } = await seated();
    for (const [name, options] of commands) await gm.command(name, options);
    await blocksTheOneBefore(gm);
  });

  const planJourney = async (gm) => {
    const form = await gm.command("winter travel", { legs: 1 });
    return gm.submit(form, { [form.modal.fields[0].label]: "Edda" });
  };
  test.each([
    ["another journey", planJourney],
    ["retirement", (gm) => gm.command("character retire", { character: "Edda" })],
    ["spring", async (gm) => gm.press(await gm.command("winter end"), /anyway/)],
  ])("keeps a journey from reopening after %s", async (_, moveOn) => {
    const { gm } = await seated();
    await gm.press(await planJourney(gm), /off/);
    await moveOn(gm);
    await blocksTheOneBefore(gm);
  });
});

test("an undo is on the record, in public unless it touches a secret", async () => {
  const { ana, gm } = await seated();
  await gm.command("steading threat", { name: "Wolves" });
  expect(await undo(gm)).toMatchObject({ private: true, text: expect.stringContaining("Wolves") });
  expect(await undo(gm)).toMatchObject({ private: false, text: expect.stringContaining("Undone: Bran joins") });

  expect((await gm.command("chronicle")).text).toMatch(/Undone: A new threat: Wolves[\s\S]*Undone: Bran joins/);
  const { text } = await ana.command("chronicle");
  expect(text).toContain("Undone: Bran joins");
  expect(text).not.toContain("Wolves");
});

describe("in the village", () => {
  test("an undone vote shows the board, waiting on that player again", async () => {
    const { start, vote, dee } = await withParty();
    await vote(await start());
    const board = await undo(dee);
    expect([board.private, titleOf(board)]).toEqual([false, "Winter Village: week 1 of 12"]);
    expect(board.text).toMatch(/Undone: A vote for Frédéric[\s\S]*Dee to vote/);
  });

  test("an undone week shows its board, ready to be resolved again", async () => {
    const { start, playWeek, gm, ana, roll } = await withParty();
    await playWeek(await start(), [12, 13, 2, 3, STORM]);
    const board = await undo(gm);
    expect(board.text).toContain("Undone: Village week 1 resolved");
    expect(metricsOn(board)).toEqual({ Food: 0, Warmth: 0, Health: 0, Structure: 0 });
    roll(20, 20, 20, 20, CALM);
    expect(titleOf(await resolve(ana, board))).toBe("Winter Village: week 2 of 12");
  });

  test("an undone start leaves no board to show", async () => {
    const { start, gm } = await withParty();
    await start();
    expect(titleOf(await undo(gm))).toBe("Undone: The village challenge is started");
  });
});

describe("real dice", () => {
  const winterTurn = async ({ ana }) => ana.press(await ana.command("winterturn"), /^While Away/);
  const season = async ({ gm, ana }) => gm.command("season spring", { roller: ana });
  const village = async ({ gm, roll }) => {
    roll(CALM);
    return resolve(gm, await gm.command("village start", { bonus: 0 }));
  };

  test.each([
    ["the Winter Turn", winterTurn, "16", "21", "1d20 (16)"],
    ["Seasons Change", season, "4 3", "4 7", "2d6 (4, 3)"],
    ["the Winter Village", village, "12", "0", "1d20 (12)"],
  ])("in %s are checked, marked, and only the GM's to take back", async (_, reach, faces, impossible, working) => {
    const table = await openTable({ seed: 1 });
    const { ana, gm } = table;
    await ana.command("character add", { name: "Edda", level: 3, gold: 100 });
    await gm.command("campaign settings", { "real-dice": true });
    await ana.press(await ana.command("preferences"), /own dice/);
    const enter = async (on, answer) => ana.submit(await ana.press(on, "Enter my roll"), { answer });

    const asked = await reach(table);
    expect(await enter(asked, impossible)).toMatchObject({
      private: true,
      text: expect.stringContaining("shows 1 to"),
    });
    const rolled = await enter(asked, faces);
    expect(rolled.text.split("\n").find((line) => line.includes(working))).toContain("by hand");

    expect((await ana.command("undo")).text).toContain("rolled dice");
    const reopened = await undo(gm);
    expect(reopened.text).not.toContain(working);
    expect((await enter(reopened, faces)).text).toContain(working);
  });

  test("that are still to be entered leave the step that asked for them free to undo", async () => {
    const { ana, gm } = await seated();
    await gm.command("campaign settings", { "real-dice": true });
    await ana.press(await ana.command("preferences"), /own dice/);
    await gm.command("winter begin");
    const form = await gm.command("winter travel", { legs: 1 });
    const asked = await gm.press(await gm.submit(form, { [form.modal.fields[0].label]: "Edda" }), /^Set out/);
    expect(labelsOn(asked)).toContain("Enter my roll");
    expect((await undo(gm)).text).toContain("Undone");
  });
});
