import { describe, expect, test } from "vitest";
import { labelsOn } from "../support/shown.ts";
import { openTable } from "../support/table.ts";

const labels = (answer) => labelsOn(answer).filter((label) => label !== "Nudge");
const STORY = "Add to the story";

async function openSteading(edit?) {
  const table = await openTable();
  if (edit) await table.gm.command("steading edit", edit);
  const field = async (name) => (await table.ana.command("steading view")).message.field(name);
  const turn = (season, faces, roller = table.ana) => {
    table.roll(...faces);
    return table.gm.command(`season ${season}`, { roller });
  };
  const undo = async () => table.gm.press(await table.gm.command("undo"), /Undo/);
  return { ...table, field, turn, undo };
}

describe("presses", () => {
  test("a mild winter takes the command and one press", async () => {
    const { gm, ana, roll } = await openSteading();
    roll(1, 5, 4);
    const winter = await ana.press(await gm.command("season winter"), /weariest/);
    expect(winter).toMatchObject({ type: "update", calls: 1, deferred: false });
    expect([winter.message.field("Surplus"), labels(winter)]).toEqual(["0", ["Name a resident", STORY]]);
    expect(winter.text).toContain("Rolled by Ana");
  });

  test("a hard winter that can be paid takes two", async () => {
    const { gm, ana, roll } = await openSteading({ surplus: 6 });
    roll(2, 3, 3, 3);
    const paid = await ana.press(await ana.press(await gm.command("season winter"), /weariest/), "Pay 3 Surplus");
    expect([paid.type, paid.message.field("Surplus"), labels(paid)]).toEqual(["update", "1", [STORY]]);
  });

  test("two players claiming at once make one roll, and its picks are the roller's", async () => {
    const { gm, ana, ben, roll, field } = await openSteading();
    const spring = await gm.command("season spring");
    roll(6, 6);
    const [first, second] = await Promise.all([ana.press(spring, /hopeful/), ben.press(spring, /hopeful/)]);
    expect([first.private, second.private]).toEqual([false, true]);
    expect((await ben.press(first, /Unexpected bounty/)).text).toContain("This choice is for Ana to make");
    await Promise.all([ana.press(first, /Unexpected bounty/), gm.press(first, /Unexpected bounty/)]);
    expect(await field("Surplus")).toBe("2");
  });

  test("the disaster is the GM's to pick, and waits in the GM's inbox", async () => {
    const { gm, ana, turn } = await openSteading({ fortunes: -1 });
    const winter = await turn("winter", [4]);
    expect((await ana.press(winter, "Mark lacking")).text).toContain("Only the GM");
    const shown = await gm.press(await gm.command("inbox"), /Go to the choice/);
    const marked = await gm.press(shown, "Mark lacking");
    expect((await marked.next()).pinged).toEqual([ana.id]);
  });
});

test("a disaster that a player rolls into pings the GM", async () => {
  const { gm, ana, roll } = await openSteading({ fortunes: -1 });
  roll(4);
  const disaster = await ana.press(await gm.command("season winter"), /weariest/);
  expect((await disaster.next()).pinged).toEqual([gm.id]);
});

