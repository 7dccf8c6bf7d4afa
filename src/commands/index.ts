import { campaign } from "./campaign/index.ts";
import { character } from "./character/index.ts";
import type { Command } from "./framework/command.ts";
import { inbox } from "./inbox.ts";
import { preferences } from "./preferences.ts";
import { village } from "./village/index.ts";

export const COMMANDS: readonly Command[] = [
  // In the order of the command reference.
  character,
  inbox,
  campaign,
  preferences,
  village,
];
