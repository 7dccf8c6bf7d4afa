import { asset } from "./winter-turn/asset.ts";
import { bond } from "./winter-turn/bond.ts";
import { campaign } from "./campaign/index.ts";
import { character } from "./character/index.ts";
import { chronicle } from "./chronicle.ts";
import type { Command } from "./framework/command.ts";
import { help } from "./help.ts";
import { inbox } from "./inbox.ts";
import { preferences } from "./preferences.ts";
import { privacy } from "./privacy.ts";
import { rules } from "./rules.ts";
import { steading } from "./steading/index.ts";
import { season } from "./steading/season.ts";
import { undo } from "./undo.ts";
import { village } from "./village/index.ts";
import { winter } from "./winter-turn/winter.ts";
import { winterturn } from "./winter-turn/winterturn.ts";

export const COMMANDS: readonly Command[] = [
  // In the order of the command reference.
  winterturn,
  winter,
  season,
  steading,
  village,
  character,
  bond,
  asset,
  inbox,
  undo,
  chronicle,
  campaign,
  preferences,
  rules,
  help,
  privacy,
];
