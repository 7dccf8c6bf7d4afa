import type { Command } from "../framework/command.ts";
import { gm } from "./gm.ts";
import { found } from "./new.ts";
import { settings } from "./settings.ts";

export const campaign: Command = {
  name: "campaign",
  game: "campaign",
  description: "The GM's tools: house rules, GMs, more campaigns, and files in and out",
  subcommands: {
    settings,
    gm,
    new: found,
  },
};
