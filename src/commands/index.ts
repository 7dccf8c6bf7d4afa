import type { GameId } from "../domain/rows/campaign.ts";
import { campaign } from "./campaign/index.ts";
import { character } from "./character/index.ts";
import { chronicle } from "./chronicle.ts";
import type { Command } from "./framework/command.ts";
import type { Game } from "./framework/game.ts";
import { GAMES } from "./games.ts";
import { help } from "./help.ts";
import { inbox } from "./inbox.ts";
import { nudgeHandler } from "./nudge.ts";
import { paragraphHandlers } from "./paragraphs.ts";
import { preferences } from "./preferences.ts";
import { privacy } from "./privacy.ts";
import { procedureHandlers } from "./procedures.ts";
import { rules } from "./rules.ts";
import { undo } from "./undo.ts";

/** The commands and controls that belong to no one game. */
const SHARED = {
  id: "campaign",
  commands: [character, inbox, undo, chronicle, campaign, preferences, rules, help, privacy],
  handlers: [...procedureHandlers, ...paragraphHandlers, nudgeHandler],
};

const OWNERS: readonly Pick<Game, "id" | "commands" | "handlers">[] = [...GAMES, SHARED];

/** In the order of the command reference, each with what its actions are filed under. */
export const COMMANDS: readonly (Command & { game: GameId })[] = OWNERS.flatMap(({ id, commands }) =>
  commands.map((command) => ({ ...command, game: id })),
);

export const HANDLERS = OWNERS.flatMap(({ id, commands, handlers }) =>
  [...handlers, ...commands.flatMap((command) => command.handlers ?? [])].map((handler) => ({ ...handler, game: id })),
);
