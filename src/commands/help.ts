import { helpMessage, switchHelp } from "../views/help.ts";
import { action, type Command, on } from "./framework/command.ts";
import { inPlace, postPrivately } from "./framework/reply.ts";
import { GAMES } from "./games.ts";

const HELP = GAMES.map((game) => game.help);

export const help: Command = {
  name: "help",
  action: action({
    description: "Start here: how to get to your first roll",
    run: (ctx) => postPrivately(helpMessage(HELP, ctx.isGm ? "gm" : "player")),
  }),
  handlers: [on(switchHelp, (_, reader) => inPlace(helpMessage(HELP, reader)))],
};
