import type { Position } from "../domain/village/planner/position.ts";
import { startingOdds } from "../domain/village/planner/starting-odds.ts";
import { task } from "./task.ts";

/** Fixed, so that the same party is always quoted the same odds. */
const SEED = 1;

export default task(({ party, settings }: Position) => startingOdds(party, settings, SEED));
