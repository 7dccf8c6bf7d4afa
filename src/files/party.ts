import { GOLD } from "../domain/campaign/characters.ts";
import { LIMITS } from "../domain/limits.ts";
import { Refusal } from "../domain/refusal.ts";
import { LEVELS } from "../domain/rows/campaign.ts";
import { MODIFIER, oneLine } from "../domain/typed.ts";
import { SKILLS, type Skill } from "../domain/village/skills.ts";
import { folded, gp, listed } from "../domain/words.ts";
import type { Imported } from "./imported.ts";
import { type Convention, conventionOf, goldIn, wholeIn } from "./numbers.ts";
import { badCell, type Cell, cellAt, headingKey, readSpreadsheet, requireFit, type SheetRow } from "./spreadsheet.ts";
import { quoted } from "./text.ts";

type Column = "name" | "player" | "level" | "gold" | "persuasion" | "conSave" | Skill;

const HEADINGS: Record<Column, RegExp> = {
  name: /^(name|(character|char|pc|hero)(name)?)$/,
  player: /^(player(name)?|playedby|discord(name|id)?|user(name)?|owner)$/,
  level: /^(character)?(level|lvl|lv)$/,
  gold: /^(gold(pieces)?|money|purse|coins|wealth)(gp)?$|^gp$/,
  persuasion: /^persuasion$/,
  conSave: /^con(stitution)?(save|savingthrow)$/,
  survival: /^survival$/,
  cook: /^(profession)?cook(ing)?$/,
  farmer: /^(profession)?farm(er|ing)$/,
  lumberjack: /^(profession)?lumberjack$/,
  heal: /^(heal(ing)?|medicine)$/,
  carpenter: /^(profession)?carpent(er|ry)$/,
  diplomacy: /^diplomacy$/,
  perform: /^perform(ance)?$/,
  caster: /^caster(level)?$/,
};
const COLUMNS = Object.keys(HEADINGS) as Column[];

const BLANK = /^([-–—?]*|n\/?a|none|null)$/i;
const SUMMARY = /^((party|grand) )?(totals?|sum|average):?$/i;

function columnFor(heading: string): Column | undefined {
  const key = headingKey(heading).replace(/(modifier|mod|bonus)$/, "");
  return COLUMNS.find((column) => HEADINGS[column].test(key));
}

function isHeader(texts: readonly string[]): boolean {
  const columns = texts.flatMap((text) => columnFor(text) ?? []);
  return columns.includes("name") && columns.length > 1;
}

/** Finds a row's cell under a heading. A blank cell counts as none. */
function cellsUnder(header: SheetRow) {
  const columns = header.texts.map(columnFor);
  for (const [index, column] of columns.entries()) {
    const earlier = header.texts[columns.indexOf(column)] ?? "";
    if (column && columns.indexOf(column) < index) {
      throw badCell(cellAt(header, index), `means the same as ${quoted(earlier)}. Rename or remove one of the two.`);
    }
  }
  return (row: SheetRow, column: Column): Cell | undefined => {
    if (!columns.includes(column)) return undefined;
    const cell = cellAt(row, columns.indexOf(column));
    return (column === "name" ? !cell.text : BLANK.test(cell.text)) ? undefined : cell;
  };
}

function sheetIn(cell: (column: Column) => Cell | undefined, name: Cell, convention: Convention, notes: string[]) {
  const whole = (column: Column, what = "modifier", bounds = MODIFIER) => {
    const found = cell(column);
    return found && wholeIn(found, what, bounds);
  };
  const purse = cell("gold");
  const gold = purse && goldIn(purse, convention, GOLD);
  if (purse && gold && gold % 1 > 0) notes.push(`${purse.place}: ${gp(gold)} is rounded down to whole gp.`);
  return {
    name: oneLine(`${name.place}: the name`, name.text),
    player: cell("player")?.text,
    level: whole("level", "level", LEVELS),
    gold: gold && Math.floor(gold),
    persuasion: whole("persuasion"),
    conSave: whole("conSave"),
    skills: Object.fromEntries(SKILLS.filter(cell).map((skill) => [skill, whole(skill)])),
  };
}

/** Reads a spreadsheet with one character a row. */
export function readParty(text: string): Imported {
  const spreadsheet = readSpreadsheet(text, isHeader, LIMITS.sheetRows);
  if (!spreadsheet) {
    throw new Refusal(
      "I found no row of headings in that file. It needs Name, and any of Player, Level, Gold, Persuasion, Con save and the village skills.",
    );
  }
  const { first: header, rest, delimiter } = spreadsheet;
  const cellIn = cellsUnder(header);
  const convention = conventionOf(
    rest.flatMap((row) => cellIn(row, "gold") ?? []),
    delimiter,
  );

  const notes: string[] = [];
  const unread = header.texts.filter((heading) => heading && !columnFor(heading));
  const more = unread.length > 10 ? [`${unread.length - 10} more`] : [];
  if (unread.length > 0) notes.push(`Columns not read: ${listed([...unread.slice(0, 10).map(quoted), ...more])}.`);

  const rowOf = new Map<string, number>();
  const sheets = rest.flatMap((row) => {
    const name = cellIn(row, "name");
    const hasValues = COLUMNS.some((column) => column !== "name" && cellIn(row, column));
    if (!name || !hasValues || row.texts.some((each) => SUMMARY.test(each))) {
      notes.push(`Row ${row.number} is left out: it is no character with a name and something to set.`);
      return [];
    }
    requireFit(row, header);
    const twin = rowOf.get(folded(name.text));
    if (twin) throw badCell(name, `is also in row ${twin}. Keep one row for each character.`);
    rowOf.set(folded(name.text), row.number);
    return sheetIn((column) => cellIn(row, column), name, convention, notes);
  });
  if (sheets.length === 0)
    throw new Refusal("That sheet has headings, but no character under them. Each needs a name and a value.");
  if (sheets.length > LIMITS.charactersPerCampaign) {
    throw new Refusal(
      `That sheet has ${sheets.length} characters, and a campaign holds ${LIMITS.charactersPerCampaign}.`,
    );
  }
  return { sheets, notes };
}
