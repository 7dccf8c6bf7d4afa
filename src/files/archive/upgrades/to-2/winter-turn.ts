import type { Upgrade } from "../upgrade.ts";

export const WINTER_TURN: readonly Upgrade[] = [];
