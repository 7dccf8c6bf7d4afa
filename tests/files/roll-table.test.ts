import { expect, test } from "vitest";
import { readRollTable } from "../../src/files/roll-table.ts";

const HERBS = [
  { range: [1, 3], result: "Sage" },
  { range: [4, 4], result: "Rue" },
  { range: [5, 6], result: "Yarrow" },
];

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
])("a table is read with %s", (_, text) => expect(readRollTable(text)).toEqual(HERBS));

test("00 is a hundred, and an open last row ends the die", () => {
  expect(readRollTable("01-99,Sage\n00,Rue").at(-1)?.range).toEqual([100, 100]);
  expect(readRollTable("1-19,Sage\n20+,Rue").at(-1)?.range).toEqual([20, 20]);
});

test("further columns join the result", () => {
  expect(readRollTable("d4,Gem,Value\n1-4,Jet.,50 gp")[0]?.result).toBe("Jet. Value: 50 gp");
});

test.each(["03-Jan", "Jan-03", "1/3/2027", "2027-01-03", "01. Mär", "46390"])("%s is named as a date", (date) => {
  for (const headings of ["d6;Herb\n", "\n"]) {
    expect(() => readRollTable(`${headings}${date};Sage\n4-6;Rue`)).toThrow(/Row 2, column A: .* turned into a date/);
  }
});

test.each([
  ["1-3,Sage\n6,Rue", "Rows 1 and 2: nothing covers 4-5"],
  ["1-3,Sage\n3-6,Rue", "Rows 1 and 2: 1-3 overlaps 3-6"],
  ["1+,Sage\n3,Rue", "1+ overlaps 3"],
  ["1,Sage\n6-2,Rue", "Row 2: 6-2 runs backwards"],
  ["2-12,Sage", "starts at 2"],
  ["1-1001,Sage", "the limit is 1000"],
  ["1,Sage\n2,", "Row 2: the result cannot be blank"],
  ["1,Sage\nlots,Rue", 'Row 2, column A: "lots" is no range'],
  ["Name,Level\nAna,3", "no table in that file"],
])("a bad table is refused with its cause (%#)", (text, cause) => expect(() => readRollTable(text)).toThrow(cause));
