import type { Command } from "../framework/command.ts";
import { add } from "./add.ts";
import { correctionHandlers } from "../winter-turn/corrections.ts";
import { edit } from "./edit.ts";
import { give } from "./give.ts";
import { gold } from "./gold.ts";
import { importCharacters, importHandlers } from "./import.ts";
import { retire, returnHandler } from "./retire.ts";
import { sheet, sheetHandlers } from "./sheet.ts";

export const character: Command = {
  name: "character",
  game: "campaign",
  description: "Characters and their sheets",
  subcommands: {
    // In the order of the command reference.
    add,
    sheet,
    edit,
    gold,
    give,
    retire,
    import: importCharacters,
  },
  handlers: [...correctionHandlers, ...sheetHandlers, returnHandler, ...importHandlers],
};
