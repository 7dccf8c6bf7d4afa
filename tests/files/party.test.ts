import { encode } from "iconv-lite";
import { describe, expect, test } from "vitest";
import { readCharacters as read, wanting } from "./reading.ts";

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
    ["with a line break in a heading", PARTY.replace("Con save", '"Con\nsave"')],
    ["where Name is the player's", PARTY.replace("Name,Player", "Character,Name")],
    ["with levels by class", PARTY.replace(",3,", ",Fighter 2 / Rogue 1,").replace(",12,", ",12th,")],
    ["with Pathfinder's headings", PARTY.replace("Gold", "Total Gold").replace("Con save", "Fort")],
    ["in Markdown", `Our party\n\n${delimited(" | ").replace("\n", "\n---|---\n")}`],
    ...["Name", ""].map((corner) => [
      `with a column for each character, and ${corner || "nothing"} in the corner`,
      `${corner},Frédéric,Björn\nPlayer,Ana,\nLevel,3,12\nGold,1200,0\nPersuasion,3,0\nCon save,-1,7\nCook,5,`,
    ]),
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
    expect((await read("Name;Gold\nAna;7,5")).sums).toEqual(["Row 2, column B: 7.5 gp is rounded down to whole gp."]);
  });
});

test.each([
  ["Name,Level,PP,GP,SP,CP\nEdda,3,40,12,30,0", 415],
  ["Name,Platinum,Gold pieces,Silver (sp)\nEdda,1,2 gp,10", 13],
  ["Name,PP,GP\nEdda,2,1", 21],
  ["Name,PP,GP,Total gold\nEdda,2,1,21", 21],
  ["Name,PP,Level,Gold\nEdda,14,3,5", 5],
  ["Name,Gold\nEdda,1.2k", 1200],
])("the purse in %j holds %d gp", async (file, gold) => expect((await sheets(file))[0].gold).toBe(gold));

test.each(["Lvl. 5", "5th level", "Level 5 Fighter", "Fighter 3 Rogue 2", "5 (Fighter 3/Rogue 2)", "Rogue (Thief) 5"])(
  "%s is level 5",
  async (level) => {
    expect((await sheets(`Name,Level\nEdda,${level}`))[0].level).toBe(5);
  },
);

test("a skill is found under any of its names, its own first", async () => {
  const file = "Name,Craft (carpentry),Perform (sing),Medicine,Farming,Caster\nEdda,1,2,3,4,0";
  expect((await sheets(file))[0].skills).toEqual({
    "Profession (carpenter)": 1,
    Perform: 2,
    Heal: 3,
    "Profession (farmer)": 4,
  });
  const own = "Name,Mason’s tools,Athletics (Str),Heal,Medicine,Falconry bonus\nEdda,1,2,3,4,5";
  const { skills } = (await read(own, wanting("Masonry", "Athletics", "Medicine", "Falconry"))).sheets[0];
  expect(skills).toEqual({ Masonry: 1, Athletics: 2, Medicine: 4, Falconry: 5 });
});

test("a character is no row of totals for having an average score, and may have a nickname", async () => {
  const names = (await sheets('Name,Level,Gold,Wisdom\nEdda,3,10,Average\n"Red" Bram,2,5,\nAverage,2.5,7.5,')).map(
    ({ name }) => name,
  );
  expect(names).toEqual(["Edda", '"Red" Bram']);
});

test("every column and line that is not read is named", async () => {
  expect((await read("The party\nName,Class,Level\nAna,Bard,2,owes Ben\nAs of spring")).notes).toEqual([
    'Columns not read: "Class" and one with no heading.',
    "Not used: line 1.",
    expect.stringMatching(/^Left out.*Row 4 \("As of spring"\)/),
  ]);
});

test.each([
  ["Party\n\nName,Level\n\nAna,21", 'Row 5, column B: "21" is no level'],
  ["Name,Level\nAna,2.5", '"2.5" is no level'],
  ["Name,Level\nAna,Fighter 3 / Rogue", "is no level"],
  ["Name,Level\nAna,3/2", "is no level"],
  ["Name,Edda\nLevel,high", 'Row 2, column B: "high" is no level'],
  ["Name,Level\n\u3164,1", "the name cannot be blank"],
  ["Name,Persuasion\nAna,high", '"high" is no modifier'],
  ["Name,Gold\nAna,-5", '"-5" is no amount of gold'],
  ["Name,Gold\nAna,1.2E+03", "is no amount of gold"],
  ["Name,Gold\nAna,12 50", "is no amount of gold"],
  ["Name,Gold,Level\nAna,1,200,3", 'Row 2, column D: "3" is past the last heading'],
  ["Name,Level\nAna,1\nANA,2", "is also in row 2"],
  ["Name,Gold,GP\nAna,1,2", 'column C: "GP" means the same as "Gold"'],
  ['Name,Level\n"Ana,1\nBen,2', "Row 2 has a quotation mark"],
  [`Name,Level\n${"A".repeat(81)},1`, "Row 2, column A: the name can be at most 80"],
  [`Name,Level\n${"Ana,1\n".repeat(1100)}`, "more than 1000 rows"],
  ["Ana,3,100", "no row of headings"],
  ["Name,Level\n", "no character under them"],
  ["", "is empty"],
  ["%PDF-1.7\n", "That is a .pdf file"],
  [Buffer.from("d0cf11e0a1b11ae10000000000000000", "hex"), "older Excel"],
])("a bad sheet is refused with its cause (%#)", async (file, cause) => {
  await expect(read(file)).rejects.toThrow(cause);
});
