import { startAsStonetop } from "../../domain/steading/starting-sheet.ts";
import { showGuide, startAsBook, turnSteadingPage } from "../../views/steading/controls.ts";
import { GUIDE } from "../../views/steading/guide.ts";
import { sheetMessage } from "../../views/steading/sheet.ts";
import { action, type Command, on } from "../framework/command.ts";
import { postPrivately } from "../framework/reply.ts";
import { liveOption, pinnableSheet } from "../framework/sheets.ts";
import { clearHandler, debility, EDITING, edit } from "./edit.ts";
import { improvement, improvementHandlers } from "./improvement.ts";
import { moveCommands, moveHandlers } from "./moves.ts";
import { project, projectHandlers } from "./project.ts";
import { reminder } from "./reminder.ts";
import { rosterCommands, rosterHandlers } from "./roster.ts";
import { threat, threatHandlers } from "./threat.ts";
import { treasury } from "./treasury.ts";

export const steadingSheets = pinnableSheet("steading-sheet", (ctx, page) => sheetMessage(ctx.view, page));

export const steading: Command = {
  name: "steading",
  description: "The steading's sheet and moves",
  subcommands: {
    view: action({
      description: "Show the steading's sheet, with its moves, its projects and the winter outlook",
      options: { live: liveOption },
      run: (ctx, { live }) => steadingSheets.post(ctx, live),
    }),
    ...moveCommands,
    project,
    ...rosterCommands,
    edit,
    improvement,
    debility,
    threat,
    treasury,
    reminder,
  },
  handlers: [
    on(turnSteadingPage, steadingSheets.turnTo),

    on(startAsBook, (ctx) => {
      ctx.requireGm(EDITING);
      startAsStonetop(ctx.draft);
      return ctx.request.from === "public" ? steadingSheets.turnTo(ctx, 0) : steadingSheets.post(ctx);
    }),

    on(showGuide, () => postPrivately(GUIDE)),

    clearHandler,
    ...improvementHandlers,
    ...moveHandlers,
    ...projectHandlers,
    ...rosterHandlers,
    ...threatHandlers,
  ],
};
