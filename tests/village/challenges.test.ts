import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readDefinition } from "../../src/files/village/definition.ts";
import { exported, file, restore, stored } from "../files/uploads.ts";
import { labelsOn, titleOf } from "../support/shown.ts";
import { openTable } from "../support/table.ts";
import { FERRY } from "./ferry.ts";
import { metricsOn, withParty } from "./party.ts";

const [SQUALL, CASK, RAIN, FAIR, BAD_NIGHT] = [2, 3, 4, 7, 8];
const JOBS = ["Hull", "Fresh water", "Fresh water", "Spirits"];
const upload = (source = FERRY) => ({ file: file(source, "crossing.yaml") });

test("a GM's file shows the party's odds, and plays by its own metrics, events and words to a win", async () => {
  const { gm, ana, roll, playWeek, unrolled } = await withParty();
  const odds = await gm.command("village start", { ...upload(), weeks: 2 });
  expect(titleOf(odds)).toBe("The Long Crossing: the party gathers");
  expect(odds.text).toContain("Hold out for 2 watches");
  expect(odds.text).toContain("Hull +4 · Fresh water +2 · Spirits +2");
  expect(odds.text).toContain("2 characters have none of this challenge's skills");
  const form = await ana.press(odds, "Skills");
  await (await ana.submit(form, { Shipwright: "3" })).next();

  roll(SQUALL);
  const board = await gm.press(odds, /^As written \(.*%\)/);
  expect(titleOf(board)).toBe("The Long Crossing: watch 1 of 2");
  expect(board.text).toContain("1d8 (2)");
  expect(metricsOn(board)).toEqual({ Hull: 10 - 8, "Fresh water": 0, Spirits: 5 });

  // Checks of 20, 22, 20 and 10 bring 5 Hull, 10 water and 2 Spirits. Rain then leaves 9 water, of which 4 leak.
  const second = await playWeek(board, [13, 20, 20, 4, BAD_NIGHT, RAIN, CASK], JOBS);
  expect(metricsOn(second)).toEqual({ Hull: 7, "Fresh water": 5, Spirits: 5 + 2 - 2 - 1 - 4 });
  expect(second.text).toContain("Won next watch if Fresh water gains 2 and Spirits gains 3.");
  const won = await playWeek(second, [1, 6, 1, 6], JOBS);
  expect(titleOf(won)).toBe("The Long Crossing: won in watch 3");
  expect(won.text).toContain("Land, at last.");
  expect(won.text).not.toContain("feat");
  expect(unrolled).toEqual([]);
});

test("a challenge is lost by its own run", async () => {
  const { start, playWeek } = await withParty();
  const idle = Array(4).fill("Hull");
  const second = await playWeek(await start(upload(), [FAIR]), [1, 1, 1, 1, FAIR], idle);
  expect(second.text).toContain("Lost next watch unless Fresh water gains 12.");
  expect((await playWeek(second, [1, 1, 1, 1], idle)).text).toContain(
    "Fresh water began 2 watches in a row below zero",
  );
});

test("the campaign keeps a file through an export, to play again, download or forget", async () => {
  const table = await withParty();
  const { start, gm, ana } = table;
  await start(upload(), [FAIR]);
  await gm.command("village end");
  await restore(gm, await exported(gm));
  const { choices } = await gm.autocomplete("village start", "challenge");
  expect([choices[0].name, choices.at(-1).name]).toEqual(["Winter Village", "The Long Crossing"]);

  const challenge = "the long crossing";
  expect((await ana.command("village download", { challenge })).text).toContain("Only the GM");
  const { files } = (await gm.command("village download", { challenge })).message;
  expect(files[0].bytes.toString()).toBe(FERRY);
  await start({ challenge }, [FAIR]);
  await gm.command("village forget", { challenge });
  expect(stored(table, table.guild).ownChallenges).toEqual([]);
  expect(titleOf(await ana.command("village board"))).toBe("The Long Crossing: watch 1 of 4");
  expect((await ana.command("rules", { table: "village" })).text).toContain("Hull falls by 8.");
});

