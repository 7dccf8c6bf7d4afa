import { EDGES } from "../../domain/engine/roll.ts";
import { choice, integer } from "../framework/options.ts";

export const adjustmentOptions = {
  with: choice("Advantage (best two of 3d6) or disadvantage (worst two)", EDGES),
  modifier: integer("A number to add to the 2d6", { min: -10, max: 10 }),
};
