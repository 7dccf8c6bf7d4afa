import { pressForecast, showBoardAgain, turnBoard } from "../../views/village/controls.ts";
import { action, type Command, on } from "../framework/command.ts";
import { askForBoard, showBoard, turnBoardTo } from "./board.ts";
import { deadline, deadlineHandlers } from "./deadline.ts";
import { download, forget } from "./definitions.ts";
import { showForecast } from "./forecast.ts";
import { order, orderHandlers } from "./orders.ts";
import { add, excuseAction, partyHandlers } from "./party.ts";
import { skillHandlers, skills } from "./skills.ts";
import { end, start, startHandlers } from "./start.ts";
import { adjust, bonus, event } from "./twists.ts";
import { weekHandlers } from "./week.ts";

export const village: Command = {
  name: "village",
  description: "Keep a village alive through the winter, or play another challenge like it",
  subcommands: {
    start,
    skills,
    board: action({
      description: "Show the village as it stands, with the buttons to vote on this week's jobs",
      run: askForBoard,
    }),
    forecast: action({
      description: "See the suggested jobs, the chance of winning and a chart",
      run: (ctx) => showForecast(ctx, "public"),
    }),
    order,
    deadline,
    add,
    excuse: excuseAction,
    adjust,
    bonus,
    event,
    end,
    download,
    forget,
  },
  handlers: [
    ...startHandlers,
    ...skillHandlers,
    ...partyHandlers,
    ...weekHandlers,
    ...orderHandlers,
    ...deadlineHandlers,
    on(showBoardAgain, (ctx) => showBoard(ctx)),
    on(turnBoard, turnBoardTo),
    on(pressForecast, (ctx) => showForecast(ctx, "private")),
  ],
};
