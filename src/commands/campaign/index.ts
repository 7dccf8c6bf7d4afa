import type { Command } from "../framework/command.ts";
import { subcommandsOf } from "../games.ts";
import { deleteCampaign, deleteHandlers } from "./delete.ts";
import { exportCampaign } from "./export.ts";
import { gm } from "./gm.ts";
import { found } from "./new.ts";
import { overview, overviewHandler } from "./overview.ts";
import { restore, restoreHandlers } from "./restore.ts";
import { settings } from "./settings.ts";

export const campaign: Command = {
  name: "campaign",
  description: "The overview, and the GM's tools: house rules, GMs, more campaigns, and files in and out",
  subcommands: {
    overview,
    settings,
    gm,
    new: found,
    ...subcommandsOf("campaign"),
    export: exportCampaign,
    restore,
    delete: deleteCampaign,
  },
  handlers: [overviewHandler, ...restoreHandlers, ...deleteHandlers],
};
