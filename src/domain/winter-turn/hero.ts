import { defineScene } from "../engine/procedure.ts";
import type { Scene } from "../engine/scene.ts";
import type { Character } from "../rows/campaign.ts";
import type { Fact } from "../rows/procedure.ts";
import type { Turn } from "../rows/winter-turn.ts";

export const turnIn = (scene: Scene): Turn => scene.need("turns", scene.procedure.id);

/** A scene of a turn. The hero is the character whose turn it is. */
export const turnScene = <Args extends [] | [Record<string, Fact>]>(
  name: string,
  play: (scene: Scene, hero: Character, ...args: Args) => void,
) =>
  defineScene<Args>(`winter.${name}`, (scene, ...args) =>
    play(scene, scene.need("characters", turnIn(scene).characterId), ...args),
  );
