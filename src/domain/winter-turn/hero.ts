import { defineScene } from "../engine/procedure.ts";
import type { Scene } from "../engine/scene.ts";
import type { Character, Prices } from "../rows/campaign.ts";
import type { Fact } from "../rows/procedure.ts";
import type { Turn } from "../rows/winter-turn.ts";
import { fixTerms, pricesFor } from "./terms.ts";
import { hasBegun } from "./winters.ts";

export const turnIn = (scene: Scene): Turn => scene.need("turns", scene.procedure.id);

/** Moves a turn on to one of the book's steps. Leaving the first fixes its terms, and the purse that it starts from. */
export function reachStep(scene: Scene, hero: Character, step: number): void {
  const turn = turnIn(scene);
  if (!hasBegun(turn)) {
    fixTerms(scene, turn);
    turn.openingGold ??= hero.gold;
  }
  turn.step = step;
}

export const pricesIn = (scene: Scene): Prices => pricesFor(scene, turnIn(scene));

/** A scene of a turn. The hero is the character whose turn it is. */
export const turnScene = <Args extends [] | [Record<string, Fact>]>(
  name: string,
  play: (scene: Scene, hero: Character, ...args: Args) => void,
) =>
  defineScene<Args>(`winter.${name}`, (scene, ...args) =>
    play(scene, scene.need("characters", turnIn(scene).characterId), ...args),
  );
