import { helpMessage, switchHelp } from "../views/help.ts";
import { action, type Command, on } from "./framework/command.ts";
import { inPlace, postPrivately } from "./framework/reply.ts";

export const help: Command = {
  name: "help",
  game: "campaign",
  action: action({
    description: "Start here: how to get to your first roll",
    run: (ctx) => postPrivately(helpMessage(ctx.isGm ? "gm" : "player")),
  }),
  handlers: [on(switchHelp, (_, reader) => inPlace(helpMessage(reader)))],
};