describe("calling a season", () => {
  test("is for the GM", async () => {
    const { ana } = await openSteading();
    expect(await ana.command("season spring")).toMatchObject({
      private: true,
      text: expect.stringMatching(/Only the GM/),
    });
  });

  test.each([
    ["spring", "Play spring again?", "Spring, year 1"],
    ["autumn", "Skip summer?", "Autumn, year 1"],
  ])("%s after spring is confirmed first, once, with its options kept", async (season, asked, title) => {
    const { gm, cal, turn, roll } = await openSteading();
    await turn("spring", [1, 1]);
    const question = await gm.command(`season ${season}`, { roller: cal, with: "disadvantage", modifier: -1 });
    expect([question.private, question.message.embeds[0].title]).toEqual([true, asked]);
    roll(6, 2, 2);
    const played = await gm.press(question, /again|Skip to/);
    expect([played.private, played.message.embeds[0].title]).toEqual([false, title]);
    expect(played.text).toMatch(/with disadvantage \(6, 2, 2\) \+ 1 Fortunes - 1 modifier = 4.*Rolled by Cal/s);
    expect((await gm.press(question, /again|Skip to/)).text).toContain("nothing was done");
  });

  test("again while it is open shows it with the same dice, or names the roller if none has claimed it", async () => {
    const { gm, ben, turn } = await openSteading();
    await gm.command("season spring", { modifier: 2 });
    await turn("spring", [4, 4], ben);
    expect((await gm.command("season spring")).text).toMatch(/\(4, 4\) \+ 1 Fortunes \+ 2 modifier.*Waiting on Ben/s);
    expect((await gm.command("season spring", { with: "advantage" })).text).toContain("has been claimed");
  });

  test("again with a modifier of 0 takes the modifier off, and keeps the advantage", async () => {
    const { gm } = await openSteading();
    await gm.command("season spring", { modifier: 2, with: "advantage" });
    expect((await gm.command("season spring", { modifier: 0 })).text).toContain("2d6 with advantage + 1 Fortunes.");
  });

  test("again while it waits keeps the terms that are not given", async () => {
    const { gm, ana, ben, turn, roll } = await openSteading();
    const spring = await turn("spring", [6, 6]);
    await gm.command("season summer", { roller: ben, with: "advantage" });
    await gm.command("season summer", { modifier: 1 });
    roll(1, 1, 1, 1);
    const summer = await ana.press(spring, /^Trade/);
    expect(summer.text).toMatch(/advantage \(1, 1, 1\) \+ 1 Fortunes \+ 1 modifier = 4.*Rolled by Ben/s);
  });

  test("set by hand past spring says that the year is unchanged", async () => {
    const { gm } = await openSteading({ season: "winter" });
    expect((await gm.command("steading edit", { season: "spring" })).text).toContain("It is still year 1");
  });

  test("can be undone, back to before the steading", async () => {
    const { turn, undo, ana } = await openSteading();
    const autumn = await turn("autumn", [1, 1]);
    await undo();
    expect((await ana.press(autumn, "Harvest")).private).toBe(true);
    expect((await ana.command("steading view")).text).toContain("No season yet");
  });
});

describe("an unfinished season", () => {
  test("is finished first, from any copy, and the next then begins by itself", async () => {
    const { gm, ana, turn, field } = await openSteading();
    const spring = await turn("spring", [6, 6]);
    await gm.command("season summer");
    const waiting = await gm.command("season summer");
    expect(waiting.text).toContain("Summer begins once this is settled");
    const summer = await ana.press(spring, /Unexpected bounty/);
    expect([summer.message.embeds[0].title, labels(summer)]).toEqual(["Summer, year 1", ["Roll as the most content"]]);
    expect((await gm.press(waiting, /Unexpected bounty/)).private).toBe(true);
    expect(await field("Surplus")).toBe("2");
  });

  test("that nobody claimed can be skipped, by the GM alone", async () => {
    const { gm, ana } = await openSteading();
    await gm.command("season spring");
    const waiting = await gm.command("season summer");
    expect((await ana.press(waiting, /Skip/)).text).toContain("Only the GM");
    expect(labels(await gm.press(waiting, /Skip/))).toEqual(["Roll as the most content"]);
  });

  test("can still be played out after the season is set by hand, which calls off the waiting turn", async () => {
    const { gm, ana, turn } = await openSteading();
    await turn("spring", [6, 6]);
    await gm.command("season summer");
    expect((await gm.command("steading edit", { season: "winter", year: 4 })).text).toContain(
      "summer that was waiting",
    );
    const shown = await ana.press(await ana.command("steading view"), "Go to the open choice");
    expect(labels(await ana.press(shown, /Population boom/))).toEqual([STORY]);
    expect((await gm.command("season winter")).text).toMatch(/Winter, year 4.*1d4 \+ 1 Population/s);
  });
});

