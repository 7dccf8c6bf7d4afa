import type { Who } from "../engine/question.ts";
import type { Scene } from "../engine/scene.ts";
import type { Asset, Person } from "../rows/winter-turn.ts";
import { isGuarded } from "./veils.ts";

interface Target {
  readonly id: string;
  readonly name: string;
}

const MOST_BUTTONS = 4;

/** Asks for one of some people or things, with what would come of each. Undefined if there are none. */
export function pick<T extends Target>(scene: Scene, key: string, prompt: string, among: readonly T[], who?: Who) {
  if (among.length === 0) return undefined;
  const listed = among.length > MOST_BUTTONS;
  const options = among.map(({ id, name }) => ({ id, label: name, listed }));
  const picked = scene.ask(key, { prompt, options, who, preview: true });
  return among.find(({ id }) => id === picked);
}

/**
 * The one that a row befalls, picked by dice, the player or the GM as the `victims` setting says. The field is fixed
 * when first reached, and is worked out again only if `standing` finds none of it left. It is never one that is `spared`.
 */
export function victim<T extends Target>(
  scene: Scene,
  key: string,
  prompt: string,
  eligible: readonly T[],
  standing: (id: string) => T | undefined,
  spared: (target: T) => boolean = () => false,
): T | undefined {
  const picker = scene.fix(`${key}-picker`, () => scene.settings.victims);
  const fixed = scene.fix(`${key}-field`, () => eligible.map(({ id }) => id)).flatMap((id) => standing(id) ?? []);
  const field = fixed.length > 0 ? fixed : eligible;
  if (picker === "dice") return scene.draw(key, field, standing, spared);
  const exposed = field.filter((target) => !spared(target));
  return pick(scene, key, prompt, exposed, picker === "gm" ? "gm" : undefined);
}

export function living(scene: Scene, id: string): Person | undefined {
  const person = scene.get("people", id);
  return person?.dead ? undefined : person;
}

export const personBefallen = (scene: Scene, prompt: string, eligible: readonly Person[]): Person | undefined =>
  victim(
    scene,
    "person",
    prompt,
    eligible,
    (id) => living(scene, id),
    (person) => isGuarded(scene, person),
  );

/** For a misfortune that strikes a whole household. */
export const everyoneBefallen = (scene: Scene, eligible: readonly Person[]): Person[] =>
  eligible.filter((person) => !isGuarded(scene, person));

export const assetBefallen = (scene: Scene, prompt: string, eligible: readonly Asset[]): Asset | undefined =>
  victim(scene, "asset", prompt, eligible, (id) => scene.get("assets", id));