test("an edited copy of the book's file is kept beside it, and the book's stays the default", async () => {
  const { start, gm } = await withParty();
  const { files } = (await gm.command("village download", { challenge: "Winter Village" })).message;
  const edited = (weeks) => upload(files[0].bytes.toString().replace("length: 12", `length: ${weeks}`));
  const titles = [];
  for (const terms of [edited(5), edited(6), {}, { challenge: "Winter Village (your own)" }, { weeks: 20 }]) {
    titles.push(titleOf(await start(terms)));
    await gm.command("village end");
  }
  expect(titles).toEqual([5, 6, 12, 6, 20].map((weeks) => `Winter Village: week 1 of ${weeks}`));
});

test("a bad file, or terms that do not suit it, change nothing", async () => {
  const table = await withParty();
  const before = stored(table, table.guild);
  const refusal = async (options) => (await table.gm.command("village start", options)).text;
  expect(await refusal(upload(FERRY.replace("Hull: -8", "Keel: -8")))).toContain('Line 13: "Keel" is not a metric');
  expect(await refusal({ ...upload(), morale: true })).toContain("has no optional metric");
  expect(await refusal({ ...upload(), challenge: "Winter Village" })).toContain("either a challenge or a file");
  expect(stored(table, table.guild)).toEqual(before);
});

test("skills are asked for by the challenge's names, in the command and in an import", async () => {
  const { start, gm, ana } = await withParty();
  await start(upload(FERRY.replace("Perform", "Cook")), [FAIR]);
  const { choices } = await ana.autocomplete("village skills", "skill");
  expect(choices.map(({ name }) => name)).toEqual(["Athletics", "Shipwright", "Survival", "Cook"]);
  expect((await ana.command("village skills", { skill: "Athletics" })).text).toContain("skill and modifier together");
  const card = await ana.command("village skills", { skill: "athletics", modifier: 6, cook: 1 });
  expect(card.message.field("Hull")).toBe("+6 Athletics");
  expect(card.message.field("Spirits")).toBe("+3 Cook, counting +2 for the trade");

  const preview = await gm.command("character import", { file: file("Name,Level,Shipwright\nEdda,3,+5\n") });
  await gm.press(preview, labelsOn(preview)[0]);
  expect((await ana.command("village skills")).message.field("Hull")).toMatch(/^\+9 Shipwright/);
});

test("a challenge's Persuasion is the one on the character's sheet", async () => {
  const { gm, ana } = await openTable();
  await ana.command("character add", { name: "Edda", level: 3, gold: 0, persuasion: 3 });
  await gm.command("campaign settings", { planner: false });
  const file = { name: "ferry.yaml", data: FERRY.replace("Perform: 2", "Persuasion: 2") };
  expect((await gm.command("village start", { file })).text).toContain("Spirits +5");
  expect((await ana.command("village skills", { skill: "Persuasion", modifier: 4 })).text).toContain("Spirits +6");
  expect((await ana.command("character sheet")).message.field("Persuasion")).toBe("+4");
});

test("names in a file stay text", async () => {
  const { start } = await withParty();
  const source = FERRY.replaceAll("Hull", '"@everyone|**"').replace("Squall", '"[a](https://b.c)"');
  const board = await start(upload(source), [SQUALL]);
  expect(board.text).toContain("\\[a\\](https");
  expect(board.text).toContain("\\@everyone\\|\\*\\* 10 → 2");
  expect(board.message.pinged).not.toContain("everyone");
  expect(labelsOn(board)[0]).toBe("@everyone|**");
});

test("the manual's example is a challenge", () => {
  const manual = readFileSync(new URL("../../docs/challenges.md", import.meta.url), "utf8");
  expect(readDefinition(/```yaml\n(.*?)```/s.exec(manual)[1]).events).toHaveLength(5);
});
