import type { Upgrade } from "../upgrade.ts";

export const VILLAGE: readonly Upgrade[] = [];
