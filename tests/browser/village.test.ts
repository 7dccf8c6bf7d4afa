import { expect, onTestFinished, test } from "vitest";
import { PHONE } from "./demo-page.ts";
import { expectFitsPhone } from "./fit.ts";
import { openLoadedDemo } from "./loaded-demo.ts";

const [STORM, RATS, CALM] = [1, 2, 5];

test("the odds, each week's board and the question before resolving fit a phone", async () => {
  const { demo, roll, close } = await openLoadedDemo({ width: PHONE });
  onTestFinished(async () => {
    await close();
    expect(demo.problems).toEqual([]);
  });
  async function expectBoardFits(week) {
    const message = demo.message(`week ${week} of 12`);
    await message.waitFor();
    await expectFitsPhone(demo, { message, question: /^Winter Village: week/, options: [/Who works on what/] });
  }

  await demo.playAs("Gwen");
  await demo.command("/village start morale:True");
  await demo.message("Chance of winning").waitFor();
  await expectFitsPhone(demo, { question: /Chance of winning/ });
  await demo.command("/village deadline hours:24");
  await demo.message("Chance of winning").waitFor();
  roll(STORM);
  await demo.press(/^As written/);
  await expectBoardFits(1);

  for (const [week, event] of [
    [2, RATS],
    [3, CALM],
  ]) {
    await demo.press(/^Resolve/);
    await expectFitsPhone(demo, { question: /with votes missing/, options: [/Edda Thorne/] });
    roll(1, 1, 1, 1, event);
    await demo.press("Resolve anyway");
    await expectBoardFits(week);
  }
  await demo.press("More");
  await expectFitsPhone(demo, { question: /more for week 3/, options: [/Edda Thorne/] });
});

test("six metrics, all about to be lost, fit a phone from their numbers down to the buttons", async () => {
  const { demo, roll, close } = await openLoadedDemo({ width: PHONE });
  onTestFinished(close);
  const names = ["Fresh water", "Ammunition", "Walls", "Provisions", "Discipline", "Medicine"];
  const metrics = names.map((name) => `  ${name}: { start: -20, decay: 4, skills: { Athletics: 0 } }`);
  const data = ["name: The Siege", "length: 2", "metrics:", ...metrics].join("\n");
  await demo.playAs("Gwen");
  await demo.command("/village start bonus:0 file:", { name: "siege.yaml", data });
  await demo.message("week 1 of 2").waitFor();
  await demo.command("/village deadline hours:24");
  await demo.press("More");
  await demo.press(/^Resolve/);
  roll(1, 1, 1, 1);
  await demo.press("Resolve anyway");
  const message = demo.message("week 2 of 2");
  await message.waitFor();
  await expectFitsPhone(demo, { message, question: /Fresh water -24/, options: [/Lost next week/, /Edda Thorne/] });
});
