import { expect, test } from "vitest";
import { chronicleMarkdown } from "../../src/files/chronicle.ts";
import { downloaded } from "../support/shown.ts";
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

test("the Markdown runs in the order that things happened, names whose each part is, and keeps names as text", () => {
  const passage = (year, game, characterId, kind, text) => ({ year, game, characterId, story: [{ kind, text }] });
  const passages = [
    passage(1, "winter-turn", "a", "change", "Gold 0 gp → 397 gp"),
    passage(1, "village", "b", "change", "Survival none → +2"),
    passage(1, "winter-turn", "a", "change", "Gold 397 gp → 0 gp"),
    passage(1, "winter-turn", "a", "change", "You marry <b>[Mara](https://example.com)"),
    passage(1, "winter-turn", "b", "ruling", "The pupil is not a dependent."),
    passage(2, "winter-turn", null, "tale", "Snow closes the roads."),
  ];
  const names = new Map(Object.entries({ a: "_Ash_", b: "Bo", "winter-turn": "Winter Turn", village: "Village" }));
  expect([...chronicleMarkdown("Saga", passages, names)].join("").trim().split("\n\n")).toEqual([
    "# Saga",
    "## Year 1",
    "### Winter Turn · \\_Ash\\_",
    "- Gold 0 gp → 397 gp",
    "### Village · Bo",
    "- Survival none → +2",
    "### Winter Turn · \\_Ash\\_",
    "- Gold 397 gp → 0 gp\n- You marry \\<b\\>\\[Mara\\](https\\://example.com)",
    "## Year 2",
    "### Winter Turn",
    "Snow closes the roads.",
  ]);
});

test("a winter is filed under the steading's year, without the lines that every turn repeats", async () => {
  const { gm, ana, roll } = await openTable();
  await gm.command("steading edit", { season: "winter", year: 3 });
  await ana.command("character add", { name: "Edda", level: 1, gold: 20 });
  roll(14);
  expect((await ana.press(await ana.command("winterturn"), /^While Away/)).text).toMatch(/Recovery.*Spring arrives/s);

  expect((await ana.command("chronicle", { year: 1 })).text).toContain("Nothing has been told");
  const [page, file] = [(await ana.command("chronicle", { year: 3 })).text, await downloaded(ana)];
  expect(file.match(/^## .*/gm)).toEqual(["## Year 3"]);
  for (const text of [page, file]) {
    expect(text).toContain("Gold 20 gp → 8 gp");
    expect(text).not.toMatch(/Recovery|Your gear is mended|Spring arrives|at the bar/);
  }
});

test("what the village tells of a character is under their name", async () => {
  const { gm, ana, ben } = await openTable({ seed: 1 });
  await ana.command("character add", { name: "Edda", level: 3, gold: 0 });
  await ben.command("character add", { name: "Bram", level: 3, gold: 0 });
  await gm.command("village start", { bonus: 0 });
  await ben.command("village skills", { survival: 4 });
  await ana.command("village order", { job: "food" });
  const sections = (await downloaded(gm)).split("\n### ");
  expect(sections.find((text) => /Survival/.test(text))).toContain("Bram");
  expect(sections.at(-1)).toMatch(/Edda.*Food/s);
});
