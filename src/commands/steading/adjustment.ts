import { EDGES, type Edge } from "../../domain/engine/roll.ts";
import type { Adjustment } from "../../domain/steading/rolls.ts";
import { choice, integer } from "../framework/options.ts";

export const adjustmentOptions = {
  with: choice("Advantage (best two of 3d6) or disadvantage (worst two)", EDGES),
  modifier: integer("A number to add to the 2d6", { min: -10, max: 10 }),
};

export const adjustmentOf = (given: { with?: Edge; modifier?: number }): Adjustment => ({
  edge: given.with ?? null,
  modifier: given.modifier ?? 0,
});
