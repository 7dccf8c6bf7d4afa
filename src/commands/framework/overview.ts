import { overviewMessage } from "../../views/overview.ts";
import { waitsOf } from "./calls.ts";
import { pinnableSheet } from "./sheets.ts";

/** The whole campaign at a glance, as players may see it. */
export const overviewSheet = pinnableSheet("overview", (ctx, page) => {
  const { view, campaign, year, games } = ctx;
  const parts = games.map((game) => game.overview(view));
  return overviewMessage(view, { name: campaign.name, year, parts, waits: waitsOf(ctx, "campaign") }, page);
});
