import { expect, test } from "vitest";
import { chronicleMarkdown } from "../../src/files/chronicle.ts";
import { openTable } from "../support/table.ts";

const purses = (text) => [...text.matchAll(/→ (\d+) gp/g)].map(([, gold]) => Number(gold));
const isLive = (page, label) => !page.message.buttons.find((button) => button.label === label).disabled;

test("the pages hold every line once, read from either end", async () => {
  const { ana } = await openTable();
  await ana.command("character add", { name: "Edda", level: 1, gold: 0 });
  for (let coin = 0; coin < 30; coin++) await ana.command("character gold", { amount: 1 });
  const everyPurse = Array.from({ length: 30 }, (_, index) => index + 1);

  let page = await ana.command("chronicle");
  expect([page.private, isLive(page, "Later ▶")]).toEqual([true, false]);
  const backwards = purses(page.text);
  while (isLive(page, "◀ Earlier")) {
    page = await ana.press(page, "◀ Earlier");
    backwards.unshift(...purses(page.text));
  }
  expect(backwards).toEqual(everyPurse);

  const forwards = purses(page.text);
  while (isLive(page, "Later ▶")) {
    page = await ana.press(page, "Later ▶");
    forwards.push(...purses(page.text));
  }
  expect(forwards).toEqual(everyPurse);
});

test("it narrows to a character or a year, and drops what was undone", async () => {
  const { gm, ana, ben } = await openTable();
  await ana.command("character add", { name: "Edda", level: 1, gold: 0 });
  await ben.command("character add", { name: "Bram", level: 1, gold: 0 });
  await ben.command("character gold", { amount: 77 });
  await gm.press(await gm.command("undo"), /^Undo/);
  const bram = await ana.command("chronicle", { character: "Bram" });
  expect(bram.text).toContain("Bram joins");
  expect(bram.text).not.toContain("Edda");
  expect(bram.text).not.toContain("▸ Gold");
  expect(bram.text).toContain("Undone");
  expect((await ana.command("chronicle", { year: 2 })).text).toContain("Nothing has been told");
});

test("it downloads as Markdown", async () => {
  const { ana } = await openTable();
  await ana.command("character add", { name: "Edda", level: 1, gold: 5 });
  const { message } = await ana.press(await ana.command("chronicle"), "Download");
  expect([message.private, message.files[0].name]).toEqual([true, "chronicle.md"]);
  expect(Buffer.from(message.files[0].bytes).toString()).toMatch(/^# The campaign\n\n## Year 1\n[\s\S]*Edda joins/);
});

test("the Markdown gathers each character's winter, and keeps names as text", () => {
  const passage = (characterId, kind, text) => ({ year: 1, game: "winter-turn", characterId, story: [{ kind, text }] });
  const passages = [
    passage(null, "tale", "Snow closes the roads."),
    passage("a", "heading", "A wedding"),
    passage("b", "tale", "A quiet winter."),
    passage("a", "change", "You marry <b>[Mara](https://example.com)"),
  ];
  const names = new Map([
    ["a", "_Ash_"],
    ["b", "Bo"],
  ]);
  expect(chronicleMarkdown("Saga", passages, names).trim().split("\n\n")).toEqual([
    "# Saga",
    "## Year 1",
    "### Winter Turn",
    "#### \\_Ash\\_",
    "**A wedding**",
    "- You marry \\<b\\>\\[Mara\\](https\\://example.com)",
    "#### Bo",
    "A quiet winter.",
    "#### The party",
    "Snow closes the roads.",
  ]);
});
