import type { Command } from "../framework/command.ts";
import { skillHandlers, skills } from "./skills.ts";

export const village: Command = {
  name: "village",
  game: "village",
  description: "Keep a village alive through twelve weeks of winter",
  subcommands: { skills },
  handlers: skillHandlers,
};
