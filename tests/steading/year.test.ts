import { expect, test } from "vitest";
import { openTable } from "../support/table.ts";

const stats = ({ message }) => ["Fortunes", "Surplus", "Population"].map((name) => message.field(name));

test("a year is played from spring to spring, across a restart in mid-choice", async () => {
  const { gm, ana, ben, cal, dee, roll, restart, skip, unrolled } = await openTable();
  await gm.command("steading edit", { name: "Stonetop" });

  const spring = await gm.command("season spring");
  expect(spring.text).toContain("Who is the most hopeful?");
  roll(4, 3);
  const hopeful = await ana.press(spring, "Roll as the most hopeful");
  expect(hopeful.text).toContain("2d6 (4, 3) + 1 Fortunes = 8");
  expect(hopeful.message.buttons[0].label).toMatch(/^Population boom · shortage \d+% → \d+%$/);
  await restart();
  skip(60 * 60 * 1000);
  const boom = await ana.press(hopeful, /Population boom/);
  expect(boom.text).toContain("2d6 (4, 3) + 1 Fortunes = 8");
  expect(stats(boom)).toEqual(["+1", "1", "+1"]);

  roll(6, 4, 3);
  const summer = await gm.command("season summer", { roller: ben });
  expect(summer.message.pinged).toEqual([ben.id]);
  expect(summer.text).toContain("1d4 (3) - 1 = 2");
  const blessed = await ben.press(await ben.press(summer, /Unexpected bounty/), "Tor's blessing");
  expect(stats(blessed)).toEqual(["+1", "4", "+1"]);

  roll(1, 2);
  const autumn = await cal.press(await gm.command("season autumn"), /most determined/);
  expect(autumn.text).toContain("Threats abound. Don't mark XP.");
  roll(2);
  const harvested = await dee.press(autumn, "Harvest");
  expect([harvested.type, harvested.message.buttons.length, stats(harvested)]).toEqual([
    "update",
    1,
    ["+1", "6", "+1"],
  ]);

  roll(3, 4, 4, 2);
  const winter = await dee.press(await gm.command("season winter"), /weariest/);
  expect(stats(winter)).toEqual(["+1", "2", "+1"]);
  expect(winter.message.field("Owed")).toBe("3 Surplus by winter's end: find 1 more, or suffer a shortage");

  const thaw = await gm.command("season spring");
  expect(thaw.text).toContain("Waiting on Dee");
  const form = await dee.press(await dee.press(thaw, "A resident dies"), "Name who dies");
  const mourning = await dee.submit(form, { "Their name": "Old Hesper" });
  roll(3, 3);
  const next = await ana.press(mourning, /most hopeful/);
  expect(next.text).toContain("2d6 (3, 3) + 0 Fortunes = 6");

  const sheet = await ben.command("steading view");
  expect(sheet.text).toContain("Stonetop\nSpring, year 2");
  expect(stats(sheet)).toEqual(["+1", "0", "+1"]);
  expect(sheet.message.field("Lost")).toBe("**Old Hesper** (year 1)");
  expect(sheet.message.field("Owed")).toBeUndefined();
  expect(unrolled).toEqual([]);
});

test("Population and Fortunes of -1 are taken off their rolls, and shown so", async () => {
  const { gm, ana, roll } = await openTable();
  await gm.command("steading edit", { fortunes: -1, population: -1, surplus: 5 });
  roll(3, 6, 5);
  const winter = await gm.command("season winter", { roller: ana });
  expect(winter.text).toContain("1d4 (3) - 1 Population = 2");
  expect(winter.text).toContain("2d6 (6, 5) - 1 Fortunes = 10");
  expect(stats(winter)).toEqual(["+1", "3", "-1"]);
});
