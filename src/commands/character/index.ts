import type { Command } from "../framework/command.ts";
import { add } from "./add.ts";
import { correctionHandlers } from "./corrections.ts";
import { gold } from "./gold.ts";
import { importCharacters, importHandlers } from "./import.ts";

export const character: Command = {
  name: "character",
  game: "campaign",
  description: "Characters and their sheets",
  subcommands: {
    // In the order of the command reference.
    add,
    gold,
    import: importCharacters,
  },
  handlers: [...correctionHandlers, ...importHandlers],
};
