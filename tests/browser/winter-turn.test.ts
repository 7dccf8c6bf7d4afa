import { expect, onTestFinished, test } from "vitest";
import { PHONE } from "./demo-page.ts";
import { expectFitsPhone } from "./fit.ts";
import { openLoadedDemo } from "./loaded-demo.ts";

const LONG_ENOUGH = 300_000;

/** The GM plays every turn, since only they can take back a roll and try another row. */
async function open() {
  const { demo, roll, close } = await openLoadedDemo({ width: PHONE });
  onTestFinished(async () => {
    await close();
    expect(demo.problems).toEqual([]);
  });
  await demo.playAs("Gwen");
  const fits = (question, ...options) => expectFitsPhone(demo, { question, options, message: demo.message(question) });

  async function press(label, ...faces) {
    roll(...faces);
    await demo.press(label);
  }

  /** Each case is the faces that follow a press, its question, and then any further press with its faces and question. */
  async function tryEach(first, cases) {
    for (const [faces, question, ...more] of cases) {
      const steps = [[first, faces, question], ...more];
      for (const [label, thrown, asked] of steps) {
        await press(label, ...thrown);
        await fits(asked);
      }
      for (const _ of steps) {
        await demo.command("/undo");
        await demo.press("Undo all of this");
      }
    }
  }
  return { demo, fits, press, tryEach };
}

test("each step of a turn fits a phone", async () => {
  const { demo, fits, press } = await open();
  await demo.command("/bond add character:Edda Thorne name:Old Marjory kind:confidant dependent:true");
  await demo.command("/winterturn character:Edda Thorne");
  await fits(/Check the sheet/);
  await press("Roll income for 1 asset", 1, 2, 3, 4);
  await fits(/Will you pay/, /is threatened/);
  await press("Leave it unpaid");
  await fits(/How will you spend/, /Keep your head down/, /ask for 300 gp/);
  await press(/^Attend to Personal Matters/);
  await fits(/It costs 24 gp/, /no longer a dependent/);
  await press("Pay 24 gp");
  await fits(/Every 50 gp/, /true love/);
  await press("Roll without a bonus", 14, 2);
  await fits(/Take this result/, /you marry Old Marjory/);
  await demo.command("/bond edit character:Edda Thorne person:Tomas the miller status:threatened");
  await demo.command("/bond edit character:Edda Thorne person:Little Wren status:threatened");
  await press("Mending and vows");
  await fits(/What do you do with it/, /2 bonds can be repaired/);
  await press("Repair 1d3 bonds", 1);
  await fits(/Which bond do you repair/, /is repaired/);

  await demo.command("/winter end");
  await fits(/Not everyone has finished/, /Nobody dies/);
});

test(
  "each question of While Away the Hours and Personal Complications fits a phone",
  async () => {
    const { demo, press, tryEach } = await open();
    await demo.command("/campaign settings victims:player");
    await demo.command("/bond add character:Edda Thorne name:Old Marjory kind:confidant");
    await demo.command("/winterturn character:Edda Thorne");
    await press("Roll income for 1 asset", 2, 3);
    await press(/^While Away/);
    await tryEach("Pay 12 gp", [
      [[9, 3], /What do you do\?/],
      [[10, 3], /happily stay on/],
      [[15], /Buy a roll on Vein Results/],
      [[17], /How do you use the time/],
      [[20, 1, 1], /Do you let it in/],
      [[8], /Where do you go/],
      [[1, 2], /Who falls ill/, ["Tomas the miller", [3], /Will you pay/]],
      [[1, 6, 1], /What do you do\?/],
      [[1, 7], /Do you take them in/],
      [[1, 8], /The whole room waits/],
      [[1, 9, 3], /Which is it to be/],
      [[1, 10, 3], /How do you get by/],
      [[1, 15], /Who is it\?/, ["Someone new", [], /Does the newcomer move in/]],
      [[1, 17], /Where does a mob's anger fall/, ["A bond is threatened", [], /Whom do they turn on/]],
    ]);
  },
  LONG_ENOUGH,
);

test("each question of Build Assets, a host's consent and real dice fit a phone", async () => {
  const { demo, fits, press, tryEach } = await open();
  await demo.command("/bond edit character:Frédéric Vale person:Isolde prospect:true");
  await demo.command("/winterturn character:Frédéric Vale");
  await press("Roll income for 1 asset", 2, 2, 3);
  await press(/^Build Assets/);
  await fits(/Every 100 gp/, /lucrative/);
  await tryEach("Roll without a bonus", [
    [[8], /Pay to add 1d6/],
    [[10], /What do you open/, ["An inn", [], /What do they become/]],
  ]);

  await demo.command("/winterturn character:Brannoc");
  await press(/^While Away/, 8);
  await fits(/Where do you go/, /Threatens their bonds/);
  await press("Ask Edda Thorne");
  await fits(/will you take in/, /Little Wren is threatened/);

  await demo.command("/campaign settings real-dice:true");
  await demo.playAs("Cleo");
  await demo.command("/preferences");
  await press("Roll my own dice");
  await demo.command("/winterturn");
  await press("Roll income for 1 asset");
  await fits(/The abbey apiary: roll 2d6/);
  await press("Enter my roll");
  await demo.submit({ "Each face: d6, d6": "4+3" });
  await demo.message("2d6 (4, 3) = 7 (entered by hand)").waitFor();
});

test("a journey's questions, and those that ask for a modifier or a spouse, fit a phone", async () => {
  const { demo, fits, press, tryEach } = await open();
  await demo.command("/character add name:Wat level:1 gold:120");
  await demo.command("/winter travel legs:3");
  await demo.submit({ Travellers: ["Edda Thorne", "Brannoc", "Sister Maren", "Frédéric Vale", "Wat"] });
  await fits(/Does the party set out/);
  await press("Ask for Con saves");
  await fits(/Wat's Constitution save/);
  await press("Enter Con save");
  await demo.submit({ "Con save": "+1" });
  await press("Set out", 20, 20, 20, 20, 20);
  await fits(/Does the party press on/);
  await demo.command("/winterturn character:Wat");
  await fits(/still on the road/);
  await press("End the journey here");

  for (const name of ["Bo", "Isa"]) await demo.command(`/bond add character:Wat name:${name} kind:confidant`);
  await demo.command("/winterturn character:Wat");
  await tryEach(/^Attend to Personal Matters/, [
    [[1, 19], /This takes a DC 15 Persuasion check/],
    [[14], /Take this result/, ["Mending and vows", [], /Whom do you marry/]],
  ]);
});
