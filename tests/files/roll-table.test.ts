import { describe, expect, test } from "vitest";
import { rangeLabel } from "../../src/domain/engine/table.ts";
import { actor } from "./actors.ts";
import { readTable } from "./reading.ts";

/** A table on one line: `1d6: 1-3 Sage / 4-6 Rue`. */
async function read(text, takesBonus = false) {
  const { dice, rows } = await readTable(text, takesBonus);
  return `${dice}: ${rows.map(({ range, result }) => `${rangeLabel(range)} ${result}`).join(" / ")}`;
}

const foundry = (results, formula = "1d6") => JSON.stringify({ name: "Herbs", formula, results });

const PAGE = `# The moor

Roll when you forage, or pick one.

| d6 | Herb |
|:--:|------|
| 1–3 | **Sage** |
| 4 | [Rue](https://example.com) |
| 5–6 | Yarrow |
| | |

Frost spoils them.`;

test.each([
  ["headings", "d6,Result\n1-3,Sage\n4,Rue\n5-6,Yarrow"],
  ["no headings", "1-3,Sage\n4,Rue\n5-6,Yarrow"],
  ["headings of its own", "Luck,Find\n1-3,Sage\n4,Rue\n5-6,Yarrow"],
  [
    "a title, semicolons and a remark",
    "Herbs, winter\n\nRoll;Herb\n01–03;Sage\n\n4;Rue\n5 to 6;Yarrow\nFrom the almanac",
  ],
  ["the result first and the rows out of order", "Result\tRoll (1d6)\nYarrow\t5-6\nSage\t3 or less\nRue\t4"],
  ["a column for each end", "From,To,Result\n1,3,Sage\n4,,Rue\n5,6,Yarrow"],
  ["signs for its open ends", "d6,Herb\n≤3,Sage\n4,Rue\n>4,Yarrow"],
  ["a column that numbers the rows", "ID,Roll Range,Find\n1,1-3,Sage\n2,4,Rue\n3,5-6,Yarrow"],
  ["such a column and no headings", "1,1-3,Sage\n2,4,Rue\n3,5-6,Yarrow"],
  ["two halves", "d6,Find,d6,Find\n1-3,Sage,5-6,Yarrow\n4,Rue,,"],
  ["two halves and no headings", "1-3,Sage,,5-6,Yarrow\n4,Rue"],
  ["two halves that lead with results", "Find,d6,Find,d6\nSage,1-3,Yarrow,5-6\nRue,4"],
  ["a row that has lost its comma", "d6,Find\n1-3,Sage\n4,Rue\n5-6 Yarrow"],
  ["two halves under numbered headings", "Roll,Find,Roll 2,Find 2\n1-3,Sage,5-6,Yarrow\n4,Rue"],
  ["each cell on a line", "d6\nHerb\n1-3\nSage\n4\n\nRue\n5-6\nYarrow"],
  ["a heading part of the way down", "d6,Find\n1-3,Sage\nRare\n4,Rue\n5-6,Yarrow"],
  ["weights", "Weight,Find\n3,Sage\n1,Rue\n2,Yarrow"],
  ["weights after the numbered results", "#,Find,Weight\n1,Sage,1.5\n2,Rue,0.5\n3,Yarrow,1\n4,Moss,0"],
  ["ranges under a heading for weights", "Chance,Find\n1-3,Sage\n4,Rue\n5-6,Yarrow"],
  ["a row of totals", "Find,Weight\nSage,3\nRue,１\nYarrow,2\nTotal,6"],
  ["a row of totals under its ranges", "d6,Find\n1-3,Sage\n4,Rue\n5-6,Yarrow\nTotal,3"],
  ["the code block that it was copied from", "```\n1-3 Sage\n4 Rue\n5-6 Yarrow\n```\n"],
  ["Markdown, and prose round it", PAGE],
  ["Markdown without its outer bars", "d6 | Herb\n--- | ---\n1-3 | Sage\n4 | Rue\n5-6 | Yarrow"],
  ["spaces for columns", "Herbs\n01 - 03  Sage\n04 Rue\n05 - 06  Yarrow"],
  ["bullets and colons", "- 1-3: Sage\n- 4: Rue\n- 5-6: Yarrow"],
  [
    "Foundry's text",
    foundry(
      [
        { range: [1, 3], text: "Sage" },
        { range: [4, 4], text: "Rue" },
        { range: [5, 6], text: "Yarrow" },
      ],
      "1d20",
    ),
  ],
  [
    "Foundry 13's names and HTML",
    foundry([
      { range: [1, 3], name: "Sage", description: "" },
      { range: [4, 4], name: "", description: "<p>R<em>ue</em></p>" },
      { range: [5, 6], description: "@UUID[Item.a]{Yarrow}" },
    ]),
  ],
])("a table is read with %s", async (_, text) => expect(await read(text)).toBe("1d6: 1-3 Sage / 4 Rue / 5-6 Yarrow"));

