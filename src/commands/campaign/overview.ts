import { turnOverview } from "../../views/overview.ts";
import { action, type Handler, on } from "../framework/command.ts";
import { overviewSheet } from "../framework/overview.ts";
import { liveOption } from "../framework/sheets.ts";

export const overview = action({
  description: "See the date, every purse, each game's numbers, and who is holding things up",
  options: { live: liveOption },
  run: (ctx, { live }) => overviewSheet.post(ctx, live),
});

export const overviewHandler: Handler = on(turnOverview, overviewSheet.turnTo);
