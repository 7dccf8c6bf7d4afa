import { setHouseRules } from "../../domain/campaign/house-rules.ts";
import { PRICE_KEYS, PRICED, setPrices } from "../../domain/campaign/prices.ts";
import {
  BONUS_PRICE,
  BOOK_PRICES,
  MISSING_TARGET_RULES,
  PRICE,
  type Prices,
  VICTIM_PICKERS,
  VILLAGE_ORDERS,
  VOTE_MODES,
} from "../../domain/rows/campaign.ts";
import type { Bounds } from "../../domain/typed.ts";
import { settingsMessage } from "../../views/campaign.ts";
import { action } from "../framework/command.ts";
import { choice, flag, integer } from "../framework/options.ts";
import { post, postPrivately } from "../framework/reply.ts";

const price = (key: keyof Prices, bounds: Bounds = PRICE) =>
  integer(`${PRICED[key].buys}, in gp (${BOOK_PRICES[key]} in the book)`, bounds);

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
    "while-away-price": price("while-away"),
    "personal-price": price("personal"),
    "build-price": price("build"),
    "dependent-keep": price("keep"),
    "personal-bonus": price("personalStep", BONUS_PRICE),
    "build-bonus": price("buildStep", BONUS_PRICE),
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
    setPrices(ctx.draft, Object.fromEntries(PRICE_KEYS.map((key) => [key, given[PRICED[key].option]])));
    ctx.file({ summary: "House rules changed" });
    return post(settingsMessage(ctx.view, ctx.campaign.name));
  },
});
