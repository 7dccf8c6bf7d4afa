import { EDGES, type Edge } from "../../domain/engine/roll.ts";
import type { Slant } from "../../domain/steading-season/rolls.ts";
import { choice, integer } from "../framework/options.ts";

export const slantOptions = {
  with: choice("Advantage (best two of 3d6) or disadvantage (worst two)", EDGES),
  modifier: integer("A number to add to the 2d6", { min: -10, max: 10 }),
};

export const slantOf = (given: { with?: Edge; modifier?: number }): Slant => ({
  edge: given.with ?? null,
  modifier: given.modifier ?? 0,
});
