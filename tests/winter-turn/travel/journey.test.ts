import { expect, test } from "vitest";
import { longName, refusal, sheetOf } from "../../roster/party.ts";
import { openTable } from "../../support/table.ts";
import { openRoad } from "./road.ts";

const penalties = async (player) => (await sheetOf(player)).field("Penalties");

test("the chance of arriving is shown before any die, and follows who is protected", async () => {
  const { gm, plan } = await openRoad();
  const planned = await plan(2);
  expect(planned).toMatchObject({ private: false, calls: 1 });
  // Edda lasts a leg on 13 or more, and Bran on 16: 40% × 25% a leg.
  expect(planned.text).toContain("Chance of arriving: 1 in 100**\nTurning back: 90%\nStranded until spring: 9%");
  expect(planned.text).toMatch(/half speed and 4 extra rations each. Journey checks have disadvantage/);
  const shielded = await gm.select(planned, "Bran is protected");
  expect(shielded.text).toContain("Chance of arriving: 16%");
  expect((await gm.select(shielded, [])).text).toContain("Chance of arriving: 1 in 100");
});

test("a party that arrives has stacked its exhaustion, and eaten two extra rations a leg", async () => {
  const { gm, ana, ben, plan, roll, restart } = await openRoad();
  roll(18, 16, 17, 20);
  const first = await gm.press(await plan(2), "Set out");
  expect(first.text).toContain("Bran: 1d20 (16) - 1 Con = 15");
  expect(first.text).toContain("Chance of arriving: 10%");
  await restart();
  const last = await gm.press(first, "Travel leg 2");
  expect(last.text).toMatch(/The party arrives.*\n.*4 extra rations each, 8 in all/);
  expect(last.message?.components).toEqual([]);
  expect([await penalties(ana), await penalties(ben)]).toEqual(["**Exhaustion**: 1 level", "**Exhaustion**: 2 levels"]);
});

test("failing by 6 on the first leg turns everyone back, and only a near miss exhausts", async () => {
  const { gm, ana, ben, plan, roll } = await openRoad();
  roll(13, 15);
  expect((await gm.press(await plan(3), "Set out")).text).toMatch(/turns back.*\n.*2 extra rations each/);
  expect([await penalties(ana), await penalties(ben)]).toEqual(["**Exhaustion**: 1 level", undefined]);
});

test("failing by 6 later strands the protected too, who never roll and still eat", async () => {
  const { gm, ana, ben, plan, roll } = await openRoad();
  roll(18, 12);
  const first = await gm.press(await gm.select(await plan(2), "Bran is protected"), "Set out");
  expect((await gm.press(first, "Travel leg 2")).text).toContain("4 extra rations each, 8 in all");
  expect(await penalties(ana)).toContain("Stranded");
  expect(await penalties(ben)).toContain("Stranded");
  expect(await gm.command("winter travel", { legs: 1 })).toMatchObject(refusal("stranded"));
});

test("the stranded roll their assets and keep their dependents, with no lifestyle or activity", async () => {
  const { gm, ana, plan, roll, unrolled } = await openRoad();
  await ana.command("asset add", { name: "Inn", tier: "modest" });
  await ana.command("bond add", { name: "Pip", kind: "none", dependent: true });
  roll(18, 1, 3, 4, 5, 5);
  await gm.press(await gm.press(await plan(2, ["Edda"]), "Set out"), "Travel leg 2");
  const turn = await ana.press(await ana.press(await ana.command("winterturn"), /Roll income/), "Pay 12 gp");
  expect(turn.text).toContain("Spring arrives");
  expect((await sheetOf(ana)).field("Gold")).toBe("198 gp");
  expect(unrolled).toEqual([]);
});

test("a Con save is asked of its player when first needed, and kept", async () => {
  const { gm, ana, cal, dee, plan } = await openRoad();
  await cal.command("character add", { name: "Cora", level: 1, gold: 0 });
  await dee.command("character add", { name: "Dain", level: 1, gold: 0 });
  const asked = await gm.press(
    await gm.select(await plan(1, ["Cora", "Dain"]), "Dain is protected"),
    "Ask for Con saves",
  );
  expect((await asked.next()).pinged).toEqual([cal.id]);
  expect(await ana.press(asked, "Enter Con save")).toMatchObject(refusal("for Cal"));
  const form = await cal.press(asked, "Enter Con save");
  expect(await cal.submit(form, { "Con save": "lots" })).toMatchObject(refusal("whole number"));
  const ready = await cal.submit(await cal.press(asked, "Enter Con save"), { "Con save": "+4" });
  expect(ready.text).toContain("Chance of arriving: 50%");
  expect((await sheetOf(cal)).field("Con save")).toBe("+4");
});

test("a player who rolls real dice is asked for their own save, and nobody else is", async () => {
  const { gm, ana, ben, plan, roll } = await openRoad();
  await gm.command("campaign settings", { "real-dice": true });
  await ben.press(await ben.command("preferences"), "Roll my own dice");
  roll(18);
  const waiting = await gm.press(await plan(1), "Set out");
  expect(await ana.press(waiting, "Enter my roll")).toMatchObject(refusal("for Ben"));
  const done = await ben.submit(await ben.press(waiting, "Enter my roll"), { answer: "20" });
  expect(done.text).toMatch(/Edda: 1d20 \(18\).*\n.*= 19 \(entered by hand\)/);
  expect(done.text).toContain("The party arrives");
});

