import type { WantedSkill } from "../domain/campaign/skills.ts";
import { type Convention, conventionOf } from "../domain/coins.ts";
import { LIMITS } from "../domain/limits.ts";
import { Refusal } from "../domain/refusal.ts";
import { LEVELS } from "../domain/rows/campaign.ts";
import { MODIFIER, oneLine } from "../domain/typed.ts";
import { folded, gp, listed } from "../domain/words.ts";
import type { Imported } from "./imported.ts";
import { goldCell, wholeCell } from "./numbers.ts";
import { skillKey } from "./skill-names.ts";
import { badCell, type Cell, cellAt, headingKey, readSpreadsheet, requireFit, type SheetRow } from "./spreadsheet.ts";
import { quoted } from "./text.ts";

type Column = "name" | "player" | "level" | "gold" | "persuasion" | "conSave";

const HEADINGS: Record<Column, RegExp> = {
  name: /^(name|(character|char|pc|hero)(name)?)$/,
  player: /^(player(name)?|playedby|discord(name|id)?|user(name)?|owner)$/,
  level: /^(character)?(level|lvl|lv)$/,
  gold: /^(gold(pieces)?|money|purse|coins|wealth)(gp)?$|^gp$/,
  persuasion: /^persuasion$/,
  conSave: /^con(stitution)?(save|savingthrow)$/,
};
const COLUMNS = Object.keys(HEADINGS) as Column[];

const BLANK = /^([-–—?]*|n\/?a|none|null)$/i;
const SUMMARY = /^((party|grand) )?(totals?|sum|average):?$/i;

function columnFor(heading: string): Column | undefined {
  const key = headingKey(heading).replace(/(modifier|mod|bonus)$/, "");
  return COLUMNS.find((column) => HEADINGS[column].test(key));
}

/** The columns for a skill: those under its very name, or failing that under any other of its names. */
function columnsOfSkill(headings: readonly string[], { name }: WantedSkill): number[] {
  const under = (key: typeof skillKey) => headings.flatMap((heading, at) => (key(heading) === key(name) ? at : []));
  return [under(headingKey), under(skillKey)].find((found) => found.length > 0) ?? [];
}

type Field = Column | WantedSkill;

function columnsIn(headings: readonly string[], wanted: readonly WantedSkill[]): Map<Field, number[]> {
  const fixed = headings.map(columnFor);
  return new Map<Field, number[]>([
    ...COLUMNS.map((column) => [column, fixed.flatMap((each, at) => (each === column ? at : []))] as [Field, number[]]),
    ...wanted.map((skill) => [skill, columnsOfSkill(headings, skill)] as [Field, number[]]),
  ]);
}

function isHeader(texts: readonly string[], wanted: readonly WantedSkill[]): boolean {
  return texts.some((text) => columnFor(text) === "name") && [...columnsIn(texts, wanted).values()].flat().length > 1;
}

/** Finds a row's cell under a heading. A blank cell counts as none. */
function cellsUnder(header: SheetRow, columns: Map<Field, number[]>) {
  for (const [first = 0, second] of columns.values()) {
    if (second === undefined) continue;
    const earlier = quoted(header.texts[first] ?? "");
    throw badCell(cellAt(header, second), `means the same as ${earlier}. Rename or remove one of the two.`);
  }
  return (row: SheetRow, field: Field): Cell | undefined => {
    const [column] = columns.get(field) ?? [];
    if (column === undefined) return undefined;
    const cell = cellAt(row, column);
    const meansNone = typeof field === "object" && field.min > 0 && cell.text === "0";
    return meansNone || (field === "name" ? !cell.text : BLANK.test(cell.text)) ? undefined : cell;
  };
}

function sheetIn(
  cell: (field: Field) => Cell | undefined,
  name: Cell,
  wanted: readonly WantedSkill[],
  convention: Convention,
  notes: string[],
) {
  const whole = (column: Field, what = "modifier", bounds = MODIFIER) => {
    const found = cell(column);
    return found && wholeCell(found, what, bounds);
  };
  const purse = cell("gold");
  const gold = purse && goldCell(purse, convention);
  if (purse && gold && gold % 1 > 0) notes.push(`${purse.place}: ${gp(gold)} is rounded down to whole gp.`);
  return {
    name: oneLine(`${name.place}: the name`, name.text),
    player: cell("player")?.text,
    level: whole("level", "level", LEVELS),
    gold: gold && Math.floor(gold),
    persuasion: whole("persuasion"),
    conSave: whole("conSave"),
    skills: Object.fromEntries(wanted.filter(cell).map((skill) => [skill.name, whole(skill, "modifier", skill) ?? 0])),
  };
}

/** Reads a spreadsheet with one character a row. */
export function readParty(text: string, wanted: readonly WantedSkill[]): Imported {
  const spreadsheet = readSpreadsheet(text, (texts) => isHeader(texts, wanted), LIMITS.sheetRows);
  if (!spreadsheet) {
    throw new Refusal(
      "I found no row of headings in that file. It needs Name, and any of Player, Level, Gold, Persuasion, Con save and skills.",
    );
  }
  const { first: header, rest, delimiter } = spreadsheet;
  const columns = columnsIn(header.texts, wanted);
  const cellIn = cellsUnder(header, columns);
  const convention = conventionOf(
    rest.flatMap((row) => cellIn(row, "gold")?.text ?? []),
    { likely: delimiter === ";" ? "." : "," },
  );

  const notes: string[] = [];
  const used = [...columns.values()].flat();
  const unread = header.texts.filter((heading, at) => heading && !used.includes(at));
  const more = unread.length > 10 ? [`${unread.length - 10} more`] : [];
  if (unread.length > 0) notes.push(`Columns not read: ${listed([...unread.slice(0, 10).map(quoted), ...more])}.`);

  const rowOf = new Map<string, number>();
  const sheets = rest.flatMap((row) => {
    const name = cellIn(row, "name");
    const hasValues = [...columns.keys()].some((column) => column !== "name" && cellIn(row, column));
    if (!name || !hasValues || row.texts.some((each) => SUMMARY.test(each))) {
      notes.push(`Row ${row.number} is left out: it is no character with a name and something to set.`);
      return [];
    }
    requireFit(row, header);
    const twin = rowOf.get(folded(name.text));
    if (twin) throw badCell(name, `is also in row ${twin}. Keep one row for each character.`);
    rowOf.set(folded(name.text), row.number);
    return sheetIn((column) => cellIn(row, column), name, wanted, convention, notes);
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
