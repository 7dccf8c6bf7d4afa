import type { Upgrade } from "../upgrade.ts";
import { CAMPAIGN } from "./campaign.ts";
import { STEADING } from "./steading.ts";
import { VILLAGE } from "./village.ts";
import { WINTER_TURN } from "./winter-turn.ts";

export const TO_2: readonly Upgrade[] = [...CAMPAIGN, ...WINTER_TURN, ...STEADING, ...VILLAGE];
