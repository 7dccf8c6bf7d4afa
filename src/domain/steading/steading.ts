import type { Draft } from "../engine/draft.ts";
import { Refusal } from "../refusal.ts";
import { DEBILITIES, type Debility, type Herd, STAT, type Steading, SURPLUS, YEARS } from "../rows/steading.ts";
import { capitalised, signed } from "../words.ts";

export const NEW_HERD: Herd = { horses: 12, yearlings: 0, foals: 0 };

const NO_COIN = { purses: 0, handfuls: 0, coins: 0 };

export const NEW_STEADING: Steading = {
  id: "steading",
  name: "The steading",
  size: "village",
  fortunes: 1,
  surplus: 1,
  population: 0,
  prosperity: 0,
  defenses: 0,
  debilities: [],
  year: 1,
  season: null,
  turned: false,
  turnId: "0",
  procedureId: null,
  blessed: false,
  harvestOf: null,
  owed: 0,
  mildWinterId: null,
  favoured: false,
  muster: [],
  seasonFortunes: null,
  movesMade: [],
  fullSeasons: 0,
  overhuntedIn: null,
  herd: NEW_HERD,
  treasury: { silver: NO_COIN, gold: NO_COIN },
};

const newSteading = (draft: Draft): Steading => ({ ...NEW_STEADING, year: Math.min(draft.world.year(), YEARS.max) });

/** The steading, to read. A campaign that has never touched its own sees a new one. */
export const steadingSheet = (draft: Draft): Readonly<Steading> =>
  draft.get("steadings", NEW_STEADING.id) ?? newSteading(draft);

/** The steading, to change. */
export const steadingOf = (draft: Draft): Steading =>
  draft.get("steadings", NEW_STEADING.id) ?? draft.add("steadings", newSteading(draft));

export const steadingYear = (draft: Draft): number => draft.get("steadings", NEW_STEADING.id)?.year ?? 0;

export const STATS = ["fortunes", "surplus", "population", "prosperity", "defenses"] as const;
export type Stat = (typeof STATS)[number];

export const statText = (stat: Stat, value: number): string => (stat === "surplus" ? `${value}` : signed(value));

/** The one way that a stat moves. It stops at either end of its range. */
export function setStat(draft: Draft, stat: Stat, wanted: number): void {
  const steading = steadingOf(draft);
  const { min, max } = stat === "surplus" ? SURPLUS : STAT;
  const value = Math.max(min, Math.min(wanted, max));
  if (value === steading[stat]) return;
  draft.change(`${capitalised(stat)} ${statText(stat, steading[stat])} → ${statText(stat, value)}`);
  steading[stat] = value;
  if (stat === "population") steading.fullSeasons = 0;
}

/** Not for Fortunes, which fall only by `lowerFortunes`. */
export const changeStat = (draft: Draft, stat: Exclude<Stat, "fortunes">, by: number): void =>
  setStat(draft, stat, steadingSheet(draft)[stat] + by);

export function raiseStat(draft: Draft, stat: Exclude<Stat, "surplus">): void {
  const now = steadingSheet(draft)[stat];
  if (now < STAT.max) setStat(draft, stat, now + 1);
  else draft.aside(`${capitalised(stat)} can go no higher than ${signed(STAT.max)}.`);
}

export const canShrink = (draft: Draft): boolean => steadingSheet(draft).population > STAT.min;

export const DEBILITY_EFFECTS: Record<Debility, string> = {
  diminished: "Disadvantage on Deploy, Muster and Pull Together",
  lacking: "Prosperity counts 1 lower",
  malcontent: "Fortunes resets to +0, not +1",
};

export const suffers = (draft: Draft, debility: Debility): boolean =>
  steadingSheet(draft).debilities.includes(debility);

export const fortunesAfterReset = (draft: Draft): number => (suffers(draft, "malcontent") ? 0 : 1);

export function markDebility(draft: Draft, debility: Debility): void {
  steadingOf(draft).debilities = DEBILITIES.filter((each) => each === debility || suffers(draft, each));
  draft.change(`The steading is ${debility}`);
  draft.aside(`${DEBILITY_EFFECTS[debility]}, until it is cleared.`);
}

export function clearDebility(draft: Draft, debility: Debility): void {
  if (!suffers(draft, debility)) throw new Refusal(`The steading is not ${debility}, so there is nothing to clear.`);
  const steading = steadingOf(draft);
  steading.debilities = steading.debilities.filter((each) => each !== debility);
  draft.change(`The steading is no longer ${debility}`);
}

export function setBlessing(draft: Draft, blessed: boolean): void {
  if (steadingSheet(draft).blessed === blessed) return;
  steadingOf(draft).blessed = blessed;
  draft.change(blessed ? "Tor's blessing holds until the season turns" : "Tor's blessing ends");
}

export function setFavour(draft: Draft, favoured: boolean): void {
  if (steadingSheet(draft).favoured === favoured) return;
  steadingOf(draft).favoured = favoured;
  draft.change(`The steading ${favoured ? "holds" : "no longer holds"} advantage for its next +Fortunes roll`);
}

/** Spends any advantage held, for a +Fortunes roll that is about to be made. */
export function spendFavour(draft: Draft): boolean {
  const { favoured } = steadingSheet(draft);
  if (favoured) steadingOf(draft).favoured = false;
  return favoured;
}

export function endMuster(draft: Draft): void {
  if (steadingSheet(draft).muster.length === 0) return;
  steadingOf(draft).muster = [];
  draft.change("The muster goes home");
}

/** Ends all that lasts only until the season turns. */
export function endSeason(draft: Draft): void {
  setBlessing(draft, false);
  endMuster(draft);
  Object.assign(steadingOf(draft), { seasonFortunes: null, movesMade: [] });
}
