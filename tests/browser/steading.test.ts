import { expect, onTestFinished, test } from "vitest";
import { PHONE } from "./demo-page.ts";
import { expectFitsPhone } from "./fit.ts";
import { openLoadedDemo } from "./loaded-demo.ts";

/** The GM plays every part, and rolls each season. */
async function open(...commands) {
  const { demo, roll, unrolled, close } = await openLoadedDemo({ width: PHONE });
  onTestFinished(async () => {
    await close();
    expect(demo.problems).toEqual([]);
    expect(unrolled).toEqual([]);
  });
  await demo.playAs("Gwen");
  for (const line of commands) await demo.command(line);
  /** Checks the question that is open, then answers it. */
  const answer = async (question, label, ...faces) => {
    await expectFitsPhone(demo, { question });
    roll(...faces);
    await demo.press(label);
  };
  return { demo, roll, answer };
}

const having = (...names) => names.map((name) => `/steading improvement name:${name}`);

test("every question of a season fits a phone", async () => {
  const built = having("Standing Watch", "Herd of Horses");
  const { demo, answer } = await open(...built, "/steading edit surplus:4", "/season summer");
  await answer(/Who is the most content/, /^Roll as/, 6, 6, 1);
  expect(await demo.message().innerText()).toContain("Fortunes +1 · Surplus 4 · Population +0");
  await answer(/Pick your first gain/, /^Unexpected bounty/);
  await answer(/Pick your second gain/, /^Population boom/, 1);
  await answer(/Standing Watch needs its upkeep/, "Pay 1 Surplus");

  await demo.command("/steading edit season:autumn fortunes:-1");
  await demo.command("/season winter");
  await answer(/Who is the weariest/, /^Roll as/);
  await demo.press("Pay 1 Surplus");
  await answer(/The herd needs 2 Surplus/, "Feed it 2 Surplus", 4);
  await answer(/GM, pick the disaster/, /^Mark lacking/);
  await answer(/Pick what the shortage costs/, "A resident dies");
  await answer(/Who dies/, "Pick another loss");
  await demo.press("Lose a resource");
  await answer(/Which resource is lost/, "Pick another loss");
  await demo.press("Lose your PC");
  await answer(/Your own character leaves/, "Pick another loss");
  await answer(/Pick what the shortage costs/, /^Lose Population/, 4, 4, 4);
  await expectFitsPhone(demo, { question: /4 Surplus by winter's end/ });

  await demo.command("/season autumn");
  await expectFitsPhone(demo, { question: /It is winter now/ });
});

test("the pinned sheet follows a season, which a player then adds to the story", async () => {
  const { demo, roll } = await open("/steading view live:true");
  const pinned = demo.message("This sheet keeps itself current");
  roll(6, 6);
  await demo.command("/season spring roller:Ana");
  await demo.playAs("Ana");
  await demo.press(/^Population boom/);
  await pinned.getByText("Next, the GM types").waitFor();
  expect(await pinned.innerText()).toMatch(/Spring, year 1.*Population\s+\+1.*The Ringwall/s);

  await demo.press("Add to the story");
  await demo.page.getByRole("dialog").getByRole("textbox").fill("Twins were born at the thaw.");
  await demo.submit();
  await demo.command("/chronicle");
  await demo
    .message(/Only you can see this/)
    .getByText("Twins were born at the thaw.")
    .waitFor();
});

test("every question of a move fits a phone", async () => {
  const built = having("Aurochs Hunting", "Herd of Horses", "Stone Wall", "Standing Watch");
  const { demo, roll, answer } = await open(...built, "/steading edit season:spring surplus:3");
  const make = (line, ...faces) => {
    roll(...faces);
    return demo.command(`/steading ${line}`);
  };
  await make("muster", 6, 6);
  await answer(/Pick your first gain/, /^Defenses/);
  await answer(/Pick your second gain/, /^No loss/);
  await make("pull-together project:Well-Trained Militia");
  await answer(/Which tactic/, "Archery", 4, 4);
  await answer(/Pick what the work costs/, "Done badly");
  await make("trade value:1", 4, 4);
  await answer(/GM, pick the catch/, "Dearer");
  await make("requisition", 1, 1);
  await answer(/Do you take it anyway/, "Leave it");

  await make("move name:The Aurochs Hunt");
  await answer(/Once each spring/, /^Roll/, 1, 1);
  await answer(/Pick what the hunt costs/, "Overhunt");
  await answer(/Go home with nothing/, "Go home");

  await make("edit blessing:true");
  await make("weather", 2, 5);
  await answer(/Pick the weather/, "Take the 5");
  for (const name of ["lacking", "malcontent"]) await make(`debility name:${name}`);
  await make("triumph");
  await answer(/Pick the debility/, /^Clear malcontent/);

  await make("view");
  await demo.select(/^Deploy/, "Make a move");
  await answer(/Send the steading's people/, /^Roll/, 1, 2, 3);
  await answer(/GM, pick the cost/, "Less effect");
  await make("move name:Pull Together");
  await demo.select("Mill", "For a project");
  await answer(/Set the steading to work/, /^Roll/, 6, 6);

  for (const name of ["Expanded Trades", "Weapons of War", "Well-Trained Militia"]) {
    await make(`project name:${name}`);
    await expectFitsPhone(demo, { question: /Not begun|\d of \d/ });
  }
});
