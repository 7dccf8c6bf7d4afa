import { expect, onTestFinished, test } from "vitest";
import { PHONE } from "./demo-page.ts";
import { openLoadedDemo } from "./loaded-demo.ts";

async function open() {
  const { demo, roll, unrolled, close } = await openLoadedDemo({ width: PHONE });
  onTestFinished(async () => {
    await close();
    expect(demo.problems).toEqual([]);
    expect(unrolled).toEqual([]);
  });
  const card = demo.page.locator(".embed").last();
  const field = (name) => card.locator(".field", { has: demo.page.getByText(name, { exact: true }) });
  return {
    demo,
    roll,
    shown: () => card.innerText(),
    stats: (...names) => Promise.all(names.map((name) => field(name).locator(".markdown").innerText())),
  };
}

test("a Winter Turn is played from income to spring", async () => {
  const { demo, roll, shown, stats } = await open();
  await demo.tryOut("/winterturn");
  roll(6, 5, 4);
  await demo.press("Roll income for 1 asset");
  expect(await shown()).toContain("Gold 1,440 gp");

  await demo.press("Attend to Personal Matters (120 gp)");
  await demo.press("Pay 12 gp");
  roll(3, 11);
  await demo.select("+1 for 50 gp");
  expect(await shown()).toContain("1d20 with advantage (3, 11) + 1 bought = 12");
  await demo.press("A kindred spirit");
  expect(await stats("Gold", "Copy to your sheet")).toEqual(["1,258 gp", "Gold: -142 gp this winter"]);

  await demo.press(/^Rename/);
  await demo.submit({ Confidant: "Hob" });
  await demo.command("/character sheet");
  expect((await stats("People"))[0]).toContain("Hob: confidant");

  await demo.playAs("Gwen");
  await demo.command("/winter end");
  await demo.press("End the winter anyway");
  expect(await shown()).toMatch(/Edda Thorne.*A kindred spirit.*New: Hob.*Brannoc\s+Took no turn/s);
});

test("a year of seasons ends in a shortage", async () => {
  const { demo, roll, shown } = await open();
  const turn = async (season, player, ...faces) => {
    await demo.playAs("Gwen");
    await demo.command(`/season ${season}`);
    await demo.playAs(player);
    roll(...faces);
    await demo.press(/^Roll as/);
  };
  const steading = async () =>
    /Fortunes\s+([+-]\d)[\s·]+Surplus\s+(\d)[\s·]+Population\s+([+-]\d)/.exec(await shown())?.slice(1);

  await turn("spring", "Ana", 5, 5);
  expect(await shown()).toContain("Waiting on Ana");
  await demo.press(/^Population boom/);
  expect(await steading()).toEqual(["+1", "1", "+1"]);
  expect(await shown()).toContain("Next, the GM types /season summer");

  await turn("summer", "Ben", 4, 3, 1);
  await demo.press(/^Unexpected bounty/);
  expect(await steading()).toEqual(["+1", "2", "+1"]);

  await turn("autumn", "Cleo", 1, 2);
  roll(2);
  await demo.press("Harvest");
  expect(await steading()).toEqual(["+1", "4", "+1"]);

  await turn("winter", "Dev", 4);
  expect(await shown()).toContain("The steading needs 5 Surplus and has 4.");
  roll(6, 4);
  await demo.press(/^Lose Population/);
  expect(await shown()).toContain("2d6 (6, 4) + 0 Fortunes = 10");
  expect(await steading()).toEqual(["+1", "0", "+0"]);
});

test("a village week takes one press from each player, and one to resolve it", async () => {
  const { demo, roll, shown } = await open();
  await demo.tryOut("/village start");
  await demo.message("Chance of winning").waitFor();
  roll(5);
  await demo.press(/^As written/);
  expect(await shown()).toContain("Waiting on Ana, Ben, Cleo and Dev");

  for (const [player, job] of Object.entries({ Ana: "Health", Ben: "Warmth", Cleo: "Food", Dev: "Structure" })) {
    await demo.playAs(player);
    await demo.press(job);
  }
  roll(10, 15, 13, 3, 5);
  await demo.press("Resolve week 1");
  expect(await shown()).toContain("Winter Village: week 2 of 12");
  expect(await shown()).toContain("Food -5 · Warmth 1 · Health 3 · Structure 2");
});
