import { pullTogether, rollWeather } from "../../domain/steading/moves.ts";
import { turnSteadingPage } from "../../views/steading/controls.ts";
import { sheetMessage } from "../../views/steading/sheet.ts";
import { action, type Command, on } from "../framework/command.ts";
import { inPlace, post } from "../framework/reply.ts";
import { present } from "../procedures.ts";
import { adjustmentOf, adjustmentOptions } from "./adjustment.ts";
import { clearHandler, debility, edit } from "./edit.ts";
import { improvement, removeHandler } from "./improvement.ts";
import { rosterAction } from "./roster.ts";
import { threat, threatHandlers } from "./threat.ts";

export const steading: Command = {
  name: "steading",
  description: "The steading's sheet and moves",
  subcommands: {
    view: action({
      description: "Show the steading's sheet, with the chance of a shortage this winter",
      run: (ctx) => post(sheetMessage(ctx.view)),
    }),
    edit,
    improvement,
    debility,
    threat,
    resident: rosterAction("residents"),
    resource: rosterAction("resources"),
    "pull-together": action({
      description: "Roll Pull Together (2d6 + Population) for a shared task",
      options: adjustmentOptions,
      run(ctx, adjustment) {
        ctx.file({ summary: "Pull Together" });
        return present(ctx, pullTogether(ctx.draft, ctx.member.id, adjustmentOf(adjustment)));
      },
    }),
    weather: action({
      description: "Roll the Die of Fate for the weather, twice under Tor's blessing",
      run(ctx) {
        ctx.file({ summary: "Weather" });
        return present(ctx, rollWeather(ctx.draft, ctx.member.id));
      },
    }),
  },
  handlers: [
    on(turnSteadingPage, (ctx, page) => inPlace(sheetMessage(ctx.view, page))),
    clearHandler,
    removeHandler,
    ...threatHandlers,
  ],
};
