import type { Game } from "./framework/game.ts";
import { STEADING } from "./steading/game.ts";
import { VILLAGE } from "./village/game.ts";
import { WINTER_TURN } from "./winter-turn/game.ts";

/** The one list of games, in the order of the help and the reference. */
export const GAMES: readonly Game[] = [WINTER_TURN, STEADING, VILLAGE];

/** What belongs to no game, such as a house rule, is filed under the campaign itself. */
const CAMPAIGN = { id: "campaign", name: "The campaign", colour: 0x9b8bd4, stockLines: [] };

export const FILED_UNDER: readonly Pick<Game, "id" | "name" | "colour" | "stockLines">[] = [...GAMES, CAMPAIGN];

export const filedUnder = (id: string) => FILED_UNDER.find((game) => game.id === id) ?? CAMPAIGN;

export const subcommandsOf = (command: keyof Game["subcommands"]) =>
  Object.fromEntries(GAMES.flatMap(({ subcommands }) => Object.entries(subcommands[command] ?? {})));
