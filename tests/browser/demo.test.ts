import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { DemoPage, PHONE } from "./demo-page.ts";
import { startDemo } from "./real-demo.ts";

test("a newcomer plays the real bot in the browser, and nothing is kept", async () => {
  const folder = mkdtempSync(join(tmpdir(), "overwinter-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { url, stop } = await startDemo({ TMPDIR: folder, DATABASE_PATH: join(folder, "real.db") });
  onTestFinished(stop);
  const demo = await DemoPage.open(url);
  onTestFinished(() => demo.close());
  expect(await demo.message().count()).toBe(0);

  await demo.command("/character gold amount: -200");
  expect(await demo.message().innerText()).toMatch(/Edda Thorne.*1,200/s);

  await demo.command("/village skills");
  expect(await demo.message().innerText()).toMatch(/cook.*\+5/i);

  await demo.playAs("Ben");
  expect(await demo.type("/character gold amount: 5 character: fred")).toEqual([expect.stringContaining("Frédéric")]);
  await demo.command("/character gold amount: -9000");
  expect(await demo.message().innerText()).toMatch(/320.*Only you can see this/s);
  await demo.playAs("Cleo");
  expect(await demo.message("Only you can see this").count()).toBe(0);

  await demo.tryOut("/season autumn");
  expect(await demo.message().innerText()).toMatch(/Gwen\s+used\s+\/season autumn/);
  // The dice are live, so whatever is asked on the way gets its first answer.
  const buttons = demo.message().getByRole("button", { disabled: false });
  for (let step = 0; step < 4 && !(await buttons.getByText("Harvest", { exact: true }).count()); step++) {
    await demo.press(await buttons.first().innerText());
  }
  await demo.press("Harvest");
  expect(await demo.message().innerText()).toMatch(/Harvest: 1d4.*Surplus \d → \d/s);

  expect(demo.problems).toEqual([]);
  expect(await stop()).toBe(0);
  expect(readdirSync(folder)).toEqual([]);
});

test("the sample campaign shows the overview, the homefront and another challenge's deadline, a click each", async () => {
  const { url, stop } = await startDemo();
  onTestFinished(stop);
  const demo = await DemoPage.open(url, { width: PHONE });
  onTestFinished(() => demo.close());
  const shown = () => demo.message().innerText();

  await demo.press(/^See the campaign/);
  expect(await shown()).toMatch(/Edda Thorne.*1,400 gp.*Stonetop.*Surplus 1/s);

  await demo.tryOut("Defend Stonetop");
  await demo.select(/^Deploy/, "Make a move");
  expect(await shown()).toMatch(/Deploy.*\d+%/s);

  await demo.tryOut("Build the Mill");
  expect(await shown()).toContain("3 of 6");
  await demo.press("Pull Together");
  await demo.press(/^Roll/);
  expect(await shown()).toMatch(/Pull Together.*2d6/s);

  await demo.tryOut("Cross the Salt Road");
  expect(await shown()).toMatch(/The Salt Road: \w+ 1 of 8/);
  await demo.skip("1 day");
  await demo.message(/The Salt Road: \w+ 2 of 8/).waitFor();
  expect(demo.problems).toEqual([]);
});
