import { forecast } from "../domain/village/planner/forecast.ts";
import type { FixedJobs, Position } from "../domain/village/planner/position.ts";
import { task } from "./task.ts";

/** Seeded by the week alone: asking twice gives the same answer, and nothing of the real dice gets in. */
export default task(({ position, votes }: { position: Position; votes: FixedJobs }) =>
  forecast(position, votes, position.village.week),
);