test.each([
  ["numbers", "1. Sage, dried\n2) Rue\n3.Yarrow"],
  ["Markdown's numbers", "1. Sage, dried\n1. Rue\n1. Yarrow"],
  ["a line that runs on", "1. Sage,\n   dried\n2. Rue\n3. Yarrow\n\nFrom the almanac"],
  ["nothing", "Sage, dried\nRue\n\nYarrow"],
  ["a title", "Herbs:\nSage, dried\nRue\nYarrow"],
  ["bullets", "What grows here\n* Sage, dried\n* Rue\n* Yarrow"],
  ["a spreadsheet's one column", 'Result\n"Sage, dried"\nRue\nYarrow'],
])("a list is read with %s", async (_, text) => expect(await read(text)).toBe("1d3: 1 Sage, dried / 2 Rue / 3 Yarrow"));

test.each([
  ["1 - Sage\n2 - Rue\n3 - 10 gold coins", "1d3: 1 Sage / 2 Rue / 3 10 gold coins"],
  ["1-3,Snow\n4 Thistle, silver", "1d4: 1-3 Snow / 4 Thistle, silver"],
  ["1-3,Snow\n4 Thistle", "1d4: 1-3 Snow / 4 Thistle"],
  ["Roll, then read\n1. Sage, dried\n2. Rue, wild", "1d2: 1 Sage, dried / 2 Rue, wild"],
  ["1 Snow 3 Moss\n2 Sage 4 Bark", "1d4: 1 Snow / 2 Sage / 3 Moss / 4 Bark"],
  ["1 Snow, 3 feet\n2 Sage", "1d2: 1 Snow, 3 feet / 2 Sage"],
  ["A bear\n3 wolves\nA hare", "1d3: 1 A bear / 2 3 wolves / 3 A hare"],
  ["1,1-4,wolves\n2,1-6,bats", "1d2: 1 1-4, wolves / 2 1-6, bats"],
  ["d4,Gem,Value\n1-4,Jet.,50 gp", "1d4: 1-4 Jet. Value: 50 gp"],
  ["Value,Gem,d4\n50 gp,Jet,1-4", "1d4: 1-4 Jet. Value: 50 gp"],
  ["d4,Gem,Weight\n1-3,Jet,2\n4,Opal,9", "1d4: 1-3 Jet. Weight: 2 / 4 Opal. Weight: 9"],
  [
    foundry([
      { range: [1, 2], text: "Salt &amp; [[/r 1d4]] eggs" },
      { range: [1, 2], text: "A pan" },
    ]),
    "1d2: 1-2 Salt & 1d4 eggs; A pan",
  ],
])("numbers and further columns stay in the result (%#)", async (text, table) => expect(await read(text)).toBe(table));

describe("the dice", () => {
  test.each([
    ["01-99,A\n00,B", "1d100: 1-99 A / 100 B"],
    ["d%,Find\n01-96,A\n97-00,B", "1d100: 1-96 A / 97-100 B"],
    ["1-19,A\n20+,B", "1d20: 1-19 A / 20 B"],
    ["1-15,A\n16+,B", "1d20: 1-15 A / 16-20 B"],
    ["Find,Chance\nA,75%\nB,25%", "1d100: 1-75 A / 76-100 B"],
    ["2-6,A\n7-12,B", "2d6: 2-6 A / 7-12 B"],
    ["3-10,A\n11-18,B", "3d6: 3-10 A / 11-18 B"],
    ["2d6,Find\n6-,A\n7-9,B\n10+,C", "2d6: 2-6 A / 7-9 B / 10-12 C"],
    ["d12 + d8,Find\n2-10,A\n11-20,B", "1d12+1d8: 2-10 A / 11-20 B"],
    ["11-36,A\n41-66,B", "d66: 11-36 A / 41-66 B"],
    ["d66,Find\n1-30,A\n31-66,B", "1d66: 1-30 A / 31-66 B"],
    ["2d2\nA\nB\nC", "2d2: 2 A / 3 B / 4 C"],
    ["d4,Find\n1-4,A\n5,B", "1d5: 1-4 A / 5 B"],
  ])("of %j", async (text, table) => expect(await read(text)).toBe(table));

  test.each([
    ["1-20,A\n21+,B", "1d20: 1-20 A / 21 B"],
    ["1-12,A\n13+,B", "1d12: 1-12 A / 13 B"],
    ["2d6 + prof,Find\n4-12,A\n13-18,B", "2d6: 4-12 A / 13-18 B"],
    ["Weight,Find\n3,A\n4,B", "1d7: 1-3 A / 4-7 B"],
  ])("of %j, where a bonus is added", async (text, table) => expect(await read(text, true)).toBe(table));
});

