import { addKinds, type Upgrade } from "../upgrade.ts";
import { dropImpossibleCasterLevels } from "./caster-levels.ts";
import { keepOneCalendar } from "./one-calendar.ts";

export const CAMPAIGN: readonly Upgrade[] = [addKinds("timeLimits"), dropImpossibleCasterLevels, keepOneCalendar];
