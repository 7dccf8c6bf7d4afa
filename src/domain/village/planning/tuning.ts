// Written by `npm run tune:planner`, which is seeded. It never meets the parties that the planner is judged on.
import type { Tuning } from "./outlook.ts";

export const TUNING: Tuning = {
  doubt: 0.15,
  clash: 1.5,
  squeeze: 4,
  firstPrice: 0.5,
  othersReady: 0.7,
  othersLast: 0.95,
};
