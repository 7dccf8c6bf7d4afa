import type { Upgrade } from "../upgrade.ts";

export const STEADING: readonly Upgrade[] = [];
