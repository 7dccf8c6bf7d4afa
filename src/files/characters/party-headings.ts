import type { WantedSkill } from "../../domain/campaign/skills.ts";
import { type Coin, coinCalled } from "../../domain/coins.ts";
import { skillKey } from "../skill-names.ts";
import { headingKey } from "../spreadsheet/sheet.ts";

const HEADINGS = {
  name: /^(name|(character|char|pc|hero)(name)?)$/,
  player: /^(players?(name)?|playedby|discord(name|id)?|user(name)?|owner)$/,
  level: /^(character|total)?(level|lvl|lv)$/,
  classLevels: /^class(es)?(and)?(levels?|lvl)$/,
  total: /^total(gold|gp|wealth|money|coins)((in)?gp)?$|^(gold|gp)total$/,
  gp: /^(current)?(gold(pieces|coins)?|money|purse|coins|wealth)((in)?gp)?$|^gp$/,
  persuasion: /^persuasion(cha)?$/,
  conSave: /^con(stitution)?(save|savingthrow)$|^fort(itude)?(save)?$/,
};
type Fixed = keyof typeof HEADINGS;

/** What a heading can stand for. */
export type Field = Fixed | Coin | WantedSkill;

/** The places of the headings that stand for each field. */
export type Places = Map<Field, number[]>;

function fixedField(heading: string): Field | undefined {
  if (!heading) return undefined;
  const key = headingKey(heading).replace(/(modifier|mod|bonus)$/, "");
  const fixed = (Object.keys(HEADINGS) as Fixed[]).find((field) => HEADINGS[field].test(key));
  return fixed ?? (key.length > 1 ? coinCalled(key.replace(/(?<=...)[pesc]p$/, "")) : undefined);
}

const placesOf = <T>(items: readonly T[], wanted: T): number[] =>
  items.flatMap((each, place) => (each === wanted ? place : []));

const SMALL_CHANGE = ["pp", "ep", "sp", "cp"] as const;

/** PP alone is as likely passive Perception, and SP speed. Beside GP, or with other coins, they are coins. */
function dropFalseCoins(places: Places, keys: readonly string[]): void {
  const [coin, another] = SMALL_CHANGE.filter((each) => places.has(each));
  const [place = 0] = (coin && places.get(coin)) ?? [];
  if (coin && !another && keys[place] === coin && keys[place - 1] !== "gp" && keys[place + 1] !== "gp")
    places.delete(coin);
}

/** Under `Name, Character`, the name is the player's. */
function tellNamesApart(places: Places, keys: readonly string[]): void {
  const names = places.get("name") ?? [];
  const plain = keys.indexOf("name");
  if (names.length !== 2 || plain < 0 || places.has("player")) return;
  places.set("player", [plain]).set(
    "name",
    names.filter((place) => place !== plain),
  );
}

export function placesAmong(headings: readonly string[], wanted: readonly WantedSkill[]): Places {
  const keys = headings.map(headingKey);
  const fields = headings.map(fixedField);
  const places: Places = new Map(
    [...new Set(fields)].flatMap((field) => (field ? [[field, placesOf(fields, field)]] : [])),
  );
  tellNamesApart(places, keys);
  dropFalseCoins(places, keys);
  if (places.has("total")) for (const coin of ["gp", ...SMALL_CHANGE] as const) places.delete(coin);
  if (places.has("level")) places.delete("classLevels");

  const skillKeys = headings.map(skillKey);
  for (const skill of wanted) {
    const found = [placesOf(keys, headingKey(skill.name)), placesOf(skillKeys, skillKey(skill.name))].find(
      (each) => each.length > 0,
    );
    if (found) places.set(skill, found);
  }
  return places;
}

export function areHeadings(texts: readonly string[], wanted: readonly WantedSkill[]): boolean {
  return texts.some((text) => fixedField(text) === "name") && placesAmong(texts, wanted).size > 1;
}

/** A row of headings, or a row of levels or purses in a sheet that has a column for each character. */
export const startsParty = (texts: readonly string[], wanted: readonly WantedSkill[]): boolean =>
  areHeadings(texts, wanted) ||
  (texts.filter(Boolean).length > 1 && fixedField(texts.find(Boolean) ?? "") !== undefined);
