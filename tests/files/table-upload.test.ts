import { expect, test } from "vitest";
import { openTable } from "../support/table.ts";
import { file, stored } from "./uploads.ts";

const send = (who, data, table = "research") => who.command("campaign table", { table, file: file(data) });
const save = async (gm, ...what) => gm.press(await send(gm, ...what), "Save the table");
const results = (table) => stored(table, table.guild).tableRows.map(({ result }) => result);

test("a table is previewed with its dice, replaces the last one when saved, and is undone whole", async () => {
  const table = await openTable();
  const { gm } = table;
  await save(gm, "1-20,A blank page");
  const before = stored(table, table.guild);
  const preview = await send(gm, "2d6,Find\n2-11,A map\n12,A curse");
  expect(preview.text).toMatch(/Research: 2 rows, on 2d6.*replaces your table of 1 row.*2-11.*A map/s);
  expect((await send(gm, "1,A\n3,B")).text).toContain("nothing covers 2");
  expect(await send(table.ana, "1,A")).toMatchObject({ private: true, deferred: false });
  expect(stored(table, table.guild)).toEqual(before);

  await gm.press(preview, "Save the table");
  expect(results(table)).toEqual(["A map", "A curse"]);
  await gm.press(await gm.command("undo"), "Undo all of this");
  expect(stored(table, table.guild)).toEqual(before);
});

test("a preview is shown again if the table that it would replace has changed", async () => {
  const table = await openTable();
  await save(table.gm, "1-4,First");
  const preview = await send(table.gm, "1-4,Second");
  await save(table.gm, "1-4,Third");
  expect((await table.gm.press(preview, "Save the table")).text).toContain("nothing was saved");
  expect(results(table)).toEqual(["Third"]);
});

test("with no file, a table is pasted into a form", async () => {
  const table = await openTable();
  const { gm } = table;
  const long = "Yarrow".padEnd(2000, "w");
  const form = await gm.command("campaign table", { table: "gathering" });
  const preview = await gm.submit(form, { "The table": "1. Sage\n2. Rue", "The rest of it": `3. ${long}` });
  await gm.press(preview, "Save the table");
  expect(results(table)).toEqual(["Sage", "Rue", long]);
});

/** Edda's turn, which comes to the row of While Away the Hours that the first face gives. */
async function whileAway(name, data, faces, level = 3) {
  const table = await openTable();
  await save(table.gm, data, name);
  await table.ana.command("character add", { name: "Edda", level, gold: 500 });
  table.roll(...faces);
  return { table, turn: await table.ana.press(await table.ana.command("winterturn"), /While Away/) };
}

test.each([
  ["1-5,A map\n6,A curse", [6], "1d6 (6) = 6"],
  ["2-8,A map\n9-12,A curse", [4, 5], "2d6 (4, 5) = 9"],
  ["d12+d8,Find\n2-12,A map\n13-20,A curse", [12, 1], "1d12 (12) + 1d8 (1) = 13"],
  ["11-36,A map\n41-66,A curse", [4, 2], "that is 42"],
])("While Away the Hours rolls on %j", async (data, faces, working) => {
  const { turn } = await whileAway("research", data, [12, ...faces]);
  expect(turn.text).toContain(working);
  expect(turn.text).toContain("Found: A curse");
});

test("a bonus counts along a d66", async () => {
  const { table, turn } = await whileAway("veins", "11-21,Slate\n22,Opal\n23-66,Jet", [15, 1, 6]);
  expect((await table.ana.press(turn, /^Pay/)).text).toContain("Found: Opal");
});

test("each of six finds of 2,000 characters can be read whole", async () => {
  const finds = [..."abcdef"].map((letter) => `${letter} `.repeat(1000).trim());
  const { table, turn } = await whileAway("gathering", finds.join("\n"), [13, 1, 2, 3, 4, 5, 6], 17);
  expect(turn.text).toContain(finds[5]);
  const chronicle = await table.ana.press(await table.ana.command("chronicle"), "Download");
  for (const find of finds) expect(`${Buffer.from(chronicle.message.files[0].bytes)}`).toContain(find);
});
