import type { Draft } from "../engine/draft.ts";
import type { Option, Who } from "../engine/question.ts";
import type { Scene } from "../engine/scene.ts";
import type { Step } from "../rows/procedure.ts";
import { weighed } from "./stakes.ts";

/** One entry of a "pick 1" list. Play, its button's stake and `/rules` all read the same entry. */
export interface PickRule<Args = unknown> {
  readonly title: string;
  readonly gist: string;
  /** How it is told once taken, where the change that follows already says what the gist does. */
  readonly tale?: string;
  readonly ruling?: string;
  readonly tone?: Option["tone"];
  barred?(draft: Draft): string | undefined;
  /** Applies it. `next` queues any scenes that follow from it. */
  take?(draft: Draft, args: Args, next: (...steps: Step[]) => void): void;
}

interface Picking<Id extends string, Args> {
  readonly prompt: string;
  readonly from: Readonly<Record<Id, PickRule<Args>>>;
  readonly args: Args;
  readonly who?: Who;
  /** Those picked before, when there is more than one pick and they must differ. */
  readonly taken?: readonly string[];
}

/** Asks for one pick from a list, and applies it. */
export function pickOne<Id extends string, Args>(scene: Scene, key: string, picking: Picking<Id, Args>): Id {
  const { prompt, from, args, who, taken = [] } = picking;
  const options = (Object.keys(from) as Id[]).map((id) => {
    const { title, gist, tone, barred, take } = from[id];
    const option = {
      id,
      label: title,
      detail: gist,
      tone,
      barred: taken.includes(id) ? "Already picked" : barred?.(scene),
    };
    return take ? weighed(scene, option, (trial) => take(trial, args, () => {})) : option;
  });
  const id = scene.ask(key, { prompt, who, options });
  const { title, tale, gist, take } = from[id];
  scene.heading(title);
  scene.tell(tale ?? gist);
  take?.(scene, args, (...steps) => scene.next(...steps));
  return id;
}

/** `Pick your second gain.` */
export const ordinalPrompt = (noun: string, taken: readonly string[]): string =>
  `Pick your ${taken.length === 0 ? "first" : "second"} ${noun}.`;
