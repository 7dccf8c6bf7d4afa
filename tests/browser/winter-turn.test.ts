import { expect, onTestFinished, test } from "vitest";
import { PHONE } from "./demo-page.ts";
import { expectFitsPhone } from "./fit.ts";
import { openLoadedDemo } from "./loaded-demo.ts";

async function open() {
  const { demo, roll, close } = await openLoadedDemo({ width: PHONE });
  onTestFinished(async () => {
    await close();
    expect(demo.problems).toEqual([]);
  });
  const fits = (question, ...options) => expectFitsPhone(demo, { question, options, message: demo.message(question) });
  return { demo, roll, fits };
}

test("each question of a turn fits a phone", async () => {
  const { demo, roll, fits } = await open();
  await demo.tryOut("/winterturn");
  await fits(/Check the sheet/);
  roll(1, 2, 3, 4);
  await demo.press("Roll income for 1 asset");
  await fits(/Will you pay/, /is threatened/);
  await demo.press("Leave it unpaid");
  await fits(/How will you spend/, /Keep your head down/, /ask for 300 gp/);
  await demo.press(/^Attend to Personal Matters/);
  await fits(/It costs 12 gp/, /no longer a dependent/);
  await demo.press("Pay 12 gp");
  await fits(/Every 50 gp/, /true love/);
  roll(1, 2, 9, 3);
  await demo.press("Roll without a bonus");
  await fits(/Which is it to be/, /becomes a dependent/);
});

test("a journey's question fits a phone", async () => {
  const { demo, fits } = await open();
  await demo.playAs("Gwen");
  await demo.command("/winter travel legs:3");
  await demo.submit({ Travellers: ["Edda Thorne", "Brannoc", "Sister Maren", "Frédéric Vale"] });
  await fits(/Does the party set out/);
});
