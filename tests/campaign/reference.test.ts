import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { REFERENCE_PAGES } from "../../scripts/reference.ts";
import { openTable } from "../support/table.ts";

test.each(Object.keys(REFERENCE_PAGES))("%s is current: if not, run `npm run docs`", (path) => {
  expect(readFileSync(path, "utf8")).toBe(REFERENCE_PAGES[path]);
});

test("/rules shows a table with our rulings on its rows", async () => {
  const { ana } = await openTable();
  const { text } = await ana.command("rules", { table: "build-assets" });
  expect(text).toMatch(/\*\*1 · .*1d6 × 50 gp\.\n-# ⚖️ Our ruling: It is a debt/);
  expect(text).toContain("**20+ · ");
});

test("/rules reaches every page of every table from its list, with nothing cut off", async () => {
  const { ana } = await openTable();
  const contents = await ana.command("rules");
  for (const { value } of contents.message.selects[0].options) {
    let page = await ana.select(contents, value);
    for (;;) {
      expect(page.text).not.toMatch(/…$|undefined/m);
      if (!page.message.buttons.some(({ label, disabled }) => label === "More ▶" && !disabled)) break;
      page = await ana.press(page, "More ▶");
    }
  }
});

test("/rules shows the table that the GM uploaded", async () => {
  const { gm, ana } = await openTable();
  expect((await ana.command("rules", { table: "research" })).text).toContain("/campaign table");
  const file = { name: "research.csv", data: "range,result\n1-3,A map\n4-6,A *curse*\n" };
  await gm.press(await gm.command("campaign table", { table: "research", file }), /^Save/);
  expect((await ana.command("rules", { table: "research" })).text).toContain("1-3 · A map\n4-6 · A \\*curse\\*");
});

test("/help opens on the reader's own part, and names only commands that exist", async () => {
  const { discord, gm, ana } = await openTable();
  const [forPlayer, forGm] = [await ana.command("help"), await gm.command("help")];
  expect(forPlayer.text).toMatch(/^Overwinter for players/);
  expect(forGm.text).toMatch(/^Overwinter for the GM/);
  expect((await ana.press(forPlayer, "Help for the GM")).text).toBe(forGm.text);
  const named = [...(forPlayer.text + forGm.text).matchAll(/`\/([^`]+)`/g)].map(([, name]) => name);
  expect(discord.commands.map(({ name }) => name)).toEqual(expect.arrayContaining(named));
});
