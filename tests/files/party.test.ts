import { encode } from "iconv-lite";
import { describe, expect, test } from "vitest";
import { readCharacters } from "../../src/files/characters.ts";
import { WANTED } from "./wanted.ts";

const read = (file) => readCharacters(Buffer.from(file), WANTED);
const sheets = async (file) => (await read(file)).sheets;
const purses = async (delimiter, ...cells) => {
  const rows = cells.map((cell, index) => `PC${index}${delimiter}"${cell}"`);
  return (await sheets([`Name${delimiter}Gold`, ...rows].join("\n"))).map(({ gold }) => gold);
};

const PARTY = 'Name,Player,Level,Gold,Persuasion,Con save,Cook\nFrédéric,Ana,3,"1,200 gp",+3,-1,5\nBjörn,,12,0,0,+7,\n';
const READ = [
  {
    name: "Frédéric",
    player: "Ana",
    level: 3,
    gold: 1200,
    persuasion: 3,
    conSave: -1,
    skills: { "Profession (cook)": 5 },
  },
  { name: "Björn", level: 12, gold: 0, persuasion: 0, conSave: 7, skills: {} },
];
const delimited = (delimiter) => PARTY.replace(/,(?!200)/g, delimiter).replaceAll('"', "");

describe("a party's sheet reads the same", () => {
  test.each([
    ["as it is", PARTY],
    ["with semicolons", delimited(";")],
    ["with tabs", delimited("\t")],
    ["with Excel's sep line", `sep=;\r\n${delimited(";")}`],
    ["with a byte-order mark", `\ufeff${PARTY}`],
    ["with Windows line ends", PARTY.replaceAll("\n", "\r\n")],
    ["in UTF-16", encode(`\ufeff${delimited("\t")}`, "utf16le")],
    ["in Windows-1252", encode(PARTY, "windows-1252")],
    ["under a title", `The party, year two\n\n${delimited(";")}`],
    ["with blank rows", PARTY.replaceAll("\n", "\n,,,,,,\n\n")],
    ["with a total", `${PARTY}Total,,,1200,,,\n`],
    ["with a true minus sign", PARTY.replace("-1", "−1")],
    [
      "with its headings in another case and order",
      "GOLD (gp), con_save ,Profession (cook),character name,LVL,persuasion mod,played by\n1200,-1,5,Frédéric,3.0,3,Ana\n0,7,-,Björn,12,0,",
    ],
  ])("%s", async (_, file) => expect(await sheets(file)).toEqual(READ));
});

describe("gold is read by the file's own convention", () => {
  test.each([
    [",", ["1,200 gp"], [1200]],
    [";", ["1.200"], [1200]],
    [",", ["12.5"], [12]],
    [";", ["7,5"], [7]],
    [",", ["7,5", "1.200"], [7, 1200]],
    [";", ["12.5", "1,234"], [12, 1234]],
    [",", ["12.5", "33.333"], [12, 33]],
    [";", ["1.200,50", "1 200", "1'200"], [1200, 1200, 1200]],
    [",", ["3 pp, 4 gp, 25 sp", "0.29"], [36, 0]],
  ])("with %j between cells, %j is %j", async (delimiter, cells, gold) => {
    expect(await purses(delimiter, ...cells)).toEqual(gold);
  });

  test("and a number that could go either way is named", async () => {
    await expect(purses(",", "1.200")).rejects.toThrow('Row 2, column B: "1.200" could mean 1200 or 1.2.');
    await expect(purses(";", "33,333")).rejects.toThrow("could mean 33333 or 33.333");
    await expect(purses(",", "1,200 gp", "1.200", "12.5", "7,5")).rejects.toThrow("Row 2, column B");
  });

  test("and a fraction that is dropped is noted", async () => {
    expect((await read("Name;Gold\nAna;7,5")).notes).toEqual(["Row 2, column B: 7.5 gp is rounded down to whole gp."]);
  });
});

test("columns and rows that are not read are noted", async () => {
  expect((await read("Name,Class,Level\nAna,Bard,2\nAs of spring")).notes).toEqual([
    'Columns not read: "Class".',
    expect.stringMatching(/^Row 3 is left out/),
  ]);
});

test.each([
  ["Party\n\nName,Level\n\nAna,21", 'Row 5, column B: "21" is no level'],
  ["Name,Level\nAna,2.5", '"2.5" is no level'],
  ["Name,Persuasion\nAna,high", '"high" is no modifier'],
  ["Name,Gold\nAna,-5", '"-5" is no amount of gold'],
  ["Name,Gold\nAna,1.2E+03", "is no amount of gold"],
  ["Name,Gold\nAna,12 50", "is no amount of gold"],
  ["Name,Gold,Level\nAna,1,200,3", 'Row 2, column D: "3" is past the last heading'],
  ["Name,Level\nAna,1\nANA,2", "is also in row 2"],
  ["Name,Gold,GP\nAna,1,2", 'column C: "GP" means the same as "Gold"'],
  ['Name,Level\n"Ana,1\nBen,2', "Row 2 has a quotation mark"],
  [`Name,Level\n${"A".repeat(81)},1`, "Row 2, column A: the name can be at most 80"],
  [`Name,Level\n${"Ana,1\n".repeat(1001)}`, "more than 1000 rows"],
  ["Ana,3,100", "no row of headings"],
  ["Name,Level\n", "no character under them"],
  ["", "is empty"],
  ["%PDF-1.7\n", "That is a .pdf file"],
  [Buffer.from("d0cf11e0a1b11ae10000000000000000", "hex"), "Excel"],
])("a bad sheet is refused with its cause (%#)", async (file, cause) => {
  await expect(read(file)).rejects.toThrow(cause);
});