test.each([
  [PAGE, "Not used: lines 1-4 and 11-12."],
  ["Herbs\nd4,Find\n1-4,Sage\nFrom the almanac", "Not used: lines 1 and 4."],
  ["ID,Roll,Find\n1,1-3,Sage\n2,4,Rue", "Column A only numbers the rows, and is not used."],
  ["Weight,Find\n1,Sage\n0,Rue", "Row 3 is left out, as it weighs 0."],
  ["d4,Find\n1-4,Sage\n5,Rue", "The heading says 1d4, but the rows call for 1d5."],
  ["2d6,Find\n1,Sage\n2-12,Rue", "2d6 never reaches 1."],
  ["1 Sage\n2 Rue\nFrom the almanac", "Added to the result above: line 3."],
])("what is not used is named (%#)", async (text, note) => expect((await readTable(text)).notes).toContain(note));

test.each(["03-Jan", "Jan-03", "1/3/2027", "2027-01-03", "01. Mär", "46390"])("%s is named as a date", async (date) => {
  for (const headings of ["d6;Herb\n", "\n"]) {
    await expect(readTable(`${headings}${date};Sage\n4-6;Rue`)).rejects.toThrow(
      /Row 2, column A: .* turned into a date/,
    );
  }
});

test.each([
  ["1-3,Sage\n6,Rue", "Rows 1 and 2: nothing covers 4-5"],
  ["1-3,Sage\n3-6,Rue", "Rows 1 and 2: 1-3 overlaps 3-6"],
  ["1+,Sage\n3,Rue", "1+ overlaps 3"],
  ["1,Sage\n6-2,Rue", "Row 2: 6-2 runs backwards"],
  ["d20,Find\n1-19,Snow\nThistle", "headed 1d20, but nothing covers 20"],
  ["d66,Find\n11-16,Snow\n22-66,Sage", "Rows 2 and 3: nothing covers"],
  ["d2,Find,d4,Weather\n1,Sage,1-3,Fog\n2,Rue,4,Hail", "overlaps"],
  ["5-9,Sage", "starts at 5"],
  ["d66,Find\n0-66,Rue", "starts at 0"],
  ["From,To,Find\n≤2,3+,Rue", "range has no ends"],
  ["00-49,Sage\n50-99,Rue", "starts at 0"],
  ["<1,Sage\n1-4,Rue", "starts at 0"],
  [`// Herbs\n${foundry([])}`, "garbled"],
  ["1-1001,Sage", "the limit is 1000"],
  ["1,Sage\n2,", "Row 2: the result cannot be blank"],
  ["1,Sage\nlots,Rue", 'Row 2, column A: "lots" is no range'],
  ["Weight,Find\n1,Sage\nrare,Rue", 'Row 3, column A: "rare" is no weight'],
  ["Name,Level\nAna,3", "no table in that"],
  [actor(), "That is a Foundry actor"],
  ["<table>\n<tr><td>1-3</td><td>Sage</td></tr>\n</table>", "a web page's HTML"],
  ['[\n"Sage",\n"Rue"\n]', "JSON of a kind that I do not know"],
  ["{\\rtf1\\ansi\n1 Sage\\par\n2 Rue}", "a .rtf file"],
  [foundry([{ text: "Sage" }]), "each result needs a range"],
])("a bad table is refused with its cause (%#)", async (text, cause) => {
  await expect(readTable(text)).rejects.toThrow(cause);
});
