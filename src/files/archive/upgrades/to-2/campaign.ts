import type { Upgrade } from "../upgrade.ts";

export const CAMPAIGN: readonly Upgrade[] = [];
