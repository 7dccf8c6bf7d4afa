import type { Upgrade } from "../upgrade.ts";
import { dropImpossibleCasterLevels } from "./caster-levels.ts";
import { keepOneCalendar } from "./one-calendar.ts";

export const CAMPAIGN: readonly Upgrade[] = [dropImpossibleCasterLevels, keepOneCalendar];
