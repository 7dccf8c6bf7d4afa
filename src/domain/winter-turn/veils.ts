import type { Scene } from "../engine/scene.ts";
import type { Theme } from "../rows/campaign.ts";
import type { Person } from "../rows/winter-turn.ts";
import { turnIn } from "./hero.ts";

/** The themes that are kept out of a character's story: the table's, and their player's own. */
export function veilsOver(scene: Scene, characterId: string): Theme[] {
  const { playerId } = scene.need("characters", characterId);
  return [...scene.settings.veils, ...(playerId ? scene.world.preferences(playerId).veils : [])];
}

/** Whether no misfortune may strike someone: a child, in a story or a family where harm to children is veiled. */
export const isGuarded = (scene: Scene, person: Person): boolean =>
  person.parental !== null &&
  [turnIn(scene).characterId, person.characterId].some((id) => veilsOver(scene, id).includes("child-harm"));
