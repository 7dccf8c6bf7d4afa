import { setHouseRules } from "../../domain/campaign/house-rules.ts";
import { MISSING_TARGET_RULES, VICTIM_PICKERS, VILLAGE_ORDERS, VOTE_MODES } from "../../domain/rows/campaign.ts";
import { settingsMessage } from "../../views/campaign.ts";
import { action } from "../framework/command.ts";
import { choice, flag } from "../framework/options.ts";
import { post, postPrivately } from "../framework/reply.ts";

export const settings = action({
  description: "See the house rules, or as GM change them",
  options: {
    victims: choice("Who picks the victim of a Winter Turn complication", VICTIM_PICKERS),
    "missing-target": choice("What a complication does when it has nobody to strike", MISSING_TARGET_RULES),
    "village-order": choice("Whether a village week's event lands before the check for a loss", VILLAGE_ORDERS),
    "village-votes": choice("Whose vote decides a character's job in the village", VOTE_MODES),
    "village-auto-resolve": flag("Whether a village week resolves as its last vote comes in"),
    planner: flag("Whether the village offers forecasts and a plan"),
    "real-dice": flag("Whether players may enter their own rolls"),
  },
  run(ctx, given) {
    const changing = Object.values(given).some((value) => value !== undefined);
    if (!changing) return postPrivately(settingsMessage(ctx.view, ctx.campaign.name));
    ctx.requireGm("change the house rules");
    setHouseRules(ctx.draft, {
      victims: given.victims,
      missingTarget: given["missing-target"],
      villageOrder: given["village-order"],
      villageVotes: given["village-votes"],
      villageAutoResolve: given["village-auto-resolve"],
      planner: given.planner,
      realDice: given["real-dice"],
    });
    ctx.file({ summary: "House rules changed" });
    return post(settingsMessage(ctx.view, ctx.campaign.name));
  },
});
