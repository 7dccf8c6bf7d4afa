import type { Draft } from "../engine/draft.ts";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import type { Character } from "../rows/campaign.ts";
import type { Bounds } from "../typed.ts";
import { gp, signed } from "../words.ts";

export const GOLD: Bounds = { min: 0, max: LIMITS.gold };

export const activeCharacters = (draft: Draft): Character[] => draft.all("characters").filter((each) => !each.retired);

export const characterNamed = (draft: Draft, name: string): Character | undefined => draft.named("characters", name);

export function requireUnusedName(draft: Draft, name: string, except?: Character): void {
  const namesake = characterNamed(draft, name);
  if (namesake && namesake !== except) {
    throw new Refusal(`This campaign already has a character called ${namesake.name}. Pick another name.`);
  }
}

type Newcomer = Pick<Character, "name" | "playerId" | "level" | "gold"> &
  Partial<Pick<Character, "persuasion" | "conSave">>;

export function addCharacter(draft: Draft, { persuasion = null, conSave = null, ...rest }: Newcomer): Character {
  requireUnusedName(draft, rest.name);
  if (!draft.hasRoom("characters", LIMITS.charactersPerCampaign)) {
    throw new Refusal(`A campaign holds at most ${LIMITS.charactersPerCampaign} characters, retired ones included.`);
  }
  draft.change(`${rest.name} joins the campaign at level ${rest.level}, with ${gp(rest.gold)}`);
  return draft.add("characters", { ...rest, persuasion, conSave, retired: false });
}

/** The one way that gold moves. It never goes negative, and a purse at the limit takes no more. */
export function changeGold(draft: Draft, character: Character, amount: number): void {
  const gold = Math.min(character.gold + amount, GOLD.max);
  if (gold < 0) throw new Refusal(`${character.name} has ${gp(character.gold)}, too little to pay ${gp(-amount)}.`);
  if (gold !== character.gold) draft.change(`Gold ${gp(character.gold)} → ${gp(gold)}`);
  character.gold = gold;
}

const NUMBERS = {
  level: { label: "Level", shown: String },
  persuasion: { label: "Persuasion", shown: signed },
  conSave: { label: "Con save", shown: signed },
};

export function setNumber(
  draft: Draft,
  character: Character,
  key: keyof typeof NUMBERS,
  value: number | undefined,
): void {
  const { label, shown } = NUMBERS[key];
  const before = character[key];
  if (value === undefined || value === before) return;
  character[key] = value;
  draft.change(`${label} ${before === null ? "not set" : shown(before)} → ${shown(value)}`);
}