describe("the harvest", () => {
  test("pressed on the season, the sheet and the inbox at once comes in once", async () => {
    const { gm, ana, ben, turn, roll, field } = await openSteading();
    const [autumn, sheet, inbox] = [
      await turn("autumn", [1, 1]),
      await ben.command("steading view"),
      await gm.command("inbox"),
    ];
    roll(3);
    const answers = await Promise.all([
      ben.press(sheet, "Harvest"),
      ana.press(autumn, "Harvest"),
      gm.press(inbox, /Harvest/),
    ]);
    expect(answers.map((each) => each.private)).toEqual([false, true, true]);
    expect([answers[0].type, await field("Surplus")]).toEqual(["reply", "4"]);
  });

  test("with real dice waits for the reaper, through another press and the turn to winter", async () => {
    const { gm, ana, ben, turn, field, setRealDice } = await withRealDice();
    const autumn = await turn("autumn", [1, 1]);
    await setRealDice(ben);
    const asked = await ben.press(autumn, "Harvest");
    expect((await ana.press(autumn, "Harvest")).text).toMatch(/settled first.*Waiting on Ben/s);
    await gm.command("season winter");
    const form = await ben.press(asked, "Enter my roll");
    const reaped = await ben.submit(form, { answer: "4" });
    expect(reaped.text).toMatch(/1d4 \(4\) = 4 \(entered by hand\).*weariest/s);
    expect((await ben.submit(form, { answer: "4" })).private).toBe(true);
    expect([await field("Surplus"), await field("Harvest")]).toEqual(["5", undefined]);
  });

  test("of one year cannot be taken by the button of another", async () => {
    const { gm, ana, turn, field } = await openSteading();
    const old = await turn("autumn", [1, 1]);
    await gm.command("steading edit", { season: "summer", year: 2, harvest: false });
    await turn("autumn", [1, 1]);
    expect((await ana.press(old, "Harvest")).text).toContain("from an earlier autumn");
    expect(await field("Harvest")).toBe("Still in the fields: 1d4");
  });

  test("can be taken again after an undo", async () => {
    const { ana, turn, roll, undo, field } = await openSteading();
    const autumn = await turn("autumn", [1, 1]);
    roll(4, 2);
    await ana.press(autumn, "Harvest");
    await undo();
    await ana.press(autumn, "Harvest");
    expect(await field("Surplus")).toBe("3");
  });
});

describe("winter's debt", () => {
  test("is paid once from two copies", async () => {
    const { ana, ben, turn, field } = await openSteading({ surplus: 9 });
    const [winter, sheet] = [await turn("winter", [1, 3, 3, 3]), await ben.command("steading view")];
    await Promise.all([ana.press(winter, "Pay 3 Surplus"), ben.press(sheet, "Pay 3 Surplus")]);
    expect(await field("Surplus")).toBe("5");
  });

  test("never turns a press of Pay into a shortage, and only the roller or the GM may give up", async () => {
    const { gm, ana, ben, turn } = await openSteading({ surplus: 9 });
    const winter = await turn("winter", [1, 3, 3, 3]);
    await gm.command("steading edit", { surplus: 2 });
    const refused = await ben.press(winter, "Pay 3 Surplus");
    expect([refused.private, refused.message.field("Fortunes")]).toEqual([true, "+1"]);
    expect((await ben.press(refused, "Suffer the shortage")).text).toContain("Only winter's roller or the GM");
    const short = await ana.press(await ana.command("inbox"), /Suffer the shortage/);
    expect([short.private, short.message.field("Fortunes")]).toEqual([false, "+0"]);
  });

  test("is rolled with real dice, and owed once", async () => {
    const { ana, turn, setRealDice } = await withRealDice({ surplus: 9 });
    await setRealDice(ana);
    let winter = await turn("winter", []);
    for (const answer of ["2", "3 3", "4"])
      winter = await ana.submit(await ana.press(winter, "Enter my roll"), { answer });
    expect((await ana.press(winter, "Pay 4 Surplus")).message.field("Surplus")).toBe("3");
  });

  test("can be written in by the GM before any season is played", async () => {
    const { gm, ana } = await openSteading();
    const edited = await gm.command("steading edit", { season: "winter", surplus: 5, owed: 2 });
    expect((await ana.press(edited, "Pay 2 Surplus")).message.field("Surplus")).toBe("3");
  });
});

describe("a mild winter", () => {
  test("lets each player name one resident, new or listed, even after spring has come", async () => {
    const { ana, ben, turn, field } = await openSteading();
    const winter = await turn("winter", [1, 6, 6]);
    const form = await ana.press(winter, "Name a resident");
    await ana.submit(form, { name: "Frédéric" });
    expect((await ana.submit(form, { name: "Bess" })).text).toContain("already named someone");
    await turn("spring", [1, 1]);
    const second = await ben.press(await ben.command("inbox"), /Name a resident/);
    expect((await ben.submit(second, {})).text).toContain("Pick one resident or type one name");
    await ben.submit(second, { "A resident": "Frédéric" });
    expect(await field("Relationships")).toBe("Ana grew closer to Frédéric\nBen grew closer to Frédéric");
    expect((await ben.command("inbox")).text).toContain("Nothing waits on you");
  });
});

async function withRealDice(edit?) {
  const table = await openSteading(edit);
  await table.gm.command("campaign settings", { "real-dice": true });
  return {
    ...table,
    setRealDice: async (player) => player.press(await player.command("preferences"), "Roll my own dice"),
  };
}
