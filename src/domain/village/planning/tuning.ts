// Written by `npm run tune:planner`, which is seeded. It never meets the parties that the planner is judged on.
import type { Tuning } from "./outlook.ts";

export const TUNING: Tuning = {
  firstPrice: 0.5,
  squeeze: 4,
  clash: 1.5,
  othersReady: 0.5,
  othersLast: 0.8,
  overtimeWins: 0.85,
};