test("a journey is the GM's to start, shield and send out", async () => {
  const { ana, plan } = await openRoad();
  expect(await ana.command("winter travel", { legs: 1 })).toMatchObject(refusal("Only the GM"));
  const planned = await plan(1);
  expect(await ana.select(planned, "Edda is protected")).toMatchObject(refusal("Only the GM"));
  expect(await ana.press(planned, "Set out")).toMatchObject(refusal("Only the GM"));
});

test("a doubled press walks one leg, and old odds set nobody out", async () => {
  const { gm, plan, roll } = await openRoad();
  const old = await plan(3);
  const planned = await gm.select(old, "Bran is protected");
  expect(await gm.press(old, "Set out")).toMatchObject(refusal("Nothing was changed"));
  roll(20);
  const answers = await Promise.all([gm.press(planned, "Set out"), gm.press(planned, "Set out")]);
  expect(answers.map((each) => each.private)).toEqual([false, true]);
  expect(await gm.select(planned, "Edda is protected")).toMatchObject(refusal("Nothing was changed"));
});

test("nobody is on two journeys at once, or retires from one", async () => {
  const { gm, ana, plan } = await openRoad();
  await plan(3);
  const second = await plan(1, ["Edda"]);
  expect(second.text).toMatch(/Edda is already on this journey[\s\S]*3 legs to go/);
  expect(await ana.command("character retire")).toMatchObject(refusal("on a journey"));
  await gm.press(second, "Call it off");
  expect((await plan(1)).message?.buttons[0].label).toBe("Set out");
});

test("setting out again needs the GM's confirmation, until the next winter", async () => {
  const { gm, plan, roll } = await openRoad();
  roll(1);
  await gm.press(await plan(1, ["Edda"]), "Set out");
  const again = await plan(1);
  expect(again.text).toMatch(/Edda.*has set out once/);
  expect(again.text).not.toMatch(/Bran.*has set out/);
  roll(20, 20);
  expect((await gm.press(again, "Set out anyway")).text).toContain("arrives");
  await gm.press(await gm.command("winter end"), /End/);
  expect(await gm.command("winter travel", { legs: 1 })).toMatchObject(refusal("/winter begin"));
  await gm.command("winter begin");
  expect((await plan(1)).message?.buttons[0].label).toBe("Set out");
});

test("a turn begun after the plan was shown still needs confirming", async () => {
  const { gm, ana, plan, roll } = await openRoad();
  const planned = await plan(1);
  roll(11);
  await ana.press(await ana.command("winterturn"), /While Away/);
  const stopped = await gm.press(planned, "Set out");
  expect(stopped).toMatchObject(refusal(/Edda.*has begun their Winter Turn/));
  expect(stopped.message?.buttons[0].label).toBe("Set out anyway");
});

test("spring ends a journey that is still under way", async () => {
  const { gm, ana, plan, roll } = await openRoad();
  roll(20, 20);
  const first = await gm.press(await plan(2), "Set out");
  await gm.press(await gm.command("winter end"), /End/);
  expect(await gm.press(first, "Travel leg 2")).toMatchObject(refusal("Spring comes first"));
  expect(await penalties(ana)).toBeUndefined();
});

test("the leg that stranded someone cannot be undone from under the turn that it cost them", async () => {
  const { gm, ana, plan, roll } = await openRoad();
  roll(18, 1);
  await gm.press(await gm.press(await plan(2, ["Edda"]), "Set out"), "Travel leg 2");
  await ana.press(await ana.command("winterturn"), "Sit out the winter");
  const [leg] = (await gm.autocomplete("undo", "action", "Travel leg 2")).choices;
  expect((await gm.command("undo", { action: leg.value })).text).toContain("A later action builds on that one");
});

test("undoing a leg frees the stranded and offers the leg again", async () => {
  const { gm, ana, plan, roll } = await openRoad();
  roll(18, 1);
  await gm.press(await gm.press(await plan(2, ["Edda"]), "Set out"), "Travel leg 2");
  const undone = await gm.press(await gm.command("undo"), /Undo/);
  expect(await penalties(ana)).toBeUndefined();
  expect((await gm.press(undone, "End the journey here")).text).toContain("2 extra rations each");
});

test("twenty long names from a campaign of a hundred all show, the last among them", async () => {
  const { gm, roll } = await openTable();
  const names = Array.from({ length: 100 }, (_, index) => longName(index));
  for (const name of names) await gm.command("character add", { name, level: 1, gold: 0, "con-save": 0 });
  const send = async (picked) => gm.submit(await gm.command("winter travel", { legs: 2 }), { "party-3": picked });
  expect(await send([])).toMatchObject(refusal("at least one"));
  expect(await send(names.slice(79))).toMatchObject(refusal("At most 20"));
  const planned = await send(names.slice(80));
  roll(...Array(20).fill(15));
  for (const { text } of [planned, await gm.press(planned, "Set out")]) {
    expect(names.slice(80).filter((name) => !text.includes(name))).toEqual([]);
    expect(text).toContain("Journey checks have disadvantage.");
  }
});
