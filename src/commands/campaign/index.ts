import type { Command } from "../framework/command.ts";
import { deleteCampaign, deleteHandlers } from "./delete.ts";
import { exportCampaign } from "./export.ts";
import { gm } from "./gm.ts";
import { found } from "./new.ts";
import { restore, restoreHandlers } from "./restore.ts";
import { settings } from "./settings.ts";
import { table } from "../winter-turn/table.ts";

export const campaign: Command = {
  name: "campaign",
  game: "campaign",
  description: "The GM's tools: house rules, GMs, more campaigns, and files in and out",
  subcommands: {
    settings,
    gm,
    new: found,
    table,
    export: exportCampaign,
    restore,
    delete: deleteCampaign,
  },
  handlers: [...restoreHandlers, ...deleteHandlers],
};
