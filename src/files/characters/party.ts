import { GOLD } from "../../domain/campaign/characters.ts";
import type { WantedSkill } from "../../domain/campaign/skills.ts";
import { COINS, type Coin, type Convention, conventionOf } from "../../domain/coins.ts";
import { LIMITS } from "../../domain/limits.ts";
import { Refusal } from "../../domain/refusal.ts";
import { LEVELS } from "../../domain/rows/campaign.ts";
import { MODIFIER, oneLine, visible, wholeIn } from "../../domain/typed.ts";
import { folded, gp, quoted } from "../../domain/words.ts";
import { badCell, type Cell, goldCell, wholeCell } from "../spreadsheet/cells.ts";
import { isSummary, notUsed, type Sheet, someOf } from "../spreadsheet/sheet.ts";
import type { Imported, ImportedSheet } from "./imported.ts";
import { type Field, type Places, placesAmong } from "./party-headings.ts";
import { type Layout, layoutOf } from "./party-layout.ts";

const BLANK = /^([-–—?]*|n\/?a|none|null)$/i;
const PURSES = ["total", ...(Object.keys(COINS) as Coin[])] as const;

/** One character's cell for a field. A blank cell counts as none. */
type CellFor = (field: Field) => Cell | undefined;

const cellsBy =
  (places: Places, cells: readonly Cell[]): CellFor =>
  (field) => {
    const cell = cells[places.get(field)?.[0] ?? -1];
    if (!cell || field === "name") return cell?.text ? cell : undefined;
    const meansNone = typeof field === "object" && field.min > 0 && cell.text === "0";
    return meansNone || BLANK.test(cell.text) ? undefined : cell;
  };

/** `3`, `3rd`, `Level 3`, or the sum of `Fighter 3 / Rogue 2`. */
function levelIn(cell: Cell): number {
  const text = cell.text.slice(0, LIMITS.remarkLength).replace(/(?<=.)\([^()]*\)|\b(level|lvl?)(\b\.?|(?=\d))/gi, "");
  const levels = text.match(/\d+/g) ?? [];
  const classes = text.split(/\d+/).filter((between) => /\p{L}{2}/u.test(between));
  const total = classes.length === levels.length ? `${levels.reduce((sum, level) => sum + Number(level), 0)}` : text;
  return wholeIn(total, LEVELS) ?? wholeCell(cell, "level", LEVELS);
}

/** All the coins in one character's cells, in whole gp. A bare number is of its heading's coin. */
function goldIn(cell: CellFor, name: string, convention: Convention, notes: string[]): number | undefined {
  const purses = PURSES.flatMap((field) => {
    const found = cell(field);
    if (!found) return [];
    const coin = field === "total" || /[a-jl-z]/i.test(found.text) ? undefined : field;
    const copper = goldCell(found, convention) * COINS[coin ?? "gp"];
    return {
      place: found.place,
      copper,
      shown: coin ? `${found.text} ${coin}` : found.text,
      isGold: !coin || coin === "gp",
    };
  });
  const [first] = purses;
  if (!first) return undefined;
  const gold = Math.round(purses.reduce((sum, { copper }) => sum + copper, 0)) / COINS.gp;
  if (gold > GOLD.max)
    throw new Refusal(`${name}'s coins come to over ${gp(GOLD.max)}, which is all that a purse holds.`);
  if (purses.some(({ isGold }) => !isGold))
    notes.push(`${name} has ${gp(Math.floor(gold))}: ${purses.map(({ shown }) => shown).join(", ")}`);
  else if (gold % 1 > 0) notes.push(`${first.place}: ${gp(gold)} is rounded down to whole gp.`);
  return Math.floor(gold);
}

function sheetIn(cell: CellFor, name: string, wanted: readonly WantedSkill[]): ImportedSheet {
  const modifier = (found: Cell | undefined) => found && wholeCell(found, "modifier", MODIFIER);
  const level = cell("level") ?? cell("classLevels");
  const skills = wanted.flatMap((skill) => {
    const found = cell(skill);
    return found ? [[skill.name, wholeCell(found, `value for ${skill.name}`, skill)] as const] : [];
  });
  return {
    name,
    player: visible(cell("player")?.text.slice(0, LIMITS.nameLength) ?? "") || undefined,
    level: level && levelIn(level),
    persuasion: modifier(cell("persuasion")),
    conSave: modifier(cell("conSave")),
    skills: Object.fromEntries(skills),
  };
}

function requireOneOfEach(headings: readonly Cell[], places: Places): void {
  for (const found of places.values()) {
    const [first, second] = found.map((place) => headings[place]);
    if (first && second)
      throw badCell(second, `means the same as ${quoted(first.text)}. Rename or remove one of the two.`);
  }
}

function notRead({ headings, entries, part }: Layout, places: Places): string[] {
  const used = new Set([...places.values()].flat());
  const unread = headings.flatMap(({ text }, place) => {
    if (used.has(place)) return [];
    if (text) return quoted(visible(text));
    return entries.some(({ cells }) => cells[place]?.text) ? "one with no heading" : [];
  });
  return unread.length > 0 ? [`${part} not read: ${someOf(unread)}.`] : [];
}

/** Reads a sheet with one character to a row, or to a column. Undefined if it has no headings for them. */
export function readParty(sheet: Sheet, wanted: readonly WantedSkill[]): Imported | undefined {
  const layout = layoutOf(sheet, wanted);
  if (!layout) return undefined;
  const places = placesAmong(
    layout.headings.map(({ text }) => text),
    wanted,
  );
  requireOneOfEach(layout.headings, places);
  const entries = layout.entries.map(({ label, cells }) => ({ label, cell: cellsBy(places, cells) }));
  const convention = conventionOf(
    entries.flatMap(({ cell }) => PURSES.flatMap((field) => cell(field)?.text ?? [])),
    sheet.convention,
  );

  const sums: string[] = [];
  const leftOut: string[] = [];
  const labelOf = new Map<string, string>();
  const sheets = entries.flatMap(({ label, cell }) => {
    const named = cell("name");
    const hasValues = [...places.keys()].some((field) => field !== "name" && cell(field));
    if (!named || !hasValues || [named, cell("player")].some((each) => isSummary(each?.text))) {
      leftOut.push(named ? `${label} (${quoted(named.text)})` : label);
      return [];
    }
    const name = oneLine(`${named.place}: the name`, named.text);
    const twin = labelOf.get(folded(name));
    if (twin)
      throw badCell(
        named,
        `is also in ${twin.replace(/^./, (first) => first.toLowerCase())}. Keep each character once.`,
      );
    labelOf.set(folded(name), label);
    return { ...sheetIn(cell, name, wanted), gold: goldIn(cell, name, convention, sums) };
  });
  if (sheets.length === 0)
    throw new Refusal("That sheet has headings, but no character under them. Each needs a name and a value.");
  if (sheets.length > LIMITS.charactersPerCampaign) {
    throw new Refusal(
      `That sheet has ${sheets.length} characters, and a campaign holds ${LIMITS.charactersPerCampaign}.`,
    );
  }
  const skipped =
    leftOut.length > 0 ? [`Left out, as no character with a name and something to set: ${someOf(leftOut)}.`] : [];
  return { sheets, notes: [...notRead(layout, places), ...notUsed(sheet, layout.unused), ...skipped], sums };
}
