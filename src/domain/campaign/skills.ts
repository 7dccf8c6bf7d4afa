import type { Bounds } from "../typed.ts";

/** A skill that a game can take from a character's sheet, under the name that its players know. */
export interface WantedSkill extends Bounds {
  readonly name: string;
}

/** Modifiers, each under the name of a wanted skill. */
export type Skills = Readonly<Record<string, number>>;
