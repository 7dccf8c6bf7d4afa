import type { Command } from "../framework/command.ts";
import { subcommandsOf } from "../games.ts";
import { add } from "./add.ts";
import { claimHandler, give } from "./give.ts";
import { gold } from "./gold.ts";
import { importCharacters, importHandlers } from "./import.ts";
import { retire, returnHandler } from "./retire.ts";
import { sheet, sheetHandlers } from "./sheet.ts";

export const character: Command = {
  name: "character",
  description: "Characters and their sheets",
  subcommands: {
    // In the order of the command reference.
    add,
    sheet,
    ...subcommandsOf("character"),
    gold,
    give,
    retire,
    import: importCharacters,
  },
  handlers: [...sheetHandlers, returnHandler, claimHandler, ...importHandlers],
};
