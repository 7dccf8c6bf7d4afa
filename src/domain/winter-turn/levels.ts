import type { Scene } from "../engine/scene.ts";
import type { Character } from "../rows/campaign.ts";
import { grouped } from "../words.ts";
import { turnIn } from "./hero.ts";

/** The experience at which each 5e level begins. */
const XP_FOR_LEVEL = [
  0, 300, 900, 2700, 6500, 14_000, 23_000, 34_000, 48_000, 64_000, 85_000, 100_000, 120_000, 140_000, 165_000, 195_000,
  225_000, 265_000, 305_000, 355_000,
];

export const proficiencyOf = ({ level }: Character): number => Math.ceil(level / 4) + 1;

export const xp = (amount: number): string => `${grouped(amount)} XP`;

/** A sixth of the way from the hero's level to the next, for everyone. It is recorded, and levels nobody. */
export function awardPartyXp(scene: Scene, hero: Character): void {
  const [reached = 0, next = reached] = XP_FOR_LEVEL.slice(hero.level - 1);
  const award = Math.floor((next - reached) / 6);
  turnIn(scene).partyXp += award;
  if (award > 0) scene.change(`Everyone in the party gains ${xp(award)}`);
  else scene.ruling("There is no level above 20, so there is no XP to share.");
}
