import type { Fact, Procedure, Step } from "../rows/procedure.ts";
import type { Draft } from "./draft.ts";
import { callOff, defineScene, divert } from "./procedure.ts";
import type { Scene } from "./scene.ts";

/** One of a procedure's stages, with the arguments that it will be played with. */
export type Stage<Args> = { [Name in keyof Args]: { readonly name: Name; readonly args: Args[Name] } }[keyof Args];

/**
 * The stages of one kind of procedure. A scene says which stage it plays as it is defined, so a rule can ask how far
 * play has come without knowing the scenes, which may depend on that rule themselves.
 */
export class Stages<Args extends Record<string, Record<string, Fact>>> {
  readonly #byScene = new Map<string, keyof Args>();

  defineScene<Name extends keyof Args>(stage: Name, scene: string, play: (scene: Scene, args: Args[Name]) => void) {
    this.#byScene.set(scene, stage);
    return defineScene<[Args[Name]]>(scene, play);
  }

  /** Those still to finish, in order, from the one that is running. */
  ahead(procedure: Procedure | undefined): Stage<Args>[] {
    return (procedure?.queue ?? []).flatMap(({ scene, args }) => {
      const name = this.#byScene.get(scene);
      return name === undefined ? [] : [{ name, args } as Stage<Args>];
    });
  }

  callOff(procedure: Procedure, ...stages: (keyof Args)[]): void {
    const unwanted = [...this.#byScene].filter(([, stage]) => stages.includes(stage));
    callOff(procedure, ...unwanted.map(([scene]) => ({ scene })));
  }

  /** Starts a stage afresh with some of its arguments changed. False if it is not the one that is running. */
  restart<Name extends keyof Args>(draft: Draft, procedure: Procedure, stage: Name, to: Partial<Args[Name]>): boolean {
    const [running, ...rest] = procedure.queue;
    if (!running || this.#byScene.get(running.scene) !== stage) return false;
    divert(draft, procedure, [{ ...running, args: { ...running.args, ...to } }, ...rest]);
    return true;
  }
}

/** Queues a scene behind all that an open procedure has still to play. */
export function playLast(procedure: Procedure, step: Step): void {
  procedure.queue = [...procedure.queue, step];
}
